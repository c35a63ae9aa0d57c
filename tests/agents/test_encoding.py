import zlib
from pathlib import Path

import numpy as np
import pytest

from estoc.agents import make_agent
from estoc.agents.encoding.encoder import Encoder
from estoc.agents.encoding.layout import FIRST_POSITIONAL, NEXT_PAGE, OBSERVATION_SIZE, SLOTS
from estoc.envs import ENCODING_VERSION, LAYOUT
from estoc.envs.actions import slot_name
from estoc.envs.observations import views
from estoc.rules import Battle, load_scenario
from estoc.rules.loading.library import RULESETS, catalog_of
from support.arenas import (
    arena,
    encoded,
    fighter,
    hide,
    named_rows,
    room,
    shown_options,
    take,
    turn_of,
)

HERE = Path(__file__).parent


def description():
    lines = [
        f"{name}: {block.rows} from {block.start}: {' '.join(block.features)}"
        for name, block in LAYOUT.items()
    ]
    for ruleset in RULESETS:
        names = {slot: slot_name(catalog_of(ruleset), slot) for slot in range(FIRST_POSITIONAL)}
        lines += [f"{ruleset} {n}: {name}" for n, name in names.items() if name != "Unused slot"]
    return lines


def test_slots_and_layout_are_those_of_this_version():
    """Trained weights depend on them: a change needs a new version, and a new record of it."""
    record = HERE / f"encoding_v{ENCODING_VERSION}.txt"
    assert description() == record.read_text("utf-8").splitlines()


def test_the_manual_names_every_feature():
    manual = (HERE.parents[1] / "docs" / "environments.md").read_text("utf-8")
    features = {feature for block in LAYOUT.values() for feature in block.features}
    missing = {feature for feature in features if f"`{feature}`" not in manual}
    assert missing == {f"signature_{position}" for position in range(1, 7)}  # given as a range


def by_slot(battle):
    return {int(row["slot"] * SLOTS): row for row in named_rows(battle, "options") if row["legal"]}


def has(row, **expected):
    assert {name: row[name] for name in expected} == pytest.approx(expected, abs=1 / 1024)


def test_creatures_are_described_from_the_actor_nearest_first():
    party = [fighter("Far", (5, 11), current_hp=55), fighter("Near", (1, 3), size=2)]
    foes = [fighter("Ogre", (5, 3), hp=300, initiative=16), fighter("Imp", (6, 3), hp=25)]
    battle = turn_of("Ogre", arena(party, foes))
    (actor,) = named_rows(battle, "actor")
    has(actor, present=1, dx=0, hp=0.75, health=1, active=1, main_actions=0.5, minor_actions=0)
    has(actor, reach=2 / 10, movement=10 / 18, initiative=0.5, reactions=0.25, exposed=0)
    near, far, *rest = named_rows(battle, "enemies")
    has(near, dx=-4 / 12, dy=0, distance=3 / 11, size=0.25, active=0, minor_actions=0.5)
    has(far, dx=0, dy=0.5, distance=0.5, hp=55 / 155, health=0.5)
    assert not any(any(row.values()) for row in rest)
    has(named_rows(battle, "allies")[0], dx=1 / 9, hp=0.2)
    own, other = named_rows(battle, "totals")
    has(own, standing=1 / 3, hp=325 / 725, health=1, unlisted=0)
    has(other, standing=1 / 3, down=0, hp=165 / 565, health=0.75)
    has(named_rows(battle, "fight")[0], round=1 / 6, clock=0, game_master=1, own_turn=1, goal=0)


def test_creatures_beyond_the_rows_are_summed():
    foes = [fighter(f"Imp {n}", (13 - n, 0), hp=100 - n) for n in range(12)]
    battle = turn_of("Alix", arena([fighter("Alix", (0, 0))], foes, room(14, 2)))
    distances = [row["distance"] for row in named_rows(battle, "enemies")]
    assert distances == pytest.approx([cells / (cells + 8) for cells in range(2, 10)], abs=1 / 1024)
    has(named_rows(battle, "totals")[1], standing=0.75, unlisted=0.5, unlisted_hp=394 / 794)


def test_objectives_show():
    goals = [{"reach": [6, 0]}, {"side": "foes", "survive": 3}, {"fell": "Ogre"}]
    scenario = arena([fighter("Alix", (0, 0))], [fighter("Ogre", (11, 11))], objectives=goals)
    battle = turn_of("Alix", scenario)
    has(named_rows(battle, "fight")[0], goal=7 / 15, own_survival=0, enemy_survival=0.25)
    has(named_rows(battle, "enemies")[0], vital=1)
    has(named_rows(battle, "actor")[0], vital=0)


def test_a_parry_shows_its_trigger_and_a_slot_for_each_payer():
    battle = turn_of("Ogre", arena([fighter("Alix", (0, 0), hp=60)], [fighter("Ogre", (1, 0))]))
    battle.script_dice([6])
    take(battle, verb="attack")
    while battle.decision.trigger != "damage_roll":
        battle.choose(0)
    (trigger,) = named_rows(battle, "trigger")
    has(trigger, reaction=1, turn=0, amount=6 / 21, lethality=0.1)
    signature = sum(int(trigger[f"signature_{bit}"]) << bit for bit in range(8))
    assert signature == zlib.crc32(b"damage_roll") % 256
    assert trigger["cause"] == (1 + zlib.crc32(b"attack") % 1023) / 1024
    has(named_rows(battle, "enemies")[0], source=1, target=0)
    has(named_rows(battle, "actor")[0], source=0, target=1)

    rows, catalog = by_slot(battle), catalog_of("cardenveil")
    by_name = {slot_name(catalog, slot): rows[slot] for slot in shown_options(battle)}
    assert set(by_name) == {"Pass", "Parry (reaction)", "Parry (bonus action)", "Parry (action)"}
    has(by_name["Pass"], legal=1, defend=0, **{"pass": 1})
    has(by_name["Parry (reaction)"], legal=1, defend=1, payer=0.25, damage=0)
    has(by_name["Parry (action)"], payer=0.75, healing=by_name["Parry (reaction)"]["healing"])
    assert by_name["Parry (action)"]["healing"] > 0


def test_targets_and_destinations_are_described():
    party = [fighter("A", (4, 5), current_hp=11), fighter("B", (5, 7))]
    battle = turn_of("Ogre", arena(party, [fighter("Ogre", (5, 5), weapons=["dague"])]))
    aiming = battle.clone()
    take(aiming, verb="attack")
    first, second = (by_slot(aiming)[FIRST_POSITIONAL + place] for place in (0, 1))
    has(first, attack=1, chance=0.75, dx=-1 / 9, dy=0, distance=1 / 9, health=0.1)  # d4: 1 misses
    has(second, dx=0, dy=0.2, distance=0.2, health=1)

    take(battle, verb="move")
    slot = next(slot for slot, option in shown_options(battle).items() if option.cell == (11, 0))
    row = by_slot(battle)[slot]
    has(row, move=1, provoked=0.5, enemies=0, dx=6 / 14, dy=-5 / 13, distance=7 / 15)


def test_options_are_named_and_point_at_their_subject():
    party = [fighter("A", (5, 7)), fighter("B", (4, 5), current_hp=2)]
    battle = turn_of("Ogre", arena(party, [fighter("Ogre", (5, 5), weapons=["dague"])]))
    take(battle, verb="attack")
    far, near = (by_slot(battle)[FIRST_POSITIONAL + place] for place in (0, 1))
    assert (near["subject"], far["subject"]) == (7 / 16, 8 / 16)
    assert near["verb"] == far["verb"] == (1 + zlib.crc32(b"attack") % 1023) / 1024
    blow = (2 + 3 + 4 + 2.5 * 4 / 3) / 3  # a d4 that lands, and is rolled again on each 4
    assert near["lethality"] == pytest.approx(blow / (blow + 2), abs=0.002)
    has(far, lethality=blow / (blow + 110))


def test_danger_is_that_of_the_enemies_who_could_reach_a_cell():
    party = [fighter("Near", (4, 0)), fighter("Far", (29, 0))]
    foes = [fighter("Ogre", (5, 0)), fighter("Imp", (8, 0))]
    scenario = arena(party, foes, room(30, 1))
    blow = scenario.creatures[0].rating.melee
    battle = turn_of("Ogre", scenario)
    (here,) = named_rows(battle, "fight")
    has(here, in_range=1 / 3, engaged=blow / (blow + 15), danger=blow / (blow + 30), ally=3 / 11)
    take(battle, verb="move")
    slot = next(slot for slot, option in shown_options(battle).items() if option.cell == (15, 0))
    has(by_slot(battle)[slot], engaged=0, danger=blow / (blow + 30), ally=7 / 15, hazard=0)


def test_a_hidden_enemy_stays_where_it_was_last_seen():
    rows = ["....#....", "....#....", "....#...."]
    battle = turn_of("Lurker", arena([fighter("Lurker", (6, 0))], [fighter("Ogre", (0, 0))], rows))
    hide(battle)
    take(battle, verb="move")
    take(battle, cell=(8, 2))
    while battle.decision.side != "foes":
        battle.choose(0)
    assert battle.roster()["Lurker"].at == (8, 2)
    has(named_rows(battle, "enemies")[0], hidden=1, dx=6 / 14, dy=0)


def test_only_its_own_side_knows_an_untried_resistance():
    scenario = arena([fighter("Alix", (0, 0))], [fighter("Ogre", (9, 9), resistances=["fire"])])
    has(named_rows(turn_of("Ogre", scenario), "actor")[0], resistances=0.25)
    has(named_rows(turn_of("Alix", scenario), "enemies")[0], resistances=0)


@pytest.mark.parametrize("full", [False, True])
def test_a_reused_encoder_keeps_nothing_of_earlier_decisions(full):
    reused, agent = Encoder(full), make_agent("random", 2)
    values, mask = views(reused)
    for name in ("skirmish", "dragon-lair", "duel"):
        battle = Battle(load_scenario(name), seed=2)
        while battle.decision is not None and battle.decisions < 150:
            reused.encode(battle, battle.decision)
            fresh_values, fresh_mask = views(encoded(battle, full))
            assert np.array_equal(values, fresh_values)
            assert np.array_equal(mask, fresh_mask)
            battle.choose(agent.choose(battle))
    assert (len(values), len(mask)) == (OBSERVATION_SIZE, SLOTS)


def test_pages_wrap_and_then_close():
    battle = turn_of(
        "Ogre", arena([fighter("A", (0, 0))], [fighter("Ogre", (19, 19))], room(30, 30))
    )
    take(battle, verb="move")
    assert len(battle.decision.options) == 21 * 21 - 1  # seven pages of 63
    pages = [encoded(battle, True, turns) for turns in range(14)]
    assert [page.options[FIRST_POSITIONAL] for page in pages] == list(range(0, 440, 63)) * 2
    assert [page.mask[NEXT_PAGE] for page in pages] == [1] * 13 + [0]
    assert not encoded(battle).mask[NEXT_PAGE]
