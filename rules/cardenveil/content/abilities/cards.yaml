# Abilities paid with cards. A casting score of 16 takes 6 off each cost.

# Spades: blows and movement.

skewer:
  name: Skewer
  description: One thrust runs through everyone in a line.
  cost: 14 spades
  stat: strength
  area: line 5 m
  target: enemies
  effects:
    - attack: 1.5 x weapon

crashing-leap:
  name: Crashing leap
  description: Land among them hard enough to knock them flat.
  cost: 14 spades
  stat: strength
  range: 9 m
  area: aura 2 m
  target: enemies
  save: athletics
  half: true
  effects:
    - leap
    - damage: raw bludgeoning
    - inflict: prone

whirlwind:
  name: Whirlwind
  description: One swing for every enemy in reach.
  cost: 12 spades
  stat: strength
  area: aura 2 m
  target: enemies
  effects:
    - attack: weapon

sidestep:
  name: Sidestep
  description: Be elsewhere when the blow lands.
  use: reaction
  when: attacked
  cost: 14 spades
  stat: agility
  effects: [negate]

tumble:
  name: Tumble
  description: Roll clear of a blow, or of the worst of a blast.
  use: reaction
  when: attacked
  cost: 16 spades
  stat: agility
  effects: [evade, retreat: 4 m]

breakthrough:
  name: Breakthrough
  description: Run through their line, cutting on the way.
  cost: 13 spades
  stat: strength
  area: line 7 m
  target: enemies
  effects: [attack: weapon, rush]

open-vein:
  name: Open vein
  description: A cut that goes on bleeding.
  cost: 12 spades
  stat: agility
  effects:
    - attack: weapon
    - {each_turn: [damage: 1d6 slashing], turns: 3}

pounce:
  name: Pounce
  description: Close the gap and strike in one motion.
  cost: 11 spades
  stat: agility
  range: 8 m
  effects:
    - leap
    - attack: 1.5 x weapon

disarming-twist:
  name: Disarming twist
  description: Lever the weapon out of a hand.
  use: bonus action
  cost: 13 spades
  stat: agility
  save: athletics
  effects:
    - inflict: disarmed

parting-cut:
  name: Parting cut
  description: Hamstring whoever turns to go.
  use: reaction
  when: enemy leaves
  cost: 9 spades
  stat: agility
  effects:
    - attack: weapon
    - inflict: slowed

vault:
  name: Vault
  description: Spring clear, and come down ready to dodge.
  use: bonus action
  cost: 12 spades
  stat: agility
  range: 6 m
  effects:
    - leap
    - {inflict: dodging, on_self: true}

# Hearts: healing, courage and sway.

mend:
  name: Mend
  description: Close an ally's wounds from afar.
  cost: 12 hearts
  range: 10 m
  effects:
    - heal: 2 x raw

cleansing-light:
  name: Cleansing light
  description: A glow that heals, and lifts fear and curses.
  cost: 15 hearts
  area: aura
  target: allies
  effects:
    - heal: raw
    - cure: frightened
    - cure: cursed

vigil:
  name: Vigil
  description: While you concentrate, nothing gets past you.
  use: bonus action
  cost: 11 hearts
  stat: strength
  concentration: true
  effects:
    - extra_reactions: 2

guardian-word:
  name: Guardian word
  description: One word turns a blow away from a friend.
  use: reaction
  when: ally attacked
  true_reaction: true
  cost: 16 hearts
  range: 10 m
  effects: [negate]

glass-shell:
  name: Glass shell
  description: A shell that cracks before its wearer does.
  use: bonus action
  cost: 12 hearts
  range: 10 m
  effects: [temporary_hp: 1.5 x raw]

slow-balm:
  name: Slow balm
  description: Wounds close a little more in each turn.
  cost: 12 hearts
  range: 10 m
  effects:
    - {each_turn: [heal: raw], turns: 3}

second-wind:
  name: Second wind
  description: Once in a fight, find the strength for one more action.
  use: free action
  cost: 15 hearts
  stat: strength
  uses: 1
  effects:
    - heal: 0.5 x raw
    - regain: action

beguile:
  name: Beguile
  description: For a moment, an enemy takes you for a friend.
  cost: 12 hearts
  stat: social
  range: 10 m
  save: insight
  effects:
    - inflict: charmed
    - inflict: exposed

lullaby:
  name: Lullaby
  description: A few bars, and eyelids close.
  cost: 17 hearts
  stat: social
  range: 10 m
  area: small circle
  target: enemies
  save: insight
  effects:
    - inflict: asleep

challenge:
  name: Challenge
  description: Every enemy near you has eyes for you alone.
  use: bonus action
  cost: 8 hearts
  stat: social
  area: aura
  target: enemies
  save: insight
  effects:
    - inflict: provoked

# Diamonds: the elements.

fireburst:
  name: Fireburst
  description: A bead of flame that opens where it lands.
  cost: 16 diamonds
  area: circle
  variants:
    - {name: Narrow, area: small circle, range: 27 m}
    - {name: Fan, area: short cone}
  save: acrobatics
  half: true
  effects:
    - damage: 2 x raw fire

rime-breath:
  name: Rime breath
  description: Frost that stiffens the limbs.
  cost: 13 diamonds
  area: short cone
  save: acrobatics
  half: true
  effects:
    - damage: 1.5 x raw ice
    - inflict: slowed

forked-bolt:
  name: Forked bolt
  description: Lightning from the hand to the far wall.
  cost: 14 diamonds
  area: line
  save: acrobatics
  half: true
  effects:
    - damage: 1.5 x raw lightning

breaker:
  name: Breaker
  description: A wave that soaks and shoves.
  cost: 12 diamonds
  area: long cone
  save: athletics
  half: true
  effects:
    - damage: raw water
    - push: 3 m

burning-blade:
  name: Burning blade
  description: A weapon catches fire, and does not mind.
  use: bonus action
  cost: 9 diamonds
  range: 2 m
  effects:
    - {enchant: 1d6 fire, turns: 3}

wall-of-embers:
  name: Wall of embers
  description: A line of coals that burns while you concentrate.
  cost: 14 diamonds
  area: line 9 m
  concentration: true
  effects:
    - zone:
        save: acrobatics
        half: true
        effects: [damage: raw fire]

ice-tomb:
  name: Ice tomb
  description: One creature is sealed in ice.
  cost: 19 diamonds
  range: 12 m
  save: athletics
  effects:
    - damage: 0.5 x raw ice
    - inflict: frozen

sun-lance:
  name: Sun lance
  description: A shaft of daylight that leaves its target blind.
  cost: 13 diamonds
  range: 18 m
  variants:
    - {name: Far, range: 30 m}
  save: arcana
  half: true
  effects:
    - damage: 1.5 x raw radiant
    - inflict: blinded

# Clubs: snares, curses and the wild.

quarry:
  name: Quarry
  description: Name your prey; its fall restores you.
  use: bonus action
  cost: 8 clubs
  stat: agility
  range: 30 m
  effects:
    - inflict: exposed
    - turns: 3
      mark:
        - heal: raw
        - draw: 1

pinning-shot:
  name: Pinning shot
  description: Nail a foot to the ground.
  cost: 12 clubs
  stat: agility
  save: athletics
  effects:
    - attack: 1.5 x weapon
    - inflict: immobilised

undertow:
  name: Undertow
  description: Drag every enemy around you inwards.
  cost: 12 clubs
  area: aura
  target: enemies
  save: athletics
  half: true
  effects:
    - damage: raw force
    - pull: 4 m

repulse:
  name: Repulse
  description: When hurt, throw everyone back.
  use: reaction
  when: damaged
  cost: 12 clubs
  area: aura 2 m
  save: athletics
  effects:
    - push: 5 m

spore-cloud:
  name: Spore cloud
  description: A choking haze that hides those inside.
  cost: 14 clubs
  skill: survival
  area: circle
  save: resilience
  half: true
  effects:
    - damage: 0.5 x raw toxic
    - turns: 2
      zone:
        obscured: true
        save: resilience
        effects: [damage: 0.5 x raw toxic]

call-the-pack:
  name: Call the pack
  description: A wolf answers, and stays while you concentrate.
  cost: 14 clubs
  concentration: true
  uses: 2
  range: 6 m
  effects:
    - summon: wolf

evil-eye:
  name: Evil eye
  description: Strength withers under your stare.
  cost: 13 clubs
  range: 18 m
  concentration: true
  save: arcana
  half: true
  effects:
    - damage: raw necrotic
    - {inflict: hexed, stat: strength}

unravel:
  name: Unravel
  description: Pick an enemy's ability apart as it forms.
  use: reaction
  when: enemy casts
  cost: 18 clubs
  range: 18 m
  effects: [negate]

cutting-jibe:
  name: Cutting jibe
  description: An insult so apt that it maddens.
  cost: 12 clubs
  stat: social
  range: 10 m
  save: insight
  half: true
  effects:
    - damage: 1.5 x raw psychic
    - inflict: enraged

upend:
  name: Upend
  description: Hang a creature in the air by its heels.
  cost: 14 clubs
  range: 12 m
  save: arcana
  half: true
  effects:
    - damage: raw arcane
    - inflict: levitated
