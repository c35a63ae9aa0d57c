# For a proficient wielder. A mastery is the wielder's: add it to `tags` on the sheet.
dagger:
  name: Dagger
  to_hit: max(str, dex) + proficiency
  damage: 1d4 + max(str, dex) piercing
  reach: 5 ft
  range: 20/60 ft
  tags: [finesse, light]
greataxe:
  name: Greataxe
  ability: str
  damage: 1d12 slashing
  tags: [heavy, two_handed]
greatsword:
  name: Greatsword
  ability: str
  damage: 2d6 slashing
  tags: [heavy, two_handed]
javelin:
  name: Javelin
  ability: str
  damage: 1d6 piercing
  reach: 5 ft
  range: 30/120 ft
longbow:
  name: Longbow
  ability: dex
  damage: 1d8 piercing
  range: 150/600 ft
  tags: [heavy, two_handed]
longsword:
  name: Longsword
  ability: str
  damage: 1d8 slashing
  tags: [versatile: 10]
mace:
  name: Mace
  ability: str
  damage: 1d6 bludgeoning
maul:
  name: Maul
  ability: str
  damage: 2d6 bludgeoning
  tags: [heavy, two_handed]
rapier:
  name: Rapier
  to_hit: max(str, dex) + proficiency
  damage: 1d8 + max(str, dex) piercing
  tags: [finesse]
scimitar:
  name: Scimitar
  to_hit: max(str, dex) + proficiency
  damage: 1d6 + max(str, dex) slashing
  tags: [finesse, light]
shortbow:
  name: Shortbow
  ability: dex
  damage: 1d6 piercing
  range: 80/320 ft
  tags: [two_handed]
shortsword:
  name: Shortsword
  to_hit: max(str, dex) + proficiency
  damage: 1d6 + max(str, dex) piercing
  tags: [finesse, light]
warhammer:
  name: Warhammer
  ability: str
  damage: 1d8 bludgeoning
  tags: [versatile: 10]
