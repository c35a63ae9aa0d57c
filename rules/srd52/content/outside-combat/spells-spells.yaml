# Spells that cannot matter in a fight, and why.
alarm: only warns, hides or disguises
animal-messenger: only lets creatures talk
arcane-eye: only learns something
arcane-lock: works on locks
arcanists-magic-aura: only warns, hides or disguises
astral-projection: travel
augury: only learns something
awaken: takes a minute or more, and binds or changes a captive
clairvoyance: only learns something
clone: takes an hour or more, and brings back the dead
commune: only learns something
commune-with-nature: only learns something
comprehend-languages: only lets creatures talk
contact-other-plane: only learns something
create-food-and-water: makes, mends or carries things
creation: makes, mends or carries things
demiplane: a place to hide or rest in
detect-evil-and-good: only learns something
detect-magic: only learns something
detect-poison-and-disease: only learns something
detect-thoughts: only learns something
disguise-self: only warns, hides or disguises
divination: only learns something
dream: only lets creatures talk
druidcraft: a harmless trick
elementalism: a harmless trick
enthrall: a creature in the fight always resists it
fabricate: makes, mends or carries things
find-the-path: only learns something
find-traps: only learns something
floating-disk: makes, mends or carries things
geas: takes a minute or more, and binds or changes a captive
gentle-repose: makes, mends or carries things
glibness: only lets creatures talk
identify: only learns something
illusory-script: only warns, hides or disguises
imprisonment: takes a minute or more, and binds or changes a captive
instant-summons: makes, mends or carries things
knock: works on locks
legend-lore: only learns something
locate-animals-or-plants: only learns something
locate-creature: only learns something
locate-object: only learns something
mage-hand: makes, mends or carries things
magic-jar: takes a minute or more, and binds or changes a captive
magic-mouth: only warns, hides or disguises
magnificent-mansion: a place to hide or rest in
meld-into-stone: a place to hide or rest in
mending: makes, mends or carries things
message: only lets creatures talk
nondetection: only warns, hides or disguises
planar-binding: takes a minute or more, and binds or changes a captive
plane-shift: travel
prayer-of-healing: takes ten minutes, and heals between fights
prestidigitation: a harmless trick
project-image: only learns something
purify-food-and-drink: makes, mends or carries things
raise-dead: takes an hour or more, and brings back the dead
reincarnate: takes an hour or more, and brings back the dead
resurrection: takes an hour or more, and brings back the dead
rope-trick: a place to hide or rest in
scrying: only learns something
secret-chest: makes, mends or carries things
seeming: only warns, hides or disguises
sending: only lets creatures talk
sequester: only warns, hides or disguises
speak-with-animals: only lets creatures talk
speak-with-dead: only learns something
telepathic-bond: only lets creatures talk
teleport: travel
teleportation-circle: travel
thaumaturgy: a harmless trick
tongues: only lets creatures talk
transport-via-plants: travel
tree-stride: travel
true-resurrection: takes an hour or more, and brings back the dead
water-breathing: nobody runs out of breath in a fight
wind-walk: travel
word-of-recall: travel
