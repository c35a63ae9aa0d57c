"""An SRD 3.5 limit counts wherever it is written, and in whatever words."""

import pytest

from support.foreign_files import gaps
from support.third_blocks import lurker

CONE = "20-foot cone, damage 4d6 acid, Reflex DC 14 half."
BREATH = f"Breath Weapon (Su): {CONE}"


def breather(prose, row="Breath weapon"):
    return lurker(prose, Special_Attacks=row)


@pytest.mark.parametrize(
    "prose",
    [
        f"Breath Weapon (Su): A lurker holds bile for one gout. {CONE}",
        f"Breath Weapon (Su): A cornered lurker spews bile. {CONE}",
        f"Its breath takes an hour to come back.\n{BREATH}",
        f"{BREATH}\nRecharge: 5-6",
        f"{BREATH}\nSkills: +4 on Hide checks.\nA lurker has enough bile for two breaths.",
    ],
)
def test_a_limit_that_is_not_understood_costs_the_power(prose):
    assert "powers" in breather(BREATH).data
    creature = breather(prose)
    assert "powers" not in creature.data
    assert gaps(creature)["Breath weapon"].missing == "all of it"


@pytest.mark.parametrize(
    ("prose", "row"),
    [
        (BREATH, "Breath weapon, twice per day"),
        (BREATH, "Breath weapon twice per day"),
        (BREATH, "2/day breath weapon"),
        (f"Breath Weapon (Su, 2/day): {CONE}", "Breath weapon"),
        (f"Breath Weapon (Su) (2/day): {CONE}", "Breath weapon"),
    ],
)
def test_a_limit_beside_its_name(prose, row):
    assert breather(prose, row).data["powers"][0]["uses"] == 2


def test_a_minute_is_ten_rounds():
    (power,) = breather(f"Breath Weapon (Su): Once per minute, {CONE}").data["powers"]
    assert {"wait": "10"} in power["tags"]


@pytest.mark.parametrize(
    ("prose", "row"),
    [
        ("", "Regeneration 3, only in water"),
        ("A lurker regenerates only when it is wet.", "Regeneration 3"),
        ("Dry Skin (Ex): On land a lurker loses its regeneration.", "Regeneration 3"),
    ],
)
def test_a_quality_that_lapses_is_left_out(prose, row):
    assert "regeneration" not in lurker(prose, Special_Qualities=row).data["traits"]


def test_what_a_variant_lacks_takes_nothing_from_the_creature():
    prose = "Combat\nIt bites.\nSea Cousins\nThey regenerate only in brine, unlike the lurker."
    assert lurker(prose, Special_Qualities="Regeneration 3").data["traits"]["regeneration"] == 3


@pytest.mark.parametrize(
    "ending", ["(3d6, 1/day)", "(3d6, Reflex DC 13 half)", "(3d6) on a charge", "(3d6) (one go)"]
)
def test_an_attack_with_a_limit_or_a_save_is_left_out(ending):
    row = f"Bite +4 melee (1d6) or sting +4 melee {ending}"
    creature = lurker(Attack=row, Full_Attack=row)
    assert [each["name"] for each in creature.data["attacks"]] == ["Bite"]
    assert gaps(creature)["Sting"].missing == "all of it"


def test_spells_that_share_their_uses_are_left_out():
    prose = "Spell-Like Abilities: At will—fireball, 4 charges in all. Caster level 5th."
    assert "spells" not in breather(prose, "Spell-like abilities").data
