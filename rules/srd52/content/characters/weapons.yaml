# Each is defined in `attacks/weapons.yaml`.
club: {kind: simple melee, french: Gourdin}
dagger: {kind: simple melee, french: Dague}
greatclub: {kind: simple melee, french: Massue}
handaxe: {kind: simple melee, french: Hachette}
javelin: {kind: simple melee, french: Javeline}
light-hammer: {kind: simple melee, french: Marteau léger}
mace: {kind: simple melee, french: Masse d'armes}
quarterstaff: {kind: simple melee, french: Bâton de combat}
sickle: {kind: simple melee, french: Serpe}
spear: {kind: simple melee, french: Épieu}
dart: {kind: simple ranged, french: Fléchette}
light-crossbow: {kind: simple ranged, french: Arbalète légère}
shortbow: {kind: simple ranged, french: Arc court}
sling: {kind: simple ranged, french: Fronde}
battleaxe: {kind: martial melee, french: Hache d'armes}
flail: {kind: martial melee, french: Fléau d'armes}
glaive: {kind: martial melee, french: Coutille}
greataxe: {kind: martial melee, french: Hache à deux mains}
greatsword: {kind: martial melee, french: Épée à deux mains}
halberd: {kind: martial melee, french: Hallebarde}
lance: {kind: martial melee, french: Lance d'arçon}
longsword: {kind: martial melee, french: Épée longue}
maul: {kind: martial melee, french: Maillet d'armes}
morningstar: {kind: martial melee, french: Morgenstern}
pike: {kind: martial melee, french: Pique}
rapier: {kind: martial melee, french: Rapière}
scimitar: {kind: martial melee, french: Cimeterre}
shortsword: {kind: martial melee, french: Épée courte}
trident: {kind: martial melee, french: Trident}
warhammer: {kind: martial melee, french: Marteau de guerre}
war-pick: {kind: martial melee, french: Pic de guerre}
whip: {kind: martial melee, french: Fouet}
blowgun: {kind: martial ranged, french: Sarbacane}
hand-crossbow: {kind: martial ranged, french: Arbalète de poing}
heavy-crossbow: {kind: martial ranged, french: Arbalète lourde}
longbow: {kind: martial ranged, french: Arc long}
musket: {kind: martial ranged, french: Mousquet}
pistol: {kind: martial ranged, french: Pistolet}
