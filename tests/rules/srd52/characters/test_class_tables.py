"""Hit points, attacks and slots at all twenty levels."""

import pytest

from .built import sheet_of

LEVELS = range(1, 21)
HIT_DICE = {"barbarian": 12, "fighter": 10, "paladin": 10, "ranger": 10, "sorcerer": 6, "wizard": 6}
CLASSES = [*HIT_DICE, "bard", "cleric", "druid", "monk", "rogue", "warlock"]
FULL = [
    "2",
    "3",
    "42",
    "43",
    "432",
    "433",
    "4331",
    "4332",
    "43331",
    "43332",
    "433321",
    "433321",
    "4333211",
    "4333211",
    "43332111",
    "43332111",
    "433321111",
    "433331111",
    "433332111",
    "433332211",
]
HALF = [
    "2",
    "2",
    "3",
    "3",
    "42",
    "42",
    "43",
    "43",
    "432",
    "432",
    "433",
    "433",
    "4331",
    "4331",
    "4332",
    "4332",
    "43331",
    "43331",
    "43332",
    "43332",
]
PACT = [
    "1",
    "2",
    "02",
    "02",
    "002",
    "002",
    "0002",
    "0002",
    "00002",
    "00002",
    "00003",
    "00003",
    "00003",
    "00003",
    "00003",
    "00003",
    "00004",
    "00004",
    "00004",
    "00004",
]
SLOTS = dict.fromkeys(["bard", "cleric", "druid", "sorcerer", "wizard"], FULL)
SLOTS |= {"paladin": HALF, "ranger": HALF, "warlock": PACT}
MORE_ATTACKS = dict.fromkeys(["barbarian", "monk", "paladin", "ranger"], (5,))
MORE_ATTACKS["fighter"] = (5, 11, 20)


def slots(sheet):
    return "".join(str(sheet.pools.get(f"slots_{level}", 0)) for level in range(1, 10)).rstrip("0")


@pytest.mark.parametrize("kind", CLASSES)
def test_hit_points_attacks_and_slots_at_every_level(kind):
    die = HIT_DICE.get(kind, 8)
    for level in LEVELS:
        sheet = sheet_of(kind, level, stats={"con": 14})
        resilience = level if kind == "sorcerer" and level >= 3 else 0
        assert sheet.max_hp == die + (level - 1) * (die // 2 + 1) + 2 * level + resilience, level
        assert slots(sheet) == SLOTS.get(kind, [""] * 20)[level - 1], level
        attacks = 1 + sum(level >= start for start in MORE_ATTACKS.get(kind, ()))
        plain = [r for r in sheet.routines if all(0 in swing.weapons for swing in r.swings)]
        assert max([1, *(len(r.swings) for r in plain)]) == attacks, level


@pytest.mark.parametrize(
    ("classes", "expected"),
    [
        ("ranger 4 / sorcerer 3", "432"),  # the book's own example
        ("paladin 1 / ranger 1", "3"),
        ("fighter 5 / wizard 3", "42"),
        ("paladin 6 / warlock 3", "44"),
    ],
)
def test_multiclass_slots(classes, expected):
    assert slots(sheet_of(classes)) == expected


def test_a_multiclass_has_its_first_class_whole_and_the_others_in_part():
    sheet = sheet_of("wizard 3 / fighter 2", stats=[10, 14, 12, 16, 10, 8])
    assert sheet.level == 5
    assert sheet.max_hp == 6 + 2 * 4 + 2 * 6 + 5
    assert sheet.saves == [0, 2, 1, 3 + 3, 0 + 3, -1]
    assert sheet.built["items"] == ["Breastplate"]  # medium armour, and not heavy


def test_extra_attack_does_not_add_up():
    assert len(sheet_of("fighter 5 / paladin 5").routines[0].swings) == 2


def test_a_multiclass_prepares_by_each_class_and_casts_with_its_ability():
    sheet = sheet_of("wizard 4 / cleric 1", stats={"int": 18, "wis": 14})
    assert max(power.level for power in sheet.powers) == 2
    dcs = {
        p.name: p.outcomes[0].dc for p in sheet.powers if p.name in ("Sacred Flame", "Acid Splash")
    }
    assert dcs == {"Sacred Flame": 8 + 3 + 2, "Acid Splash": 8 + 3 + 4}
