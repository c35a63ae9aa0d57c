"""Attacks, saves and spells, from an item's fields or from its text."""

import pytest

from support.foreign_files import gaps

from .actors import ACTION, burst, effect, hero, item, monster, part, read, spending, weapon

EXTENDED = "<p>[[/attack extended]]. [[/damage average extended]].</p>"


def attack_of(document):
    [attack] = read(document).data["attacks"]
    return attack


def test_the_damage_is_that_of_the_first_activity_that_has_some():
    fang = weapon(text=EXTENDED)
    fang["system"]["activities"]["rot"] = {
        "type": "damage",
        "damage": {"parts": [part(2, 4, "acid")]},
    }
    creature = read(monster(fang))
    assert creature.data["attacks"][0]["damage"] == "1d8+4 piercing"
    assert gaps(creature)["Pick"].missing == "its activity damage"


@pytest.mark.parametrize(
    ("stated", "spans"),
    [("", ("5 ft", "90 ft")), ("melee", ("5 ft", None)), ("ranged", (None, "90 ft"))],
)
def test_a_natural_weapon_with_a_range_is_both_unless_it_says(stated, spans):
    manner = {"attack": {"type": {"value": stated}}}
    bolt = weapon(text=EXTENDED, attack=manner, type={"value": "natural"}, range={"value": 90})
    attack = attack_of(monster(bolt))
    assert (attack.get("reach"), attack.get("range"), attack["to_hit"]) == (*spans, 4 + 3)


def test_an_escape_dc_is_looked_up():
    grip = "<p>The target has the &amp;Reference[Grappled apply=false] condition (escape DC "
    text = f"{EXTENDED}{grip}[[lookup @skills.ath.passive]]).</p>"
    attack = attack_of(monster(weapon(text=text), skills={"ath": {"value": 1}}))
    assert attack["on_hit"] == [{"inflict": "grappled", "dc": 10 + 4 + 3}]


@pytest.mark.parametrize(
    ("formula", "damage", "tags"),
    [
        ("3d4min2", "3d4+4 piercing", {"lowest_face": 2}),
        ("2d6r<3", "2d6+4 piercing", {"rerolls_up_to": 2}),
        ("2d6r<=2", "2d6+4 piercing", {"rerolls_up_to": 2}),
        ("(ceil(@prof / 2))d6 - 1", "2d6+3 piercing", None),
        ("@scale.warden.fury-die + @mod", "1d6+4 piercing", None),
        ("1d6 + (2d4 + 1)[fire]", "1d6+4 piercing + 2d4+1 fire", None),
        ("3", "3 piercing", None),
    ],
)
def test_formulas(formula, damage, tags):
    attack = attack_of(hero(weapon(formula=formula)))
    assert (attack["damage"], attack.get("tags")) == (damage, tags)


@pytest.mark.parametrize("formula", ["1d8x", "2d6kh", "1d6 * 2", "1d6 - 1d4", "1d6 + @nothing"])
def test_dice_that_cannot_be_rolled_cost_their_weapon(formula):
    creature = read(hero(weapon(formula=formula), weapon("Club")))
    assert [each["name"] for each in creature.data["attacks"]] == ["Club"]
    assert gaps(creature)["Pick"].missing.startswith("all of it")


def test_a_bonus_die_keeps_its_type():
    frost = item("Frost", effects=[effect(("system.bonuses.mwak.damage", 2, "1d4[cold]"))])
    assert attack_of(hero(weapon(), frost))["damage"] == "1d8+4 piercing + 1d4 cold"


@pytest.mark.parametrize(
    ("state", "bonus"),
    [({"properties": ["mgc"]}, 2), ({}, 0), ({"properties": ["mgc"], "attunement": "required"}, 0)],
)
def test_a_magical_bonus_needs_its_magic(state, bonus):
    attack = attack_of(hero(weapon(magicalBonus=2, **state)))
    assert (attack["to_hit"], attack["damage"]) == (7 + bonus, f"1d8+{4 + bonus} piercing")


@pytest.mark.parametrize(
    ("recovery", "limit"),
    [
        ({"period": "recharge"}, {"recharge": 6}),
        ({"period": "recharge", "formula": "4"}, {"recharge": "4-6"}),
        ({"period": "sr"}, {"uses": 1}),
        ({"period": "turnStart"}, {"once_per_round": True}),
    ],
)
def test_recovery(recovery, limit):
    uses = {"max": "1", "recovery": [recovery]}
    [power] = read(monster(burst(activity=spending(), uses=uses))).data["powers"]
    assert {k: power[k] for k in ("recharge", "uses", "once_per_round") if k in power} == limit


def test_powers_share_another_items_uses_and_keep_their_targets():
    dead = {"template": {"type": "radius", "size": "20"}, "affects": {"special": "Undead"}}
    creature = read(
        hero(
            item("Font", uses={"max": "@prof"}),
            burst("Scour", activity=spending("feat:font") | {"target": dead}),
            burst("Flood", activity=spending("idFont", 2)),
        )
    )
    scour, flood = creature.data["powers"]
    assert (creature.data["pools"], creature.gaps) == ({"Font": 3}, [])
    assert (scour["pool"], flood["pool"], flood["points"]) == ("Font", "Font", 2)
    assert (scour["area"], scour["effects"][0]["only"]) == ("emanation 20 ft", ["undead"])


@pytest.mark.parametrize(
    "more",
    [
        {"activity": spending("feat:missing")},
        {"activity": spending("smallest", type="hitDice")},
        {"activity": spending(), "uses": {"max": "@unknown"}},
        {"activity": spending(), "uses": {"max": "3", "recovery": [{"period": "recharge"}]}},
        {"activity": spending(), "uses": {"max": "1", "recovery": [{"period": "fullMoon"}]}},
        {"activity": {"activation": ACTION | {"condition": "at night"}}},
        {"activity": {"activation": {"type": "reaction"}}},
        {"activity": {"activation": {"type": "minute"}}},
        {"activity": {"target": {"template": {"type": "wall", "size": "30"}}}},
        {"activity": {"target": {"affects": {"special": "its prey"}}, "range": {"value": 30}}},
        {"activity": {"target": {}}},
        {"activity": {"save": {"ability": ["str", "dex"], "dc": {"formula": "12"}}}},
        {"activity": {"save": {"ability": ["str"]}}},
        {"activity": {"duration": {"value": "1", "units": "minute"}}},
        {"text": "It can do this twice before it rests."},
        {"text": "Constructs nearby freeze."},
    ],
)
def test_a_power_with_an_unread_limit_target_save_or_duration_is_left_out(more):
    creature = read(monster(burst(**more)))
    assert "powers" not in creature.data
    assert gaps(creature)["Burst"].missing.startswith("all of it")


def test_a_note_on_the_program_is_not_the_rules():
    note = '<section class="secret"><p><b>Foundry Note</b></p><p>Click twice.</p></section>'
    text = (
        "<p>Constitution Saving Throw: DC [[lookup @save.dc.value activity=blast]], each creature "
        "in a [[lookup @target.template.size activity=blast]]-foot Cone</p>"
        f"<p>Failure:[[/damage average]].</p>{note}"
    )
    creature = read(monster(burst(text=text)))
    assert creature.data["powers"][0]["effects"] == [
        {"save": "con", "dc": 8 + 3 + 1, "failure": [{"damage": "3d6 cold"}]}
    ]
    assert creature.gaps == []


def test_the_spell_of_a_scroll_is_not_the_characters():
    cast = {"cast": {"type": "cast", "activation": ACTION}}
    scroll = item("Scroll", "consumable", activities=cast)
    copy = item("Fireball", "spell", level=3, method="spell", prepared=1)
    copy["flags"] = {"dnd5e": {"cachedFor": ".Item.idScro.Activity.cast"}}
    own = item("Bless", "spell", level=1, method="spell", prepared=1)
    slots = {"spell1": {"override": 2}, "spell3": {"override": 1}}
    creature = read(hero(scroll, copy, own, spells=slots, attributes={"spellcasting": "wis"}))
    assert [each["from"] for each in creature.data["spells"]] == ["bless"]
    assert list(gaps(creature)) == ["Scroll"]


def test_a_breath_that_spends_uses_it_does_not_have_is_not_at_will():
    creature = read(monster(burst(activity=spending(), uses={"max": ""})))
    assert "powers" not in creature.data
    assert gaps(creature)["Burst"].missing == "all of it: it spends uses, but none are given"


def test_a_natural_weapon_whose_range_is_its_reach_is_not_ranged():
    fang = weapon(text=EXTENDED, type={"value": "natural"}, range={"value": 5})
    assert "range" not in attack_of(monster(fang))


@pytest.mark.parametrize(("stated", "dice"), [({}, "1d10"), (part(2, 6, "fire"), "2d6")])
def test_the_damage_in_two_hands(stated, dice):
    other = "[[/damage average attackMode=twoHanded]] damage if used with two hands."
    pick = weapon(text=f"{EXTENDED[:-5]}, or {other}</p>", properties=["ver"])
    pick["system"]["damage"]["versatile"] = stated
    attacks = read(monster(pick)).data["attacks"]
    assert [each["damage"] for each in attacks] == ["1d8+4 piercing", f"{dice}+4 piercing"]


@pytest.mark.parametrize(("condition", "count"), [("only while raging", 0), ("melee attack", 1)])
def test_a_condition_that_the_text_does_not_have(condition, count):
    pick = weapon(text=EXTENDED, attack={"activation": ACTION | {"condition": condition}})
    creature = read(monster(pick))
    assert len(creature.data.get("attacks", [])) == count
    assert ("Pick" in gaps(creature)) == (not count)
