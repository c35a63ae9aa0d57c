import re
from pathlib import Path

import pytest

from estoc.app.log.telling import Narrator
from estoc.rules import Event
from estoc.rules.loading.library import catalog_of
from estoc.rules.naming import Names, rule_names
from support.races import scene

NARRATOR = Narrator(Names(rule_names(catalog_of("cardenveil")), "cardenveil"))
SWING = Event("attack", "longsword", "Alix", "Bandit", dice=(2, 7, 5), sides=8, kept=7)
BLOW = Event("damage", "fire", "Alix", "Bandit", 6, kept=6, against=34)
SAVE = Event("check", "fireball", "Alix", None, 9, "Acrobatics", (9,), 20, 9)
LINES = [
    (
        SWING._replace(
            amount=9,
            success=True,
            modifiers=(("strength", 3), ("fatigue", -1), ("versatile", 0)),
            advantage=(("feint", 1),),
        ),
        (
            "Alix attacks Bandit with Longsword: 3d8 [2, 7, 5] {advantage: Feint +1} keeps 7"
            " + 3 Strength - 1 Fatigue <Versatile> = 9: hit"
        ),
    ),
    (
        SWING._replace(dice=(1,), kept=1, success=False, detail="Old Faithful"),
        "Alix attacks Bandit with Old Faithful: 1d8 [1]: miss",
    ),
    (
        SAVE._replace(against=12, success=False),
        "Alix rolls Acrobatics for Fireball: 1d20 [9] = 9, needing 12: failure",
    ),
    (SAVE, "Alix rolls Acrobatics for Fireball: 1d20 [9] = 9"),
    (
        Event("roll", "critical", "Alix", amount=4, dice=(4,), sides=8, kept=4),
        "Alix rolls for Critical: 1d8 [4] = 4",
    ),
    (
        Event("parry", "parry", "Alix", "Bandit", 5, "Club", modifiers=(("club", 2), ("x_y", 3))),
        "Alix parries Bandit with Club: 2 Club + 3 X y = 5",
    ),
    (BLOW, "Bandit takes 6 fire damage: 34 hp left"),
    (
        BLOW._replace(kept=11, modifiers=(("parry", -5),)),
        "Bandit takes 6 fire damage (11 - 5 Parry): 34 hp left",
    ),
    (Event("heal", "", "Ode", "Alix", 7, against=8), "Alix regains 7 hp from Ode: 8 hp now"),
    (Event("round", amount=3), "Round 3"),
    (Event("phase", "some_phase"), "-- Some phase --"),
    (Event("turn", actor="Alix"), "Alix's turn"),
    (Event("declare", "jab", "Alix", "Ode", detail="Club"), "Alix declares Jab (Club) on Ode"),
    (Event("react", "hop", "Alix", cells=((1, 2),)), "Alix reacts with Hop at [1, 2]"),
    (Event("pay", "", "Alix", amount=1, detail="bonus_action"), "Alix spends 1 bonus action"),
    (Event("cancel", "jab", "Alix"), "Alix cannot carry out Jab"),
    (Event("effect", "prone", "Ode", "Alix"), "Prone starts on Alix, from Ode"),
    (Event("effect_end", "fog", cells=((4, 2),)), "Fog ends on [4, 2]"),
    (
        Event("area", "cone", cells=((4, 2), (3, 3), (5, 3))),
        "Cone covers 3 cells between [3, 2] and [5, 3]",
    ),
    (Event("move", "", "Alix", cells=((1, 1), (2, 1))), "Alix moves 2 cells to [2, 1]"),
    (Event("status", "", "Alix", detail="down"), "Alix falls"),
    (
        Event("attack", "axe", "Ode", "Alix", 9, dice=(9,), sides=20, kept=9, against=14),
        "Ode attacks Alix with Axe: 1d20 [9] = 9 against 14: miss",
    ),
    (Event("damage", "", "Ode", "Alix", 3, against=7), "Alix takes 3 damage: 7 hp left"),
    (
        Event("note", "defence", "Alix", amount=11, modifiers=(("mail", 16), ("shock", -5))),
        "Defence: Alix, 16 Mail - 5 Shock = 11",
    ),
    (Event("note", "dying", "Alix", amount=2), "Dying: Alix, 2"),
    (Event("note", "fatigue", "Alix", amount=2), "Alix reaches fatigue level 2"),
    (Event("note", "regain", "Alix", None, 1, "bonus_action"), "Alix regains 1 bonus action"),
    (
        Event("end", detail="round_limit", round=50),
        "Drawn in round 50: the round limit was reached.",
    ),
]


def line(event):
    return NARRATOR.line(event)


@pytest.mark.parametrize(("event", "expected"), LINES, ids=[event.kind for event, _ in LINES])
def test_an_event_reads_as_english(event, expected):
    assert line(event).strip() == expected


def test_every_documented_kind_of_event_has_its_wording():
    source = (Path(__file__).parents[2] / "rules/kernel/state/events.py").read_text("utf-8")
    rows = re.findall(r"^\| ([a-z_, ]+) \|", source, flags=re.MULTILINE)[1:]
    kinds = {kind for row in rows for kind in row.split(", ")}
    assert kinds <= {name.removeprefix("tell_") for name in vars(Narrator) if "tell_" in name}


def test_a_kind_from_a_plugin_is_still_told():
    event = Event("omen", actor="Alix", amount=5, dice=(5,), sides=6, kept=5)
    assert line(event).strip() == "Omen: Alix, 1d6 [5] = 5"


def test_deeper_reactions_are_indented_further():
    margins = [len(line(BLOW._replace(depth=depth))) - len(line(BLOW)) for depth in range(3)]
    assert margins == [0, 4, 8]


def test_a_payment_joins_its_declaration_and_no_other_line():
    jab, payment = Event("declare", "jab", "Alix"), Event("pay", "", "Alix", None, 1, "action")
    lines = NARRATOR.lines([jab, payment, BLOW, payment])
    assert lines[0].strip() == "Alix declares Jab, spending 1 action"
    assert lines[2].strip() == "Alix spends 1 action"


@pytest.mark.parametrize(
    ("note", "line"),
    [
        (("aasimar", "Alix"), "Aasimar: Alix's token brings a heart"),
        (("illithid", "Alix", "Bo", 4), "Illithid: Alix adds 4 to Bo's ability"),
        (("illithid", "Alix", "Bo"), "Illithid: Alix also gives Bo advantage"),
        (("halfling", "Alix", None, 0, "reroll"), "Halfling: Alix rolls again"),
        (("inept", "Alix"), "Alix has the flaw Inept"),
    ],
)
def test_a_race_or_a_flaw_says_what_it_does(note, line):
    assert NARRATOR.tell(Event("note", *note)) == line


def test_a_trigger_added_to_a_race_is_not_told_as_its_gift():
    trigger = {"cost": "action", "effects": {"modifiers": {"armour": 1}, "turns": 1}}
    race = {"from": "troll", "triggers": trigger}
    table = scene(race=race).until("Hero").do("ability").settle()
    assert "token" not in NARRATOR.tell(table.last("note", "troll"))
