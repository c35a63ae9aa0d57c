"""The table of standard actions, row by row: who gets an opportunity attack."""

import pytest

from support.d20_table import SWORD, hero, monster
from support.srd35_table import BOW, OPPORTUNITY, ZAP, Srd35Table, caster, scene

NOBODY, TARGET, EVERYONE = set(), {"Foe"}, {"Foe", "Guard"}
TRAP = {"name": "Trap", "from": [5, 4], "to": [5, 4], "at_round": 9, "effects": {"damage": 1}}


class Loaded(Srd35Table):
    """Dice that are not scripted show 10, or their highest face below that."""

    def _roll(self):
        while self.decision is not None and self.decision.kind == "roll":
            face = self.dice.pop(0) if self.dice else min(10, len(self.decision.options))
            self.battle.choose(face - 1)


def flanked(own=None, foe=None, friends=(), **scenario):
    foes = [monster(**foe or {}), monster("Guard", (4, 4), fixed_initiative=9)]
    return scene([own or hero(), *friends], foes, Loaded, **scenario)


def provoked(table, row, verb=None, **parts):
    earlier = len(table.battle.events)
    offered = table.do(verb or row, **parts).declined()
    assert row in {event.rule for event in table.battle.events[earlier:]}
    return {name for name, answer in offered if answer == OPPORTUNITY}


def with_power(tag):
    return hero(powers=[ZAP | {"uses": 1, "tags": [tag]}])


def with_weapon(tag):
    return hero(attacks=[SWORD | {"tags": [tag]}])


@pytest.mark.parametrize(
    ("row", "verb", "own", "parts", "expected"),
    [
        ("melee_attack", "attack", hero(), {}, NOBODY),
        ("ranged_attack", "attack", hero(attacks=[BOW]), {}, EVERYONE),
        ("unarmed_attack", "attack", hero(), {"item": "Unarmed strike"}, TARGET),
        ("lower_spell_resistance", None, hero(traits={"spell_resistance": 15}), {}, NOBODY),
        ("activate_magic_item", "power", with_power("wand"), {}, NOBODY),
        ("light_torch", None, with_weapon("torch"), {}, EVERYONE),
        ("drink_potion", "power", with_power("potion"), {}, EVERYONE),
        ("drink_potion", "power", with_power("oil"), {}, EVERYONE),
        ("bull_rush", None, hero(), {}, NOBODY),
        ("draw_hidden_weapon", None, with_weapon("hidden"), {}, NOBODY),
        ("sunder_weapon", None, hero(), {}, TARGET),
        ("feint", None, hero(), {}, NOBODY),
        ("cast_spell", "power", caster(ZAP), {}, EVERYONE),
        ("read_scroll", "power", with_power("scroll"), {}, EVERYONE),
        ("ready", None, hero(), {}, NOBODY),
        ("total_defence", None, hero(), {}, NOBODY),
        ("extraordinary_ability", "power", with_power("extraordinary"), {}, NOBODY),
        ("spell_like_ability", "power", with_power("spell_like"), {}, EVERYONE),
        ("supernatural_ability", "power", with_power("supernatural"), {}, NOBODY),
        ("use_skill", None, hero(skills={"intimidate": 5}), {}, EVERYONE),
        ("use_skill", "power", with_power("skill"), {}, EVERYONE),
        ("grapple", None, hero(traits={"grapple": 1}), {}, TARGET),
        ("draw_weapon", None, with_weapon("sheathed"), {}, NOBODY),
        ("stand_up", None, hero(conditions=["prone"]), {}, EVERYONE),
        ("hold_charge", None, caster("shocking_grasp"), {}, EVERYONE),
    ],
)
def test_row(row, verb, own, parts, expected):
    assert provoked(flanked(own), row, verb, target="Foe", **parts) == expected


def test_unarmed_attack_is_safe_against_one_that_is_unarmed():
    table = flanked(foe={"attacks": [BOW]})
    assert provoked(table, "unarmed_attack", "attack", item="Unarmed strike") == NOBODY


def test_aid_another_in_a_melee_does_not_provoke():
    table = flanked(friends=[hero("Friend", (7, 5), fixed_initiative=1)])
    assert provoked(table, "aid_another") == NOBODY


def beside_the_dying():
    friends = [hero("Hurt", (5, 6), hp=9, fixed_initiative=30), hero("Nurse", (5, 7))]
    table = flanked(friends=friends).until("Foe")
    table.strike(15, 8, target="Hurt")
    return table.until("Hero", dice=[50])


@pytest.mark.parametrize("row", ["first_aid", "aid_another"])
def test_tending_the_dying_provokes_and_so_does_helping_to(row):
    assert provoked(beside_the_dying(), row) == EVERYONE


def test_sunder_object_provokes_only_if_it_is_carried():
    table = flanked(foe={"powers": ["potion_of_healing"]}, hazards=[TRAP])
    assert provoked(table, "sunder_object", detail="potion") == TARGET
    assert provoked(table.next_round("Hero"), "sunder_object", detail="trap") == NOBODY


def test_escape_grapple_does_not_provoke():
    table = (
        flanked(hero(traits={"grapple": 1}))
        .act("grapple", 15, 15, 5, target="Foe")
        .next_round("Hero")
    )
    assert provoked(table, "escape_grapple") == NOBODY


def test_turn_undead_does_not_provoke():
    table = flanked(hero(traits={"turns_undead": 1}), {"type": "undead", "level": 9})
    assert provoked(table, "turn_undead") == NOBODY


@pytest.mark.parametrize("row", ["maintain_spell", "dismiss_spell"])
def test_a_spell_already_cast_does_not_provoke(row):
    ward = {"name": "Ward", "concentration": True, "tags": ["dismissible"]}
    table = flanked(caster(ward | {"effects": {"modifiers": {"ac": 1}}}))
    assert provoked(table.act("power").next_round("Hero"), row) == NOBODY


def test_bull_rush_provokes_everyone_under_its_ruling():
    assert provoked(flanked(rulings={"bull_rush_provokes": True}), "bull_rush") == EVERYONE


@pytest.mark.parametrize(("ruling", "expected"), [(False, NOBODY), (True, TARGET)])
def test_overrun_provokes_the_defender_only_under_its_ruling(ruling, expected):
    table = scene(table=Loaded, rulings={"overrun_provokes": ruling})
    assert provoked(table, "overrun") == expected


def test_overrun_itself_gives_the_defender_no_opportunity():
    assert "Foe" not in provoked(flanked(), "overrun", target="Foe")


@pytest.mark.parametrize(
    ("row", "tag", "payer"),
    [("load", "crossbow", "move_action"), ("load_heavy", "heavy_crossbow", "full_round_action")],
)
def test_a_crossbow_is_loaded_between_shots(row, tag, payer):
    table = flanked(hero(attacks=[BOW | {"tags": [tag]}]))
    table.act("attack", item="Bow").next_round("Hero")
    assert table.payers(row) == {payer}
    assert provoked(table, row) == EVERYONE
    assert table.field("Hero", "stowed") == 0


@pytest.mark.parametrize(
    ("row", "tag", "left"),
    [
        ("draw_weapon", "sheathed", 1),
        ("draw_hidden_weapon", "hidden", 0),
        ("light_torch", "torch", 0),
    ],
)
def test_a_weapon_must_be_made_ready(row, tag, left):
    pike = SWORD | {"reach": "10 ft", "tags": [tag]}
    table = scene([hero(attacks=[pike])], [monster(at=(7, 5))])
    assert not table.offers("attack")
    assert table.act(row).field("Hero", "actions") == left
    assert table.next_round("Hero").strike(15, 4) == 7


def test_opportunity_attack_comes_before_the_act_and_only_once_a_round():
    table = scene([hero(attacks=[BOW])]).do("attack", item="Bow")
    table.act(OPPORTUNITY, 15, 4, 1)
    assert [event.actor for event in table.events("attack")] == ["Foe", "Hero"]
    assert table.do("move", cell=(2, 5)).declined() == set()


def test_combat_reflexes_add_dexterity_to_the_opportunities():
    foe = monster(traits=["combat_reflexes"], stats={"dex": 12})
    table = scene([hero(attacks=[BOW])], [foe]).do("attack", item="Bow").act(OPPORTUNITY, 1, 1)
    table.do("move", cell=(2, 5)).act(OPPORTUNITY, 1)
    assert table.fired("combat_reflexes")
    assert table.field("Foe", "reactions") == 0


def test_combat_reflexes_strike_a_mover_once_a_turn():
    table = scene(foes=[monster(traits=["combat_reflexes"], stats={"dex": 12})])
    table.do("move", cell=(5, 6)).act(OPPORTUNITY, 1)
    assert table.do("move", cell=(2, 5)).declined() == set()


def test_draw_weapon_puts_a_two_handed_one_away():
    table = scene([hero(base="barbarian")], [monster(at=(7, 5))]).act("draw_weapon")
    assert not table.offers("attack")
    assert table.act("draw_weapon").next_round("Hero").offers("attack")
