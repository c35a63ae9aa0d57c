warlock:
  name: Warlock
  subclass: [Fiend Patron, Fiend, The Fiend, Protecteur Fiélon]
  hit_die: 8
  primary: [cha]
  saves: [wis, cha]
  training: [light, simple]
  multiclass_training: [light]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [cha, dex, con, wis, int, str]
  background: Acolyte
  skills: [arcana, intimidation]
  kit: [dagger]
  casting:
    ability: cha
    slots: pact
    known:
      cantrips: {1: 2, 4: 3, 10: 4}
      prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 11: 11, 13: 12, 15: 13,
        17: 14, 19: 15}
    usual:
      0: [eldritch-blast, chill-touch, poison-spray, true-strike]
      1: [hex, hellish-rebuke, hideous-laughter, bane]
      2: [misty-step, hold-person, mirror-image, darkness]
      3: [hypnotic-pattern, counterspell, fear, dispel-magic]
      4: [banishment, blight, dimension-door]
      5: [hold-monster]
  columns:
    eldritch_invocations: {1: 1, 2: 3, 5: 5, 7: 6, 9: 7, 12: 8, 15: 9, 18: 10}
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
