"""Choices on which any player would agree."""

import pytest

from estoc.agents import make_agent
from support.d20_table import hero, monster

from ..scenes import Table
from .built import character

BRUTE = {"hp": 150, "attacks": [{"name": "Maul", "to_hit": 9, "damage": "6d6+7 bludgeoning"}]}


def turn(table):
    """What the one whose turn it is declares, when the tactician plays everybody."""
    actor, first, agent = table.decision.actor, len(table.battle.events), make_agent("tactician")
    while table.decision.kind != "turn" or table.decision.actor == actor:
        table.battle.choose(agent.choose(table.battle))
    events = table.battle.events[first:]
    return [
        e.detail or e.rule for e in events if e.kind in ("declare", "react") and e.actor == actor
    ]


def test_a_paladin_beside_an_enemy_keeps_its_bonus_action_to_smite():
    wizard = character("wizard", 11, "Ally", (0, 5), fixed_initiative=1, current_hp=20)
    deeds = turn(Table([character("paladin", 11), wizard], [monster(ac=2, **BRUTE)]))
    assert any("Smite" in deed for deed in deeds)


def cleric_and_pack():
    spells = ["spirit-guardians", "spiritual-weapon", "guiding-bolt", "shield-of-faith"]
    pack = [monster(f"Foe {y}", (11, y), hp=60) for y in (4, 5, 6)]
    return Table([character("cleric", 7, spells=spells)], pack)


def test_a_cleric_carries_spirit_guardians_to_the_enemy():
    table = cleric_and_pack()
    assert "Spirit Guardians" in turn(table)
    assert table["Hero"].at[0] >= 8


def test_a_cleric_does_not_give_up_its_slot_for_the_turn_to_heal_a_scratch():
    cleric = character("cleric", 9, spells=["flame-strike", "healing-word"], current_hp=60)
    pack = [monster(f"Foe {y}", (14, y), hp=60, speed=0) for y in (4, 5, 6)]
    assert "Flame Strike" in turn(Table([cleric], pack))


def test_a_cleric_does_not_drop_spirit_guardians_for_spiritual_weapon():
    table = cleric_and_pack().do("power", item="Spirit Guardians").next_round("Hero")
    assert {"Spiritual Weapon", "Shield of Faith"}.isdisjoint(turn(table))


def test_mind_spike_at_will_is_cast_again_for_nothing():
    spike = {"from": "mind-spike", "slotted": False}
    caster = hero(spells=[spike], spellcasting={"ability": "int", "dc": 30})
    table = Table([caster], [monster(at=(14, 5), speed=0)])

    def score():
        scores = make_agent("tactician").scores(table.battle, table.decision)
        return scores[[option.item for option in table.decision.options].index("Mind Spike")]

    before = score()
    table.do("power", item="Mind Spike", dice=[1, 1, 1, 1]).next_round("Hero")
    assert "concentration" in table["Hero"].effects
    assert score() == pytest.approx(before, rel=0.05)


@pytest.mark.parametrize("spell", ["Suggestion", "Mass Suggestion"])
def test_suggestion_needs_a_target_that_understands(spell):
    bard = character("bard", 11, spells=[spell])
    for kind, understands in (("beast", False), ("giant", True)):
        assert bool(Table([bard], [monster(type=kind)]).offers("power", item=spell)) == understands


def test_an_archer_in_spike_growth_shoots_from_where_it_stands():
    bow = {"name": "Bow", "to_hit": 3, "damage": "1d8+1 piercing", "range": "80/320 ft"}
    druid = character("druid", 3, spells=["spike-growth"])
    table = Table([druid], [monster(at=(15, 6), hp=11, attacks=[bow])])
    table.do("power", item="Spike Growth", cell=(12, 6)).until("Foe")
    assert turn(table) == ["Bow"]
