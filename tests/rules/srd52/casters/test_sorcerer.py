"""The sorcerer and Metamagic. Its save DC is 14 up to level 4, and 15 up to level 8."""

import pytest

from support.d20_table import monster

from ..characters.built import sheet_of
from .casting import caster, curse, friend, scene

POINTS = "sorcery points"
SPELLS = [
    "fire-bolt",
    "sorcerous-burst",
    "shocking-grasp",
    "hold-person",
    "fireball",
    "scorching-ray",
]
PERSON = {"type": "humanoid"}
FAR = {"at": (15, 5)}


def sorcerer(level, *choices, **keys):
    """Its other option is one that asks nothing."""
    spells = SPELLS if level >= 5 else SPELLS[:4]
    idle = [
        each
        for each in ("distant", "subtle", "twinned", "extended", "careful", "heightened")
        if each not in choices
    ]
    count = 6 if level >= 17 else 4 if level >= 10 else 2
    chosen = [*choices, *idle][:count] if level > 1 else []
    return caster("sorcerer", level, **{"choices": chosen, "spells": spells} | keys)


def test_innate_sorcery():
    table = scene(sorcerer(3), foe=PERSON).use("Innate Sorcery")
    assert "paralyzed" in table.use("Hold Person", 14)["Foe"].effects
    table = scene(sorcerer(3)).use("Innate Sorcery").use("Fire Bolt", 1, 10, 5)
    assert (table.edges(), table.taken()) == ({"innate_sorcery": 1}, 5)


def test_innate_sorcery_is_for_sorcerer_spells_only():
    both = caster("sorcerer", 2, **{"class": "sorcerer 1 / warlock 1"})
    assert scene(both).use("Innate Sorcery").use("Eldritch Blast", 1).edges() == {}


@pytest.mark.parametrize(
    ("level", "slot", "cost"), [(2, 1, 2), (3, 2, 3), (5, 3, 5), (7, 4, 6), (9, 5, 7)]
)
def test_font_of_magic(level, slot, cost):
    table = scene(sorcerer(level, spells=["fire-bolt", "shield"]))
    assert not table.offers("power", item=f"Font of Magic (level {slot + 1} slot)")
    table.use(f"Font of Magic (level {slot} slot)")
    assert (table.spent(POINTS), table.spent(f"slots_{slot}")) == (cost, -1)
    table.use("Font of Magic (Sorcery Points)", slot=slot)
    assert (table.spent(POINTS), table.spent(f"slots_{slot}")) == (cost - slot, 0)


def test_draconic_resilience():
    sheet = sheet_of("sorcerer", 4, stats={"dex": 14, "con": 10, "cha": 18})
    assert (sheet.max_hp, sheet.armour_class) == (6 + 3 * 4 + 4, 16)


def test_elemental_affinity_adds_to_one_roll_and_resists():
    table = scene(sorcerer(6), foe=curse({"damage": "10 fire"}))
    assert table.use("Scorching Ray", 1, 15, 1, 1, 15, 1, 1, slot=2).taken() == 2 + 4 + 2
    assert table.until("Foe").use("Curse").taken("Hero") == 5
    assert scene(sorcerer(6)).use("Sorcerous Burst", 15, 1, 1, manner="cold").taken() == 2


def test_careful_spell():
    table = scene(sorcerer(5, "careful"), friend(at=(14, 5)), foe=FAR)
    table.use("Fireball", 1, *[2] * 8, manner="careful spell", cell=(15, 5))
    assert (table.taken(), table.taken("Friend"), table.spent(POINTS)) == (16, 0, 1)


def test_distant_spell():
    table = scene(sorcerer(3, "distant"))
    assert table.use("Shocking Grasp", 15, 4).taken() == 4
    assert table.spent(POINTS) == 1
    assert not scene(sorcerer(3, "distant"), foe={"at": (12, 5)}).offers(
        "power", item="Shocking Grasp"
    )


def test_empowered_spell_rerolls_the_lowest_dice():
    table = scene(sorcerer(5, "empowered"), foe=FAR).use(
        "Fireball", 1, 1, 1, 1, 2, 3, 6, 6, 6, cell=(15, 5)
    )
    assert table.advice().verb == "empowered_spell"
    assert table.do("empowered_spell", dice=[5, 5, 5, 1]).taken() == 16 + 3 + 18
    assert table.last("note", "empowered_spell").detail == "instead of 1 + 1 + 1 + 2"
    assert table.spent(POINTS) == 1


def test_extended_spell():
    foe = curse({"damage": "2 cold"})
    table = scene(sorcerer(3, "extended", spells=["blur"]), foe=foe).use(
        "Blur", manner="extended spell"
    )
    table.until("Foe").use("Curse", 1, 15)
    assert table.edges("check") == {"extended_spell": 1}
    for _ in range(19):
        table.next_round("Hero")
    assert "concentration" in table["Hero"].effects
    assert table.next_round("Hero")["Hero"].effects == ()


def test_heightened_spell_weighs_on_every_save_of_one_target():
    table = scene(sorcerer(3, "heightened"), foe=PERSON).use(
        "Hold Person", 20, 1, manner="heightened spell"
    )
    assert ("paralyzed" in table["Foe"].effects, table.spent(POINTS)) == (True, 2)
    assert "paralyzed" in table.next_round("Hero", dice=[20, 1])["Foe"].effects


def test_heightened_is_only_one_creature_in_an_area():
    table = scene(sorcerer(5, "heightened"), foe=FAR, foes=[monster("Other", (16, 5))])
    table.use("Fireball", manner="heightened spell", cell=(15, 5))
    table.do("heightened_spell", target="Other", dice=[20, *[1] * 8, 20, 1])
    assert (table.taken(), table.taken("Other")) == (4, 8)


def test_quickened_spell_leaves_only_cantrips():
    table = scene(sorcerer(5, "quickened"), foe=FAR).use("Fire Bolt", 1, payer="bonus_action")
    assert table.spent(POINTS) == 2
    assert table.offers("power", item="Fire Bolt", payer="action")
    assert not table.offers("power", item="Fireball")
    table = scene(sorcerer(5, "quickened"), foe=FAR).use("Fireball", *[1] * 9, cell=(15, 5))
    assert not table.offers("power", item="Fire Bolt")


def test_seeking_spell():
    table = scene(sorcerer(3, "seeking")).use("Fire Bolt", 1).do("seeking_spell", dice=[15, 7])
    assert (table.taken(), table.spent(POINTS)) == (7, 1)


@pytest.mark.parametrize(("manner", "asked"), [("", True), ("subtle spell", False)])
def test_subtle_spell_cannot_be_countered(manner, asked):
    foe = {"spells": ["counterspell"], "spellcasting": {"ability": "int", "slots": [0, 0, 1]}}
    table = scene(sorcerer(3, "subtle"), foe=foe).use("Fire Bolt", 1, manner=manner)
    assert (table.decision.actor == "Foe") == asked


def test_transmuted_spell():
    table = scene(sorcerer(3, "transmuted")).use(
        "Fire Bolt", 15, 7, manner="transmuted spell, acid"
    )
    assert (table.last("damage").rule, table.spent(POINTS)) == ("acid", 1)


def test_twinned_spell():
    table = scene(sorcerer(3, "twinned"), foe=PERSON, foes=[monster("Other", (9, 7), **PERSON)])
    table.use("Hold Person", 1, manner="twinned spell", target="Foe").do(
        "power", target="Other", dice=[1]
    )
    assert "paralyzed" in set(table["Foe"].effects) & set(table["Other"].effects)
    assert (table.spent(POINTS), table.spent("slots_2")) == (1, 1)


def test_sorcery_incarnate():
    table = scene(sorcerer(7, "subtle", "distant", spent={"innate sorcery": 2}))
    both = "distant spell, subtle spell"
    assert both not in table.manners("Fire Bolt")
    table.use("Innate Sorcery (Sorcery Points)").use("Fire Bolt", 1, 1, manner=both)
    assert table.spent(POINTS) == 4


def test_arcane_apotheosis():
    table = scene(sorcerer(20, "quickened", "subtle")).use("Innate Sorcery").next_round("Hero")
    assert table.use("Fire Bolt", 1, 1, payer="bonus_action").spent(POINTS) == 0
    assert table.use("Fire Bolt", 1, 1, manner="subtle spell").spent(POINTS) == 1


def test_dragon_wings():
    table = scene(sorcerer(14)).use("Dragon Wings")
    assert (17, 12) in table.reach()
    assert (
        table.use("Dragon Wings (Sorcery Points)").spent(POINTS),
        table.spent("dragon wings"),
    ) == (3, 0)


@pytest.mark.parametrize(("dice", "damage"), [([7], 7), ([8, 3], 11), ([8] * 5, 40)])
def test_bursting_dice_of_sorcerous_burst(dice, damage):
    table = scene(sorcerer(1, spells=["sorcerous-burst"])).use(
        "Sorcerous Burst", 15, *dice, manner="psychic"
    )
    assert (table.last("damage").rule, table.taken()) == ("psychic", damage)


def test_the_tactician_quickens_and_twins():
    done = scene(sorcerer(5, "quickened", spent={"innate sorcery": 2}), foe=FAR).play_turn()
    assert "quickened_spell" in done
    foe = PERSON | {"multiattack": 3}
    own = sorcerer(3, "twinned", spells=["hold-person"], subclass="none")
    assert (
        "twinned_spell" in scene(own, foe=foe, foes=[monster("Other", (9, 7), **foe)]).play_turn()
    )


def test_subtle_spell_is_cast_in_silence():
    foe = {
        "spells": ["silence"],
        "spellcasting": {"ability": "int", "slots": [0, 1]},
        "at": (15, 5),
    }
    table = scene(sorcerer(3, "subtle"), foe=foe).until("Foe").use("Silence", cell=(5, 5))
    assert table.until("Hero").use("Fire Bolt", 1).spent(POINTS) == 1
    plain = (
        scene(sorcerer(1, spells=["fire-bolt"]), foe=foe).until("Foe").use("Silence", cell=(5, 5))
    )
    assert not plain.until("Hero").offers("power", item="Fire Bolt")


def test_dragon_companion():
    table = scene(sorcerer(18)).use("Summon Dragon (no slot, no Concentration)").do("variant")
    assert ("concentration" in table["Hero"].effects, table.spent("slots_5")) == (False, 0)
    for _ in range(9):
        table.next_round("Hero")
    assert [each.status for name, each in table.battle.roster().items() if "Spirit" in name].count(
        "standing"
    ) == 1
    table.next_round("Foe")
    assert "standing" not in [
        each.status for name, each in table.battle.roster().items() if "Spirit" in name
    ]
