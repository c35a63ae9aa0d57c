# For a proficient wielder. Only one that has Weapon Mastery uses the `mastery`.
dagger:
  name: Dagger
  to_hit: max(str, dex) + proficiency
  damage: 1d4 + max(str, dex) piercing
  reach: 5 ft
  range: 20/60 ft
  tags: [finesse, light, mastery: nick]
greataxe:
  name: Greataxe
  ability: str
  damage: 1d12 slashing
  tags: [heavy, two_handed, mastery: cleave]
greatsword:
  name: Greatsword
  ability: str
  damage: 2d6 slashing
  tags: [heavy, two_handed, mastery: graze]
javelin:
  name: Javelin
  ability: str
  damage: 1d6 piercing
  reach: 5 ft
  range: 30/120 ft
  tags: [mastery: slow]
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
warhammer:
  name: Warhammer
  ability: str
  damage: 1d8 bludgeoning
  tags: [versatile: 10, mastery: push]
