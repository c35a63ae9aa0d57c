# The 24 flaws, in the order of each characteristic's d6.

unsteady:
  name: Unsteady
  not_simulated: All but its resistances and its advantages on rolls.

featherweight:
  name: Featherweight
  not_simulated: All but its resistances and its advantages on rolls.

empty-handed:
  name: Empty handed
  not_simulated: All but its resistances and its advantages on rolls.

unequipped:
  name: Unequipped
  not_simulated: All but its resistances and its advantages on rolls.

feeble:
  name: Feeble
  not_simulated: All but its resistances and its advantages on rolls.

faint:
  name: Faint
  not_simulated: All but its resistances and its advantages on rolls.

clumsy:
  name: Clumsy
  modifiers: {rolls: disadvantage, stat: [strength, agility]}

sluggish:
  name: Sluggish
  not_simulated: All but its resistances and its advantages on rolls.

sitting-duck:
  name: Sitting duck
  not_simulated: All but its resistances and its advantages on rolls.

accident-prone:
  name: Accident prone
  not_simulated: All but its resistances and its advantages on rolls.

card-blind:
  name: Card blind
  not_simulated: All but its resistances and its advantages on rolls.

short-winded:
  name: Short winded
  not_simulated: All but its resistances and its advantages on rolls.

inept:
  name: Inept
  not_simulated: All but its resistances and its advantages on rolls.

witless:
  name: Witless
  not_simulated: All but its resistances and its advantages on rolls.

spell-shy:
  name: Spell shy
  not_simulated: All but its resistances and its advantages on rolls.

magic-averse:
  name: Magic averse
  not_simulated: All but its resistances and its advantages on rolls.

muddled:
  name: Muddled
  not_simulated: All but its resistances and its advantages on rolls.

magic-proof:
  name: Magic proof
  not_simulated: All but its resistances and its advantages on rolls.

cowed:
  name: Cowed
  not_simulated: All but its resistances and its advantages on rolls.

repellent:
  name: Repellent
  modifiers: {check: disadvantage, skill: stealth}
  not_simulated: All but its resistances and its advantages on rolls.

soft-spoken:
  name: Soft spoken
  not_simulated: All but its resistances and its advantages on rolls.

crowd-shy:
  name: Crowd shy
  not_simulated: All but its resistances and its advantages on rolls.

uncooperative:
  name: Uncooperative
  not_simulated: All but its resistances and its advantages on rolls.

outsider:
  name: Outsider
  not_simulated: All but its resistances and its advantages on rolls.
