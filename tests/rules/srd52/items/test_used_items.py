"""Potions, scrolls, wands, gear and whatever else is used. Unless scripted, every die shows 2."""

import pytest

from estoc.agents import make_agent
from support.d20_table import hero, monster

from ..scenes import Table, power
from .carrying import bearer, carrying, dealt, played, remarks, sheet


def own_power(table, item):
    """The first of an item that is on offer."""
    title = item.split()[0].replace("-", "")
    names = [option.item for option in table.offers("power")]
    return next(
        name for name in names if "".join(filter(str.isalnum, name.lower())).startswith(title)
    )


def used(item, *dice, name=None, kind="rogue", foe=None, own=None, **aim):
    table = carrying(item, kind, foe, **own or {})
    return played(table, "power", *dice, then=2, item=name or own_power(table, item), **aim)


@pytest.mark.parametrize(
    ("kind", "hp"), [("", 6), ("greater", 12), ("superior", 24), ("supreme", 40)]
)
def test_potion_of_healing_is_a_bonus_action(kind, hp):
    table = used(f"potion-of-healing {kind}", own={"current_hp": 1}, payer="bonus_action")
    assert (table["Hero"].hp, table.field("Hero", "actions")) == (1 + hp, 1)


def test_potions_are_counted_and_raise_a_neighbour():
    friend = hero("Friend", (5, 6), current_hp=0, fixed_initiative=1)
    table = Table([bearer("2 x potion-of-healing"), friend], [monster()])
    for _ in range(2):
        played(table, "power", then=2, item="Potion of Healing", target="Friend").next_round("Hero")
    assert (table["Friend"].hp, table.offers("power", item="Potion of Healing")) == (12, [])


FAR = {"at": (9, 5)}
AT = {"cell": (9, 5)}


@pytest.mark.parametrize(
    ("item", "foe", "aim", "dc", "damage", "states"),
    [
        ("acid", FAR, {}, 10, {"acid": 4}, ""),
        ("alchemists-fire", FAR, {}, 10, {"fire": 2}, "burning"),
        ("holy-water", FAR | {"type": "undead"}, {}, 10, {"radiant": 4}, ""),
        ("net", {}, {}, 10, {}, "restrained"),
        ("bag-of-beans", {}, {"cell": (6, 5)}, 15, {"force": 10}, ""),
        ("bead-of-force", FAR, AT, 15, {"force": 10}, "enclosed"),
        ("decanter-of-endless-water", FAR, {}, 13, {"bludgeoning": 2}, "prone"),
        ("dust-of-dryness", {"type": "elemental", "swim": 30}, {}, 13, {"necrotic": 20}, ""),
        ("dust-of-sneezing-and-choking", FAR, {}, 15, {}, "incapacitated"),
        ("eyes-of-charming", FAR | {"type": "humanoid"}, {}, 13, {}, "charmed"),
        ("javelin-of-lightning", FAR, AT, 13, {"lightning": 8}, ""),
        ("mace-of-terror", FAR, {}, 15, {}, "frightened fleeing no_opportunity_attacks"),
        ("necklace-of-fireballs", {"at": (12, 5)}, {"cell": (12, 5)}, 15, {"fire": 16}, ""),
        ("pipes-of-haunting", FAR, {}, 15, {}, "frightened"),
        ("robe-of-scintillating-colors", FAR, {}, 15, {}, "stunned"),
        ("rod-of-rulership", FAR, {}, 15, {}, "charmed"),
        ("rope-of-entanglement", FAR, {}, 15, {}, "restrained"),
        ("wand-of-binding", FAR, {}, 17, {}, "paralyzed"),
        ("wand-of-fear", FAR, {}, 15, {}, "fleeing"),
        ("wand-of-fireballs", {"at": (12, 5)}, {"cell": (12, 5)}, 15, {"fire": 16}, ""),
        ("wand-of-lightning-bolts", FAR, AT, 15, {"lightning": 16}, ""),
        ("wand-of-paralysis", FAR, {}, 15, {}, "paralyzed"),
        ("staff-of-fire", {}, {"cell": (6, 5)}, 10, {"fire": 6}, ""),
        ("staff-of-frost", FAR, AT, 10, {"cold": 16}, ""),
        ("ring-of-air-elemental-command", FAR, {}, 18, {"lightning": 20}, ""),
        ("ring-of-fire-elemental-command", {}, {"cell": (6, 5)}, 18, {"fire": 6}, ""),
    ],
)
def test_a_failed_save(item, foe, aim, dc, damage, states):
    table = used(item, kind="wizard", foe=foe, **aim)
    saves = [each for each in table.events("check") if each.actor == "Foe"]
    assert (saves[0].against, dealt(table)) == (dc, damage)
    assert set(table["Foe"].effects) >= set(states.split())


@pytest.mark.parametrize(
    ("item", "name", "d20", "total", "damage"),
    [
        ("circlet-of-blasting", "Circlet of Blasting: Scorching Ray", 10, 15, {"fire": 4}),
        ("ring-of-the-ram", "Ring of the Ram: 3 charges", 10, 17, {"force": 12}),
        ("hammer-of-thunderbolts", "Hammer of Thunderbolts: hurled", 10, 13, {"bludgeoning": 5}),
        ("iron-bands", "Iron Bands", 10, 12, {}),
    ],
)
def test_an_items_own_attack(item, name, d20, total, damage):
    table = used(item, d20, name=name, foe=FAR)
    assert (table.events("attack")[0].amount, dealt(table)) == (total, damage)
    state = {"iron-bands": ("restrained",), "hammer-of-thunderbolts": ("stunned",)}
    assert (table["Foe"].effects, table["Hero"].effects) == (state.get(item, ()), ())


def test_each_charge_of_a_wand_raises_the_level_until_it_is_empty():
    name = "Wand of Magic Missiles: Magic Missile"
    table = carrying("wand-of-magic-missiles", foe=FAR)
    for suffix, darts in ((", 3 charges", 5), (", 3 charges", 10), ("", 13)):
        assert dealt(played(table, "power", then=2, item=name + suffix)) == {"force": 3 * darts}
        table.next_round("Hero")
    assert not table.offers("power", item=name)


@pytest.mark.parametrize(
    ("item", "kind", "size", "prices"),
    [
        ("cube-of-force", "rogue", 10, {"Mage Armor": 1, "Shield": 1, "Wall of Force": 5}),
        ("dragon-orb", "rogue", 7, {"Cure Wounds": 4, "Daylight": 1, "Death Ward": 2}),
        ("ring-of-animal-influence", "rogue", 3, {"Animal Friendship": 1, "Fear": 1}),
        ("ring-of-shooting-stars", "rogue", 6, {"Faerie Fire": 1}),
        ("staff-of-healing", "cleric", 10, {"Cure Wounds, 4 charges": 4, "Mass Cure Wounds": 5}),
        ("staff-of-power", "wizard", 20, {"Fireball": 5, "Globe of Invulnerability": 6}),
        ("staff-of-swarming-insects", "druid", 10, {"Giant Insect": 4, "Insect Plague": 5}),
        ("staff-of-the-magi", "wizard", 50, {"Fireball": 7, "Dispel Magic": 3, "Web": 2}),
        ("staff-of-the-woodlands", "druid", 6, {"Barkskin": 2, "Wall of Thorns": 6}),
        ("trident-of-fish-command", "rogue", 3, {"Dominate Beast": 1}),
        ("wand-of-polymorph", "wizard", 7, {"Polymorph": 1}),
        ("wand-of-web", "wizard", 7, {"Web": 1}),
    ],
)
def test_the_price_of_spells_in_charges(item, kind, size, prices):
    own = sheet(item, kind)
    paid = {each.name.partition(": ")[2]: each for each in own.powers if each.pool}
    assert {name: paid[name].points for name in prices} == prices
    assert {own.pools[paid[name].pool] for name in prices} == {size}


def test_staff_of_power_casts_its_fireball_at_level_5():
    table = used(
        "staff-of-power",
        name="Staff of Power: Fireball",
        kind="wizard",
        foe={"at": (12, 5)},
        cell=(12, 5),
    )
    assert dealt(table) == {"fire": 20}


def test_use_magic_device_saves_a_charge_on_a_6():
    def spent(die):
        table = used("wand-of-magic-missiles", die, foe=FAR, own={"level": 13})
        return table.field("Hero", "spent:Wand of Magic Missiles")

    assert (spent(6), spent(5)) == (0, 1)


def test_a_spell_scroll_has_its_own_dc_and_is_read_once():
    table = carrying("scroll of fireball", "wizard", {"at": (12, 5)}, level=5)
    played(table, "power", then=2, item="Spell Scroll: Fireball", cell=(12, 5))
    assert (table.last("check").against, dealt(table)) == (15, {"fire": 16})
    assert not table.next_round("Hero").offers("power", item="Spell Scroll: Fireball")


def test_activation_of_a_scroll_above_its_readers_level_takes_a_check():
    def read(d20):
        table = carrying("scroll of fireball", "wizard", {"at": (12, 5)}, stats={"int": 14})
        return dealt(
            played(table, "power", d20, then=2, item="Spell Scroll: Fireball", cell=(12, 5))
        )

    assert (read(11), read(10)) == ({"fire": 16}, {})


def test_a_scroll_is_for_those_who_have_it_on_their_list_and_for_thieves():
    table = carrying("scroll of fireball", "cleric")
    assert "not on its spell list" in remarks(table)[0]
    assert not table.offers("power", item="Spell Scroll: Fireball")
    assert carrying("scroll of fireball", level=13).offers("power", item="Spell Scroll: Fireball")


@pytest.mark.parametrize("item", ["ring-of-spell-storing", "ioun-stone-of-reserve"])
def test_a_stored_spell_is_for_anyone(item):
    assert dealt(used(f"{item} magic missile", foe=FAR)) == {"force": 9}


@pytest.mark.parametrize(
    ("item", "creatures"),
    [
        ("bag-of-tricks tan", ["Black Bear"]),
        ("bowl-of-commanding-water-elementals", ["Water Elemental"]),
        ("brazier-of-commanding-fire-elementals", ["Fire Elemental"]),
        ("censer-of-controlling-air-elementals", ["Air Elemental"]),
        ("stone-of-controlling-earth-elementals", ["Earth Elemental"]),
        ("efreeti-bottle", ["Efreeti"]),
        ("elemental-gem fire", ["Fire Elemental"]),
        ("figurine-of-wondrous-power golden lions", ["Lion"] * 2),
        ("horn-of-valhalla brass", ["Berserker"] * 3),
        ("ring-of-djinni-summoning", ["Djinni"]),
        ("staff-of-the-python", ["Giant Constrictor Snake"]),
    ],
)
def test_what_is_summoned(item, creatures):
    roster = used(item, foe={"at": (12, 9)}).battle.roster()
    there = [name.rstrip(" 0123456789") for name in roster if roster[name].status == "standing"]
    assert sorted(there) == sorted(["Hero", "Foe", *creatures])


@pytest.mark.parametrize(
    ("item", "bonus", "damage"),
    [
        ("potion-of-giant-strength fire", 7, 2 + 7),
        ("potion-of-growth", 0, 2 + 2),
        ("potion-of-heroism", 2, 2),
        ("basic-poison", 0, 2 + 2),
    ],
)
def test_what_a_draught_adds_to_an_attack(item, bonus, damage):
    table = played(used(item), "attack", 15, then=2, item="Shortsword")
    assert (table.last("attack").amount, sum(dealt(table).values())) == (17 + bonus, damage)


def test_potion_of_heroism_does_not_add_to_bless():
    table = carrying("potion-of-heroism", "cleric", spells=["bless"])
    played(played(table, "power", item="Bless"), "power", item="Potion of Heroism: Bless")
    assert table.field("Hero", "temporary_hp") == 10
    assert played(table.next_round("Hero"), "attack", 10, then=2).last("attack").amount == 14


@pytest.mark.parametrize(
    ("item", "state"),
    [
        ("boots-of-levitation", "levitating"),
        ("dust-of-disappearance", "invisible"),
        ("potion-of-diminution", "shrunken"),
        ("potion-of-gaseous-form", "gaseous"),
        ("potion-of-invisibility", "invisible"),
        ("potion-of-speed", "hasted"),
        ("ring-of-invisibility", "invisible"),
        ("ring-of-water-walking", "water_walking"),
    ],
)
def test_what_its_user_becomes(item, state):
    effects = used(item, foe=FAR)["Hero"].effects
    assert state in effects
    assert ("concentration" in effects) == (item == "boots-of-levitation")


@pytest.mark.parametrize(
    ("item", "cells"),
    [("broom-of-flying", 10), ("carpet-of-flying small", 16), ("wings-of-flying", 12)],
)
def test_flight(item, cells):
    assert max(x for x, _ in used(item, foe={"at": (0, 0)}).reach()) == 5 + cells


@pytest.mark.parametrize("item", ["potion-of-flying", "winged-boots"])
def test_a_flyer_ignores_difficult_ground(item):
    mire = {"terrain": [{"from": [0, 0], "to": [23, 15], "difficult": True}]}
    table = carrying(item, foe={"at": (0, 0)}, scenario=mire)
    assert max(x for x, _ in played(table, "power", item=own_power(table, item)).reach()) == 11


@pytest.mark.parametrize(
    ("item", "damage", "taken"),
    [("armor-of-invulnerability", "slashing", 0), ("potion-of-resistance cold", "cold", 10)],
)
def test_a_defence_that_is_called_up(item, damage, taken):
    table = used(item, foe={"powers": [power("Zap", {"damage": f"20 {damage}"})]}).until("Foe")
    assert dealt(played(table, "power"), "Hero") == {damage: taken}


def test_animated_shield_and_antitoxin():
    table = used("animated-shield").until("Foe")
    assert played(table, "attack").last("attack").against == 12 + 2
    sting = {"powers": [power("Sting", {"inflict": "poisoned"}, save="con", dc=9)]}
    table = used("antitoxin", foe=sting, own={"species": "gnome"}).until("Foe")
    assert played(table, "power").edges("check") == {"Antitoxin": 1}


def test_horn_exploded_one_time_in_five():
    safe = used("horn-of-blasting", *[2] * 6, 21, foe=FAR, **AT)
    burst = used("horn-of-blasting", *[2] * 6, 20, foe=FAR, **AT)
    assert (dealt(safe), dealt(safe, "Hero")) == ({"thunder": 10}, {})
    assert dealt(burst, "Hero") == {"force": 20}
    assert not burst.next_round("Hero").offers("power", item="Horn of Blasting")


@pytest.mark.parametrize(
    ("item", "spell", "stops"),
    [
        ("rod-of-absorption", "blight", True),
        ("rod-of-absorption", "fireball", False),
        ("ioun-stone-of-absorption", "fireball", True),
        ("ioun-stone-of-absorption", "harm", False),
    ],
)
def test_absorbing_a_spell(item, spell, stops):
    foe = {"spells": [{"from": spell, "uses": 1, "dc": 30}]} | FAR
    table = carrying(item, foe=foe).until("Foe")
    table.dice += [2] * 40
    table.do("power", **({"cell": (1, 5)} if spell == "fireball" else {}))
    if table.offers("triggered_power"):
        table.do("triggered_power")
    assert (table["Hero"].hp == 100) == stops


def test_pearl_of_power_gives_back_a_spent_slot():
    table = carrying("pearl-of-power", "wizard", level=5, spells=["fireball"], foe={"at": (12, 5)})
    assert not table.offers("power", item="Pearl of Power")
    played(table, "power", item="Fireball", cell=(12, 5)).next_round("Hero")
    assert played(table, "power", item="Pearl of Power").field("Hero", "spent:slots_3") == 0


def test_pearl_of_power_does_nothing_for_a_warlock_whose_slots_are_too_high():
    table = carrying("pearl-of-power", "warlock", level=7)
    assert not table.offers("power", item="Pearl of Power")


@pytest.mark.parametrize("item", ["iron-flask", "talisman-of-pure-good"])
def test_a_fiend_is_taken_out_of_the_fight(item):
    assert used(item, kind="cleric", foe={"type": "fiend"}).battle.winner == "party"


def test_what_is_thrown_replaces_one_attack():
    table = played(carrying("acid", "fighter", level=5), "power", item="Acid")
    assert table.offers("attack")


def test_oil_adds_5_to_fire_and_waits_for_someone_who_has_some():
    assert not carrying("oil").offers("power", item="Oil")
    table = used("oil", kind="wizard", foe=FAR).next_round("Hero")
    assert dealt(played(table, "power", 15, 3, item="Fire Bolt")) == {"fire": 8}


@pytest.mark.parametrize(
    ("item", "damage", "state"),
    [("caltrops", 1, "no_speed"), ("hunting-trap", 2, "no_speed"), ("ball-bearings", 0, "prone")],
)
def test_what_is_strewn_on_the_ground(item, damage, state):
    table = carrying(item, foe={"at": (9, 0)}, at=(5, 0), scenario={"map": "12 x 1"})
    played(table, "power", item=own_power(table, item), cell=(6, 0)).until("Foe")
    played(table, "move", then=2, cell=(6, 0))
    assert (200 - table["Foe"].hp, table["Foe"].effects) == (damage, (state,))


def test_healers_kit_stabilises_with_no_check():
    friend = hero("Friend", (5, 6), current_hp=0, fixed_initiative=1)
    table = Table([bearer("healers-kit"), friend], [monster()])
    assert "stable" in table.cast("Healer's Kit")["Friend"].effects


def test_a_torch_strikes_for_1_fire():
    assert dealt(played(carrying("torch"), "attack", 15, item="Torch")) == {"fire": 1}


@pytest.mark.parametrize(
    ("item", "own", "uses"),
    [
        ("potion-of-healing", {"current_hp": 5}, True),
        ("potion-of-healing", {}, False),
        ("wand-of-magic-missiles", {}, True),
        ("flame-tongue", {}, True),
    ],
)
def test_the_tactician_uses_an_item_when_it_helps(item, own, uses):
    table = carrying(item, speed=0, **own)
    chosen = table.decision.options[make_agent("tactician").choose(table.battle)]
    assert (chosen.verb == "power") == uses
