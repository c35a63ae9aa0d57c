# The 24 flaws, in the order of each characteristic's d6.

unsteady:
  name: Unsteady
  stat: strength
  innate: unsteady

featherweight:
  name: Featherweight
  stat: strength
  innate: featherweight

empty-handed:
  name: Empty handed
  stat: strength
  innate: empty_handed

unequipped:
  name: Unequipped
  stat: strength
  innate: unequipped

feeble:
  name: Feeble
  stat: strength
  innate: feeble

faint:
  name: Faint
  stat: strength
  innate: faint

clumsy:
  name: Clumsy
  stat: agility
  modifiers: {rolls: disadvantage, stat: [strength, agility]}

sluggish:
  name: Sluggish
  stat: agility
  innate: sluggish

sitting-duck:
  name: Sitting duck
  stat: agility
  innate: sitting_duck

accident-prone:
  name: Accident prone
  stat: agility
  innate: accident_prone

card-blind:
  name: Card blind
  stat: agility
  not_simulated: What it does with tokens and with its totem is still chosen with its cards in sight.
  innate: card_blind

short-winded:
  name: Short winded
  stat: agility
  innate: short_winded

inept:
  name: Inept
  stat: spirit
  innate: inept

witless:
  name: Witless
  stat: spirit
  innate: witless

spell-shy:
  name: Spell shy
  stat: spirit
  innate: spell_shy

magic-averse:
  name: Magic averse
  stat: spirit
  innate: magic_averse

muddled:
  name: Muddled
  stat: spirit
  innate: muddled

magic-proof:
  name: Magic proof
  stat: spirit
  innate: magic_proof

cowed:
  name: Cowed
  stat: social
  innate: cowed

repellent:
  name: Repellent
  stat: social
  modifiers: {check: disadvantage, skill: stealth}
  innate: repellent

soft-spoken:
  name: Soft spoken
  stat: social
  innate: soft_spoken

crowd-shy:
  name: Crowd shy
  stat: social
  modifiers: {rolls: disadvantage, if: {crowd_over: 3}}

uncooperative:
  name: Uncooperative
  stat: social
  innate: uncooperative

outsider:
  name: Outsider
  stat: social
  innate: outsider
