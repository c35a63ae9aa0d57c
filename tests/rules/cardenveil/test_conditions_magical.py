"""« Altérations magiques » [25]."""

import pytest

from support.powers import cast, harm, has, knowing, power, scene, strike, under, verbs

PHYSICAL = ["bludgeoning", "slashing", "piercing"]
ELEMENTS = ["fire", "ice", "water", "lightning", "toxic"]
MAGICAL = ["psychic", "necrotic", "radiant", "force", "arcane"]
BOLT = power({"damage": "raw arcane"})


def hexed(stat, **sheet):
    return {"conditions": [{"condition": "hexed", "stat": stat, "turns": "fight"}], **sheet}


def test_silenced():
    spells = [
        power({"damage": "5 fire"}, name="Chant", verbal=True),
        power({"damage": "5 fire"}, name="Gesture", verbal=False),
    ]
    table = scene(under("silenced", abilities=spells))
    assert [option.item for option in table.offers("ability")] == ["Gesture"]


def test_silenced_cannot_taunt():
    assert "taunt" in verbs(scene())
    assert "taunt" not in verbs(scene(under("silenced")))


def test_silenced_in_mid_spell_loses_it():
    hush = power({"inflict": "silenced"}, use="reaction", when="enemy_casts")
    table = scene(knowing(power({"damage": "5 fire"}, verbal=True)), knowing(hush))
    table.do("ability").do("reaction_ability").settle()
    assert harm(table) == 0


@pytest.mark.parametrize("verb", ["attack", "ability"])
@pytest.mark.parametrize("condition", ["cursed", "disoriented"])
def test_condition_hampers_attacks_and_abilities(condition, verb):
    assert harm(cast(scene(under(condition, abilities=[BOLT])), 5, 2, 4, verb=verb)) == 2


def test_cursed_saves_at_disadvantage():
    table = scene(knowing(power({"damage": "7 arcane"}, save="arcana")), under("cursed"))
    assert harm(cast(table, 20, 9)) == 7


def test_cursed_rolls_initiative_at_disadvantage():
    table = scene(under("cursed"), first="Foe").do("dodge").do("intervention", dice=[20, 10])
    assert (table.last("check").amount, table.last("check").success) == (10, False)


def test_disoriented_saves_as_usual():
    table = scene(knowing(power({"damage": "7 arcane"}, save="arcana")), under("disoriented"))
    assert harm(cast(table, 10)) == 0


@pytest.mark.parametrize("kind", PHYSICAL + ELEMENTS + MAGICAL)
@pytest.mark.parametrize(
    ("condition", "doubled"),
    [
        pytest.param("vulnerable_physical", PHYSICAL, id="vulnerable_physical"),
        pytest.param("vulnerable_magical", [*ELEMENTS, "psychic"], id="vulnerable_magical"),
    ],
)
def test_condition_doubles_damage(condition, doubled, kind):
    table = scene(knowing(power({"damage": f"7 {kind}"})), under(condition))
    assert harm(cast(table)) == (14 if kind in doubled else 7)


def test_vulnerable_physical_doubles_what_armour_leaves():
    table = scene(foe=under("vulnerable_physical", armour=2))
    assert harm(strike(table, 7)) == (7 - 2) * 2


def test_dispelled():
    table = scene(knowing(power({"inflict": "dispelled"})), under("dodging", "exposed"))
    assert cast(table)["Foe"].effects == ("exposed",)


def test_dispelled_cancels_only_the_effect_that_the_caster_picks():
    blade = power({"enchant": "3 fire", "turns": 3})
    foe = under("dodging", abilities=[blade])
    table = cast(scene(knowing(power({"inflict": "dispelled"})), foe, first="Foe"))
    table.skip().until("Hero").do("ability")
    assert table.decision.actor == "Hero"
    table.do("dispel", item="Enchanted").settle()
    assert has(table, "Foe", "dodging")
    assert not has(table, "Foe", "enchanted")


@pytest.mark.parametrize(("stat", "verb"), [("strength", "attack"), ("spirit", "ability")])
def test_hexed(stat, verb):
    assert harm(cast(scene(hexed(stat, abilities=[BOLT])), 5, 2, 4, verb=verb)) == 2


@pytest.mark.parametrize("verb", ["attack", "ability"])
def test_hexed_leaves_other_characteristics_alone(verb):
    assert harm(cast(scene(hexed("social", abilities=[BOLT])), 5, verb=verb)) == 5


@pytest.mark.parametrize(
    ("stat", "skill"),
    [
        ("strength", "resilience"),
        ("agility", "acrobatics"),
        ("spirit", "arcana"),
        ("social", "insight"),
    ],
)
def test_hexed_saves_at_disadvantage(stat, skill):
    table = scene(knowing(power({"damage": "7 arcane"}, save=skill)), hexed(stat))
    assert harm(cast(table, 20, 9)) == 7
