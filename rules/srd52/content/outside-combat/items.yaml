# The items that cannot matter in a fight. A character may still list them.
amulet-of-proof-against-detection-and-location: hides from divination
bag-of-devouring: a trap for those who reach into it
bag-of-holding: storage
chime-of-opening: opens locks
crystal-ball: scrying
crystal-ball-of-mind-reading: scrying
crystal-ball-of-telepathy: scrying
crystal-ball-of-true-seeing: scrying
dimensional-shackles: for a prisoner who is already beaten
efficient-quiver: storage
eyes-of-minute-seeing: reaches one foot
folding-boat: travel
handy-haversack: storage
hat-of-disguise: disguise
helm-of-comprehending-languages: languages
immovable-rod: holds a weight in place
ioun-stone-of-regeneration: heals by the hour
ioun-stone-of-sustenance: food and drink
manual-of-golems: takes weeks; add the golem to the party
marvelous-pigments: take 10 minutes
medallion-of-thoughts: reads thoughts
oil-of-etherealness: takes 10 minutes, and its user is then elsewhere
philter-of-love: works on whoever is tricked into drinking it
portable-hole: storage
potion-of-clairvoyance: scrying
potion-of-mind-reading: reads thoughts
potion-of-water-breathing: no fight lasts long enough to drown in
ring-of-mind-shielding: hides thoughts
ring-of-regeneration: heals every 10 minutes
ring-of-x-ray-vision: shows what is behind a wall, which no attack can cross
rope-of-climbing: no climb calls for a check
sovereign-glue: takes a minute to set
universal-solvent: dissolves glue
wand-of-magic-detection: detects magic
wand-of-secrets: finds secret doors
well-of-many-worlds: travel between planes
blanket: for cold nights
book: for study
costume: for disguise
crowbar: forces what is stuck, given time
rope: for climbs, and for binding a prisoner
hempen-rope: for climbs, and for binding a prisoner
