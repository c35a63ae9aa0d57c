# For each trait, the bundled creatures that have it, with the set of words that tells their version.
Abduct:
  bugbear-stalker: creature extra grappling move movement needn spend t
Aberrant Ground:
  gibbering-mouther: 10 difficult emanation from ft ground in originating terrain
Acid Absorption:
  clay-golem: acid damage dealt equal hp instead no number regains subjected takes whenever
Air Form:
  air-elemental: 1 as can creature do enter expending extra inch move movement narrow so space stop
    there through without
  invisible-stalker: 1 as can do enemy enter expending extra inch move movement narrow so space stop
    there through without
Amorphous:
  black-pudding: 1 as can do expending extra inch move movement narrow so space through without
Aura of Authority:
  hobgoblin-captain: 10 advantage allies attack condition doesn emanation from ft in incapacitated
    originating provided rolls saves t while
Aversion to Fire:
  flesh-golem: ability attack checks damage disadvantage end fire if next rolls takes turn until
Barbed Hide:
  barbed-devil: 1d10 any at creature damage deals each grappling or piercing start turns
Berserk:
  clay-golem: 1d6 6 attack attacks be berserk bloodied can continues creature destroyed each enough
    goes if longer move near nearest no object once or roll see starts turn turns until whenever
    while
  flesh-golem: 15 1d6 6 60 able action again at attack attacks be being berserk bloodied by calm can
    ceases charisma check creator creature dc destroyed each enough for ft goes hear if longer make
    move must near nearest next no object once or persuasion point remains resumes roll rolling see
    so start starts still succeeds taking trait try turn turns until whenever which while within
Confer Fire Resistance:
  nightmare: can damage fire grant resistance rider while
Corrosive Form:
  black-pudding: 1 1d8 2 5 acid after ammunition any attack be by can casting coming contact
    creature cumulative damage dealing destroyed eat ft hits hitting if immediately in into melee
    mending metal minute nonmagical or penalty reaches removed roll rolls spell takes through weapon
    wood
  gray-ooze: 1 2 5 after ammunition any attack be by can casting coming contact cumulative damage
    dealing destroyed eat hitting if immediately in inch into mending metal nonmagical or penalty
    reaches removed rolls round spell takes thick through weapon wood
Earth Glide:
  earth-elemental: burrow can disturb doesn doing material moves nonmagical so stone t through
    unworked while
  xorn: burrow can disturb doesn doing earth material moves nonmagical so stone t through unworked
    while
Fear Aura:
  pit-fiend: 20 21 24 any aura condition dc doesn emanates emanation enemy failure for frightened ft
    hours immune in incapacitated next save start starts success t target turn until while wisdom
Fire Absorption:
  iron-golem: damage dealt equal fire hp number regains subjected whenever
Fire Form:
  fire-elemental: 1 1d10 as can creature damage do enter enters expending extra first inch move
    movement narrow so space stop takes there through time turn without
Freeze:
  water-elemental: 20 by cold damage decreases end ft if next speed takes turn until
Gibbering:
  gibbering-mouther: 1 10 1d8 20 4 5 6 7 8 action against all any attack babbles babbling bonus can
    condition creature current dc determine determined direction does doesn during failure ft if in
    incapacitated incoherently make makes melee move movement no nothing or random randomly reach
    rolls save starts such t takes target turn uses what while wisdom within
Greater Magic Resistance:
  rakshasa: against alignment attack automatically can creature detect effects magical miss no
    observe or other permission remotely rolls saves spell spells succeeds thoughts type without
Immutable Form:
  clay-golem: can shape shift t
Incorporeal Movement:
  ghost: 1d10 as can creatures damage difficult ends force if inside move object objects other takes
    terrain they through turn were
Jumper:
  cat: determined dexterity distance jump rather strength than using
Lightning Absorption:
  flesh-golem: damage dealt equal hp lightning number regains subjected whenever
Loathsome Limbs:
  troll: 1 15 acts after any becomes bloodied damage during each ends exhaustion falls for grows hp
    if immediately into level limb limbs missing next one regains replacement severed slashing space
    time took turn
Misty Escape:
  vampire: 0 1 2 action after any be become can condition destroyed drops form hour hours hp if in
    mist must no once or outside paralyzed place reach regains required resting return returns shape
    shift spending t there until use uses while within
Mucus Cloud:
  aboleth: 10 14 1d12 5 acid air applied at becomes before body breathe by can constitution creature
    curse cursed damage dc each emanation end ends every failure from ft hp in minutes moisture
    mucus originating outside passed regain save skin slimy surrounded t takes target those turn
    underwater unless until water while
Multiple Heads:
  hydra: 20 25 all are at damage dead died dies each end fire five for grows head heads hp if last
    least living more new one or regains since single taken takes turn turns two unless when
    whenever
Reactive:
  marilith: can combat every one reaction take turn
Reactive Heads:
  hydra: attacks be beyond can each extra for gets head one only opportunity reaction used
Reflective Carapace:
  tarrasque: 1 1d6 5 6 attack by caster if into magic missile or ranged reflects requires roll spell
    target targeted turning unaffected
Running Leap:
  lion: 10 25 can ft jump long running start up
Siege Monster:
  earth-elemental: damage deals double objects structures
Spider Climb:
  swarm-of-insects: ability along can ceilings check climb difficult if including make needing speed
    surfaces without
Standing Leap:
  frog: 10 5 ft high jump long or running start up without
  giant-frog: 10 20 ft high jump long or running start up without
Stench:
  ghast: 10 24 5 any condition constitution creature dc emanation failure for from ft hours immune
    in next originating poisoned save start starts stench success target turn until
  hezrou: 10 16 any condition constitution creature dc emanation failure from ft in next originating
    poisoned save start starts target turn until
Swarm:
  swarm-of-crawling-claws: another any can creature enough for gain hp large move occupy opening or
    regain space t temporary through tiny versa vice
  swarm-of-bats: another any bat can creature enough for gain hp large move occupy opening or regain
    space t temporary through tiny versa vice
  swarm-of-insects: another any can creature enough for gain hp insect large move occupy opening or
    regain space t temporary through tiny versa vice
  swarm-of-piranhas: another any can creature enough for gain hp large move occupy opening or
    piranha regain space t temporary through tiny versa vice
  swarm-of-rats: another any can creature enough for gain hp large move occupy opening or rat regain
    space t temporary through tiny versa vice
  swarm-of-ravens: another any can creature enough for gain hp large move occupy opening or raven
    regain space t temporary through tiny versa vice
  swarm-of-venomous-snakes: another any can creature enough for gain hp large move occupy opening or
    regain snake space t temporary through tiny versa vice
Transparent:
  gelatinous-cube: 15 act check creature dc even hasn if in move must notice or otherwise perception
    plain sight succeed t when wisdom witnessed
Vile Appearance:
  sea-hag: 11 24 30 any appearance beast can condition dc failure for form frightened ft hours
    humanoid immune next or save see start starts success target true turn until vile wisdom within
Water Breathing:
  giant-seahorse: breathe can only underwater
Water Form:
  water-elemental: 1 as can do enemy enter expending extra inch move movement narrow so space stop
    there through without
Water Susceptibility:
  fire-elemental: 1d6 5 cold damage every for ft gallon in moves or splashed takes water
Web Walker:
  drider: any by caused contact creature ignores in knows location movement other restrictions same
    web webs
