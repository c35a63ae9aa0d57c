# For a proficient wielder. Only one that has Weapon Mastery uses the `mastery`.
battleaxe:
  name: Battleaxe
  ability: str
  damage: 1d8 slashing
  tags: [versatile: 10, mastery: topple]
blowgun:
  name: Blowgun
  ability: dex
  damage: 1 piercing
  range: 25/100 ft
  tags: [loading, mastery: vex]
club:
  name: Club
  ability: str
  damage: 1d4 bludgeoning
  tags: [light, mastery: slow]
dagger:
  name: Dagger
  to_hit: max(str, dex) + proficiency
  damage: 1d4 + max(str, dex) piercing
  reach: 5 ft
  range: 20/60 ft
  tags: [finesse, light, mastery: nick]
dart:
  name: Dart
  to_hit: max(str, dex) + proficiency
  damage: 1d4 + max(str, dex) piercing
  range: 20/60 ft
  tags: [finesse, mastery: vex]
flail:
  name: Flail
  ability: str
  damage: 1d8 bludgeoning
  tags: [mastery: sap]
glaive:
  name: Glaive
  ability: str
  damage: 1d10 slashing
  reach: 10 ft
  tags: [heavy, two_handed, mastery: graze]
greataxe:
  name: Greataxe
  ability: str
  damage: 1d12 slashing
  tags: [heavy, two_handed, mastery: cleave]
greatclub:
  name: Greatclub
  ability: str
  damage: 1d8 bludgeoning
  tags: [two_handed, mastery: push]
greatsword:
  name: Greatsword
  ability: str
  damage: 2d6 slashing
  tags: [heavy, two_handed, mastery: graze]
halberd:
  name: Halberd
  ability: str
  damage: 1d10 slashing
  reach: 10 ft
  tags: [heavy, two_handed, mastery: cleave]
hand-crossbow:
  name: Hand Crossbow
  ability: dex
  damage: 1d6 piercing
  range: 30/120 ft
  tags: [light, loading, mastery: vex]
handaxe:
  name: Handaxe
  ability: str
  damage: 1d6 slashing
  reach: 5 ft
  range: 20/60 ft
  tags: [light, mastery: vex]
heavy-crossbow:
  name: Heavy Crossbow
  ability: dex
  damage: 1d10 piercing
  range: 100/400 ft
  tags: [heavy, loading, two_handed, mastery: push]
javelin:
  name: Javelin
  ability: str
  damage: 1d6 piercing
  reach: 5 ft
  range: 30/120 ft
  tags: [mastery: slow]
lance:
  name: Lance
  ability: str
  damage: 1d10 piercing
  reach: 10 ft
  tags: [heavy, two_handed, mastery: topple]
light-crossbow:
  name: Light Crossbow
  ability: dex
  damage: 1d8 piercing
  range: 80/320 ft
  tags: [loading, two_handed, mastery: slow]
light-hammer:
  name: Light Hammer
  ability: str
  damage: 1d4 bludgeoning
  reach: 5 ft
  range: 20/60 ft
  tags: [light, mastery: nick]
longbow:
  name: Longbow
  ability: dex
  damage: 1d8 piercing
  range: 150/600 ft
  tags: [heavy, two_handed, mastery: slow]
longsword:
  name: Longsword
  ability: str
  damage: 1d8 slashing
  tags: [versatile: 10, mastery: sap]
mace:
  name: Mace
  ability: str
  damage: 1d6 bludgeoning
  tags: [mastery: sap]
maul:
  name: Maul
  ability: str
  damage: 2d6 bludgeoning
  tags: [heavy, two_handed, mastery: topple]
morningstar:
  name: Morningstar
  ability: str
  damage: 1d8 piercing
  tags: [mastery: sap]
musket:
  name: Musket
  ability: dex
  damage: 1d12 piercing
  range: 40/120 ft
  tags: [loading, two_handed, mastery: slow]
pike:
  name: Pike
  ability: str
  damage: 1d10 piercing
  reach: 10 ft
  tags: [heavy, two_handed, mastery: push]
pistol:
  name: Pistol
  ability: dex
  damage: 1d10 piercing
  range: 30/90 ft
  tags: [loading, mastery: vex]
quarterstaff:
  name: Quarterstaff
  ability: str
  damage: 1d6 bludgeoning
  tags: [versatile: 8, mastery: topple]
rapier:
  name: Rapier
  to_hit: max(str, dex) + proficiency
  damage: 1d8 + max(str, dex) piercing
  tags: [finesse, mastery: vex]
scimitar:
  name: Scimitar
  to_hit: max(str, dex) + proficiency
  damage: 1d6 + max(str, dex) slashing
  tags: [finesse, light, mastery: nick]
shortbow:
  name: Shortbow
  ability: dex
  damage: 1d6 piercing
  range: 80/320 ft
  tags: [two_handed, mastery: vex]
shortsword:
  name: Shortsword
  to_hit: max(str, dex) + proficiency
  damage: 1d6 + max(str, dex) piercing
  tags: [finesse, light, mastery: vex]
sickle:
  name: Sickle
  ability: str
  damage: 1d4 slashing
  tags: [light, mastery: nick]
sling:
  name: Sling
  ability: dex
  damage: 1d4 bludgeoning
  range: 30/120 ft
  tags: [mastery: slow]
spear:
  name: Spear
  ability: str
  damage: 1d6 piercing
  reach: 5 ft
  range: 20/60 ft
  tags: [versatile: 8, mastery: sap]
trident:
  name: Trident
  ability: str
  damage: 1d8 piercing
  reach: 5 ft
  range: 20/60 ft
  tags: [versatile: 10, mastery: topple]
war-pick:
  name: War Pick
  ability: str
  damage: 1d8 piercing
  tags: [versatile: 10, mastery: sap]
warhammer:
  name: Warhammer
  ability: str
  damage: 1d8 bludgeoning
  tags: [versatile: 10, mastery: push]
whip:
  name: Whip
  to_hit: max(str, dex) + proficiency
  damage: 1d4 + max(str, dex) slashing
  reach: 10 ft
  tags: [finesse, mastery: slow]
