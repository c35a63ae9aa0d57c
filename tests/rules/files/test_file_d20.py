"""The format that the d20 systems share."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from estoc.rules import Battle, generate_scenario, load_scenario
from estoc.rules.d20 import modifiers, parts
from estoc.rules.d20.outcomes.damage import Damage
from estoc.rules.d20.outcomes.heal import Heal
from estoc.rules.d20.outcomes.places.push import Push
from estoc.rules.d20.outcomes.places.zone import Zone
from estoc.rules.d20.outcomes.save import Save
from estoc.rules.d20.sheet import LARGE
from estoc.rules.kernel.powers import ALLY, ANYONE, ENEMY, GROUND, SELF
from estoc.rules.kernel.space.grid import DIFFICULT, HIGH_COVER, LOW_COVER, WATER
from estoc.rules.loading import saves
from estoc.rules.loading.library import bundled_creatures
from estoc.rules.loading.systems import RULES, system
from support.scenario_files import document, refusal, written

D20 = ("srd52", "srd35", "chroniques")
MANUAL = (Path(__file__).parents[3] / "docs" / "d20-files.md").read_text("utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
WIZARD = {"level": 5, "stats": {"int": 18}, "spellcasting": {"ability": "int", "slots": [4, 3]}}
CLUB = {"name": "Club", "to_hit": 2, "damage": "1d4 bludgeoning"}


def fight(hero=None, ruleset="srd52", **keys):
    return document({"hp": 10} | (hero or {}), {"hp": 10}, ruleset=ruleset, **keys)


def sheet(ruleset="srd52", **keys):
    return load_scenario(fight(keys, ruleset)).creatures[0]


def armed(**keys):
    return {"attacks": [CLUB | keys]}


def casting(*effects, **keys):
    return WIZARD | {"spells": [{"name": "Zap", "effects": list(effects)} | keys]}


def spell(*effects, **keys):
    return sheet(**casting(*effects, **keys)).powers[0]


def dice_of(amounts):
    return [str(amount.dice) for amount in amounts]


def test_the_manuals_scenario(tmp_path):
    scenario = load_scenario(written(tmp_path, EXAMPLES[0]))
    ysolde, bear = scenario.creatures
    (save,) = ysolde.powers[0].outcomes
    assert (save.dc, save.half, dice_of(save.outcomes[0].amounts)) == (13, True, ["2d6+3"])
    assert (ysolde.pools["slots_1"], ysolde.pools["slots_2"], ysolde.powers[0].range) == (4, 2, 12)
    assert (bear.category, bear.size, bear.speed, bear.traits["beast"]) == (LARGE, 2, 8, 1)
    assert [swing.weapons for swing in bear.routines[0].swings] == [[0], [1], [1]]
    assert (ysolde.surprised, bear.surprised) == (False, True)
    assert (ysolde.is_player, bear.is_player) == (True, False)
    assert Battle(scenario).decision is not None


def test_the_manuals_predicates_and_feat():
    outcomes = spell(*yaml.safe_load(EXAMPLES[2]), range=30).outcomes
    assert [each.requires is not None for each in outcomes] == [True] * 3
    scenario = yaml.safe_load(EXAMPLES[3]) | {"ruleset": "srd52", "map": "..."}
    scenario["sides"]["foes"] = [{"from": "goblin-warrior", "at": [2, 0]}]
    assert load_scenario(scenario).creatures[0].powers[-1].name == "Follow-Through"


def test_the_manuals_modifiers():
    bless, _, edge, flame, armour, slow, skin = sheet(
        modifiers=yaml.safe_load(EXAMPLES[-1])
    ).modifiers
    assert (bless.stat, str(bless.dice)) == (modifiers.ATTACK_ROLL, "1d4")
    assert (edge.advantage, edge.which, edge.needs) == (1, 0b10010, modifiers.MAGICAL)
    assert flame.needs == modifiers.MELEE | modifiers.BY_WEAPON
    assert (armour.amount, armour.stacking, slow.amount) == (4, "armour", -2)
    assert (flame.types.bit_count(), skin.types.bit_count()) == (1, 2)


def test_dice_can_be_subtracted():
    (bane,) = sheet(modifiers={"attack": "-1d4"}).modifiers
    assert (bane.dice.count, bane.dice.sides, bane.amount) == (-1, 4, 0)


@pytest.mark.parametrize(
    ("ruleset", "speed", "cells"),
    [
        ("srd52", 40, 8),
        ("srd52", "9 m", 6),
        ("srd52", "10,5 m", 7),
        ("srd35", "4 cases", 4),
        ("srd35", "(20 + level * 5) ft", 5),
        ("chroniques", 10, 6),
        ("chroniques", "1 m", 1),
        ("chroniques", "30 pieds", 6),
    ],
)
def test_distances(ruleset, speed, cells):
    assert sheet(ruleset, speed=speed).speed == cells


def test_ground():
    terrain = [
        {"at": [4, 0], "cover": "high", "height": "10 ft"},
        {"at": [1, 0], "water": False, "cover": "low"},
    ]
    data = fight({"at": [0, 1]}, terrain=terrain) | {"map": ["wwoH....."] + ["." * 9] * 3}
    grid = load_scenario(data).grid
    covers = [LOW_COVER, LOW_COVER | DIFFICULT, HIGH_COVER | DIFFICULT, HIGH_COVER]
    assert list(grid.terrain)[:5] == [WATER, *covers]
    assert grid.heights[4] == 2
    assert "unknown map sign 'w'" in refusal(document(map="w"))


@pytest.mark.parametrize(
    ("damage", "dice"),
    [
        ("13 (2d8 + 4) Bludgeoning damage plus 3 (1d6) fire", ["2d8+4", "1d6"]),
        (["1 piercing", "2d6 poison"], ["1", "2d6"]),
        ("1d8 + str + 1 slashing", ["1d8-1"]),
        ("1d8 - str", ["1d8+2"]),
        ("(min(level, 3) * 2)d6 + (level / 2) cold", ["6d6+2"]),
    ],
)
def test_damage(damage, dice):
    hero = sheet(level=5, stats={"str": 6}, **armed(damage=damage))
    assert dice_of(hero.weapons[0].damage) == dice


def test_an_attack_can_be_worked_out_from_its_ability():
    keys = armed(to_hit=None, ability="dex", bonus=1, reach=5, range="20/60 ft", critical="19-20")
    dagger = sheet(level=5, stats={"dex": 18}, **keys).weapons[0]
    assert (dagger.to_hit, dice_of(dagger.damage)) == (4 + 3 + 1, ["1d4+5"])
    assert (dagger.reach, dagger.range, dagger.long_range, dagger.critical_from) == (1, 4, 12, 19)


def test_a_choice_of_types():
    club = sheet("chroniques", **armed(damage="1d6 tranchant ou contondant")).weapons[0]
    assert len({club.damage[0].damage_type, *club.other_types}) == 2


def test_routines():
    bow = CLUB | {"name": "Bow", "range": 60}
    routines = [{"use": "bonus", "attacks": "2"}]
    hero = sheet(
        "chroniques", attacks=[CLUB, bow], multiattack="bow or club, club -5", routines=routines
    )
    swings = [[(each.weapons, each.bonus) for each in one.swings] for one in hero.routines]
    assert swings[:2] == [[([0, 1], 0), ([0], -5)], [([0, 1], 0)] * 2]
    assert hero.routines[1].use == parts.AS_BONUS_ACTION


def test_one_definition_serves_two_casters():
    ray = {"range": 60, "effects": {"attack": {"damage": "(level)d4 + mod fire"}}}
    data = fight(WIZARD | {"spells": "ray"}, spells={"ray": ray})
    own = {"ability": "cha", "level": 2, "to_hit": 9}
    data["sides"]["foes"][0] |= {"spellcasting": own, "spells": "ray"}
    rays = [each.powers[0].outcomes[0].weapon for each in load_scenario(data).creatures]
    assert [(each.to_hit, dice_of(each.damage)) for each in rays] == [(7, ["5d4+4"]), (9, ["2d4"])]
    assert (rays[0].spell, rays[0].reach, rays[0].range) == (True, 0, 12)


def test_a_powers_save_resists_only_what_falls_on_its_targets():
    effects = [{"heal": 1, "on_self": True}, {"damage": "1d6 fire"}, {"push": "10 ft"}]
    heal, save = spell(*effects, save="con", area="15-foot cone").outcomes
    assert (type(heal), type(save), save.save, save.dc) == (Heal, Save, 2, 15)
    assert [type(each) for each in save.outcomes] == [Damage, Push]


@pytest.mark.parametrize(
    ("effect", "keys", "target"),
    [
        ({"damage": 1}, {}, ENEMY),
        ({"inflict": "blinded"}, {"range": 30}, ENEMY),
        ({"heal": 1}, {"range": "touch"}, ALLY),
        ({"heal": 1}, {}, SELF),
        ({"heal": 1}, {"area": "sphere 3 m", "range": 30}, ANYONE),
        ({"summon": {"name": "Imp", "hp": 3}}, {"range": 30}, GROUND),
    ],
)
def test_the_usual_target(effect, keys, target):
    assert spell(effect, **keys).target == target


@pytest.mark.parametrize(
    ("keys", "rounds", "until"),
    [
        ({}, parts.FOREVER, parts.SOURCE_STARTS),
        ({"rounds": "(level) minutes"}, 50, parts.SOURCE_STARTS),
        ({"until": "holder_ends"}, 1, parts.HOLDER_ENDS),
        ({"rounds": 0}, 0, parts.SOURCE_ENDS),
    ],
)
def test_durations(keys, rounds, until):
    (effect,) = spell({"inflict": "blinded"} | keys).outcomes
    assert (effect.rounds, effect.until) == (rounds, until)


@pytest.mark.parametrize("word", [True, "yes", "oui"])
def test_a_zone_needs_no_effects(word):
    (fog,) = spell({"zone": word, "obscured": word}, area="sphere 20 ft", range=60).outcomes
    assert (type(fog), fog.kinds[0].rule.id, fog.outcomes) == (Zone, "obscuring_zone", [])


def test_what_spends_a_slot():
    prices = [{"level": 0}, {"level": 2}, {"level": 2, "uses": 1}, {"level": 9, "slotted": False}]
    assert [spell({"heal": 1}, **each).slotted for each in prices] == [False, True, False, False]


def test_the_starting_state():
    frightened = {"inflict": "frightened", "source": "Foe"}
    hero = {"current_hp": "50 %", "conditions": ["prone", frightened], "fixed_initiative": 30}
    battle = Battle(load_scenario(fight(hero)))
    assert battle.roster()["Hero"].hp == 5
    sources = {effect.kind.rule.id: effect.source for effect in battle.effects}
    assert ("prone" in sources, sources["frightened"]) == (True, 1)


def test_a_hazard_strikes():
    trap = {"name": "Fire", "at": [1, 1], "effects": {"damage": "3 fire"}}
    assert Battle(load_scenario(fight(hazards=[trap]))).roster()["Hero"].hp == 7


@pytest.mark.parametrize(
    ("hero", "cause"),
    [
        ({"hp": None}, "Hero needs `hp`"),
        ({"speed": 6}, "a number alone is in feet"),
        ({"size": 2}, "unknown size"),
        ({"stats": [10, 10]}, "the six scores"),
        ({"traits": "undaed"}, "did you mean 'undead'?"),
        ({"traits": "sneak_attack"}, "needs a value"),
        ({"saves": {"reflex": 1}}, "unknown save"),
        ({"ac": "10 + dexx"}, "did you mean 'dex'?"),
        ({"ac": "1 / 0"}, "divides by zero"),
        ({"ac": "2 ** 8"}, "a whole number or a formula"),
        ({"multiattack": 2}, "no `attacks`"),
        ({"modifiers": {"ac": 1, "which": "dex"}}, "goes with `save` or `check`"),
        ({"conditions": [{"heal": 1}]}, "expected a condition"),
        (armed(damage="1d6 frie"), "did you mean 'fire'?"),
        (armed(damage="lots"), "such as `2d6+3 fire`"),
        (armed(range="60/20"), "range: must be from 12"),
        (armed() | {"multiattack": "2 x clubb"}, "did you mean 'Club'?"),
        ({"attacks": [CLUB, CLUB]}, "Club twice"),
        ({"powers": [{"name": "A", "save": "dex", "effects": {"damage": 1}}]}, "needs a `dc`"),
        (casting({"heal": 1}, level=3), "a slot of level 3"),
        (casting({"heal": 1, "damage": 1}), "its own dash"),
        (casting({"heal": 1}, use="reaction"), "needs `when`"),
        (casting({"heal": 1}, use="legendary"), "`legendary_actions: 1`"),
        (casting({"heal": 1}, pool="ki"), "unknown pool"),
        (casting({"heal": 1}, area="cone"), "a shape and its size"),
        (casting({"zone": True, "obscured": True}), "an `area`"),
        (casting({"inflict": "prone", "repeats_save": "turn_end"}), "needs a `save`"),
        (casting("negate"), "something to `negate`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(hero, cause):
    assert cause in refusal(fight(hero))


def test_definitions_that_never_end_are_refused():
    loop = {"damage": 1, "on_hit": {"attack": {"from": "loop"}}}
    assert "nest at most" in refusal(fight(attacks={"loop": loop}))


@pytest.mark.parametrize("ruleset", D20)
def test_every_bundled_creature_loads(ruleset):
    keys = [each["id"] for each in bundled_creatures(ruleset)]
    keys = keys[:: 1 + len(keys) // 40]  # SRD 5.2's are too many for one fight, and have a test
    data = fight(ruleset=ruleset) | {"map": ["." * 9] * 9}
    data["sides"]["party"] = [{"from": key, "at": [0, 0], "arrives": 2} for key in keys]
    assert sum(each.arrives == 2 for each in load_scenario(data).creatures) == len(keys) > 0


@pytest.mark.parametrize("ruleset", D20)
def test_generated_scenarios_vary_and_can_be_written_out(ruleset):
    documents = [generate_scenario(ruleset, seed=seed).document for seed in range(12)]
    assert len({each["map"] for each in documents}) == len(documents)
    assert generate_scenario(ruleset, seed=3).document == documents[3]
    for each in documents[:4]:
        assert load_scenario(each).document == each


def test_a_ruleset_loads_no_other():
    code = "import sys, estoc.rules as r; r.load_scenario('duel'); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    packages = {part for module in run.stdout.split() for part in module.split(".")}
    assert packages & {"cardenveil", "d20", *D20} == {"cardenveil"}


def test_flat_damage_takes_no_modifier_in_srd52():
    dart = sheet(stats={"dex": 18}, **armed(damage="1 piercing", ability="dex")).weapons[0]
    assert dice_of(dart.damage) == ["1"]


def test_a_saves_fingerprint_covers_the_rules_in_play(monkeypatch):
    read, paths = Path.read_bytes, []
    monkeypatch.setattr(
        Path, "read_bytes", lambda path, *more: paths.append(path) or read(path, *more)
    )
    saves._rules_digest.__wrapped__(system("srd35"))
    assert {path.relative_to(RULES).parts[0] for path in paths} == {"kernel", "d20", "srd35"}
