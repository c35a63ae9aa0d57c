dagger: {name: Dagger, ability: dex, damage: 1d4 piercing or slashing}
short_sword: {name: Short sword, ability: dex, damage: 1d6 piercing}
long_sword: {name: Long sword, ability: str, damage: 1d8 slashing or piercing}
hand_axe: {name: Hand axe, ability: str, damage: 1d6 slashing}
great_axe: {name: Great axe, ability: str, damage: 2d6 slashing, tags: [two_handed]}
mace: {name: Mace, ability: str, damage: 1d6 bludgeoning}
cudgel: {name: Cudgel, ability: str, damage: 1d6 bludgeoning or nonlethal}
spear: {name: Spear, ability: str, damage: 1d6 piercing}
staff: {name: Staff, ability: str, damage: 1d6 bludgeoning or nonlethal, tags: [two_handed]}
sling: {name: Sling, ability: dex, damage: 1d4 bludgeoning, range: 15 m}
short_bow: {name: Short bow, ability: dex, damage: 1d6 piercing, range: 24 m, tags: [two_handed]}
long_bow: {name: Long bow, ability: dex, damage: 1d8 piercing, range: 36 m, tags: [two_handed]}
wand: {name: Wand, ability: int, damage: 1d6 magical, range: 15 m}
