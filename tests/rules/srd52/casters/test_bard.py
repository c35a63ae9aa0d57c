"""The bard. A sword hits armour class 10 on a 5."""

import pytest

from support.d20_table import monster

from ..characters.built import sheet_of
from .casting import caster, curse, friend, scene

USES = "bardic inspiration"
BESIDE = {"at": (6, 5)}


def inspired(level=1):
    table = scene(caster("bard", level), friend(at=(8, 5)))
    return table.use("Bardic Inspiration", target="Friend").until("Friend")


@pytest.mark.parametrize(("level", "sides"), [(1, 6), (5, 8), (10, 10), (15, 12)])
def test_bardic_inspiration_turns_a_miss_and_is_spent(level, sides):
    table = inspired(level).do("attack", dice=[2]).do("bardic_inspiration", dice=[3, 4]).settle()
    assert table.last("roll", "bardic_inspiration").sides == sides
    assert (table.taken(), table["Friend"].effects, table.spent(USES)) == (7, (), 1)


def test_bardic_inspiration_is_kept_on_a_hit_and_on_a_natural_one():
    for dice in ([5, 1], [1]):
        table = inspired().do("attack", dice=dice)
        assert table.declined() == set()
        assert table["Friend"].effects == ("bardic_inspiration",)


def test_bardic_inspiration_goes_to_another_and_one_die_at_a_time():
    table = inspired().next_round("Hero")
    assert not table.offers("power", item="Bardic Inspiration")


def test_the_tactician_inspires():
    assert "Bardic Inspiration" in scene(caster("bard", 3), friend()).play_turn()


def test_expertise_jack_of_all_trades_and_bonus_proficiencies():
    stats = dict.fromkeys(("str", "dex", "con", "int", "wis"), 10)
    skills = sheet_of("bard", 9, stats=stats, background="sage").skills
    assert (skills["perception"], skills["stealth"], skills["acrobatics"]) == (8, 8, 8)
    assert (skills["medicine"], skills["survival"]) == (4, 2)


def test_cutting_words_turns_a_hit_into_a_miss():
    table = scene(caster("bard", 3, ac=10), foe=BESIDE).until("Foe").do("attack", dice=[7])
    assert table.advice().item == "Cutting Words"
    table.use("Cutting Words", 3).settle()
    assert (table.taken("Hero"), table.spent(USES), table.field("Hero", "reactions")) == (0, 1, 0)


def test_cutting_words_lessens_the_damage_of_a_hit():
    table = scene(caster("bard", 3, ac=10), foe=BESIDE).until("Foe").do("attack", dice=[19, 6])
    assert table.advice().verb == "pass"
    assert table.do("cutting_words", dice=[4]).taken("Hero") == 5


def test_cutting_words_lessens_an_area_for_all():
    foe = curse({"damage": "2d6 fire"}, area="sphere 10 ft")
    table = scene(caster("bard", 3), friend(), foe=foe).until("Foe")
    table.use("Curse", 6, 6, cell=(4, 5)).do("cutting_words", dice=[5])
    assert (table.taken("Hero"), table.taken("Friend")) == (7, 7)


def test_cutting_words_needs_sight():
    bard = caster("bard", 3, ac=10, conditions=["blinded"])
    table = scene(bard, foe=BESIDE).until("Foe").do("attack", dice=[7, 7, 1])
    assert table.declined() == set()


def test_font_of_inspiration():
    table = scene(caster("bard", 5), friend()).use("Bardic Inspiration")
    table.use("Font of Inspiration")
    assert (table.spent(USES), table.spent("slots_1")) == (0, 1)
    assert table.offers("power", item="Thunderwave") or table.offers("power", item="Shatter")


@pytest.mark.parametrize(("condition", "offered"), [("frightened", True), ("poisoned", False)])
def test_countercharm(condition, offered):
    foe = curse({"save": "wis", "dc": 15, "failure": {"inflict": condition}})
    table = (
        scene(caster("bard", 7), friend(), foe=foe).until("Foe").use("Curse", 3, target="Friend")
    )
    assert bool(table.offers("power", item="Countercharm")) == offered
    if offered:
        assert table.use("Countercharm", 2, 15)["Friend"].effects == ()


def test_magical_discoveries_and_magical_secrets():
    def names(level, **keys):
        return {power.name for power in sheet_of("bard", level, **keys).powers}

    assert {"Fireball", "Counterspell"} <= names(6)
    assert {"Guiding Bolt", "Shield"} <= names(6, choices=["guiding bolt", "shield"])
    assert "Cone of Cold" in names(10) - names(9)


@pytest.mark.parametrize(("die", "spent"), [(1, 0), (9, 1)])
def test_peerless_skill_is_spent_only_if_it_succeeds(die, spent):
    table = scene(caster("bard", 14), foe={"at": (6, 5), "ac": 15})
    table.do("attack", item="Dagger", dice=[2]).use("Peerless Skill", die, *[4] * spent).settle()
    assert (table.spent(USES), table.taken()) == (spent, 4 * spent)


@pytest.mark.parametrize(("before", "after"), [(4, 2), (3, 2), (1, 1)])
def test_superior_inspiration(before, after):
    assert scene(caster("bard", 18, spent={USES: before})).spent(USES) == after


def test_words_of_creation_reach_a_second_creature_within_ten_feet():
    foes = [monster("Near", (11, 5), hp=90), monster("Far", (12, 5), hp=90)]
    table = scene(caster("bard", 20), foe={"hp": 90}, foes=foes).use(
        "Power Word Kill", target="Foe"
    )
    assert [table[name].status for name in ("Foe", "Far")] == ["dead", "standing"]
    if table["Near"].status != "dead":
        assert [option.target for option in table.decision.options[1:]] == ["Near"]
        table.do("power", target="Near")
    assert table["Near"].status == "dead"
