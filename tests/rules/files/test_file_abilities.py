"""Abilities, from their written form to the engine's."""

import pytest

from estoc.rules import load_scenario
from estoc.rules.cardenveil.attacks.damage_types import FIRE, NO_TYPE, TOXIC, WATER
from estoc.rules.cardenveil.cards import ability_data as data
from estoc.rules.cardenveil.characters.stats import ACROBATICS, AGILITY
from estoc.rules.cardenveil.outcomes.attack import WeaponAttack
from estoc.rules.cardenveil.outcomes.damage import Damage
from estoc.rules.cardenveil.outcomes.resources import Draw
from estoc.rules.kernel.powers import ALLY, ANYONE, ENEMY, GROUND, SELF
from estoc.rules.kernel.space.areas import AROUND
from estoc.rules.kernel.state.scenario import ON_CALL
from support.scenario_files import document, foe_with, hero_with, refusal

BURN = [{"damage": "raw fire"}]


def boss(**keys):
    ability = {"name": "Trick", "effects": BURN} | keys
    return {
        "hp": 200,
        "legendary_actions": 2,
        "weapons": ["dagger", "whip"],
        "abilities": [ability],
    }


def ability_with(**keys):
    return foe_with(**boss(**keys)).abilities[0]


def outcome_of(effect, **keys):
    return ability_with(effects=[effect], **keys).outcomes[0]


@pytest.mark.parametrize(
    ("written", "dice", "halves", "damage_type"),
    [
        ("2d6+3 fire", "2d6+3", 2, FIRE),
        ("D8 - 1 Feu", "1d8-1", 2, FIRE),
        ("7 poison", "7", 2, TOXIC),
        ("raw fire", "None", 2, FIRE),
        ("1,5 × valeur brute d'eau", "None", 3, WATER),
        ("x2 3d4 de feu", "3d4", 4, FIRE),
        ("0.5x raw fire", "None", 1, FIRE),
    ],
)
def test_amounts(written, dice, halves, damage_type):
    outcome = outcome_of({"damage": written})
    assert (str(outcome.dice), outcome.halves, outcome.damage_type) == (dice, halves, damage_type)


@pytest.mark.parametrize(
    ("effect", "halves", "weapon"),
    [
        ("attack", 2, -1),
        ({"attack": "1.5 x weapon"}, 3, -1),
        ({"attack": "2 x dégâts de base"}, 4, -1),
        ({"attack": "fouet"}, 2, 1),
    ],
)
def test_attacks(effect, halves, weapon):
    outcome = outcome_of(effect)
    assert (type(outcome), outcome.halves, outcome.weapon) == (WeaponAttack, halves, weapon)
    assert outcome.damage_type == NO_TYPE


def test_a_card():
    ability = ability_with(
        cost="12 de cœur",
        area="circle",
        save="Acrobaties",
        half="yes",
        phases=[1, 3],
        variants=[{"name": "Far", "range": 30}, {"name": "Beam", "area": "line"}],
    )
    assert (ability.cost, ability.suit, ability.verbal) == (12, 1, True)
    assert (ability.save, ability.half, ability.target) == (ACROBATICS, True, ANYONE)
    assert ability.phases == 0b1010
    assert [(form.range, form.shape) for form in ability.forms] == [
        (18, data.WIDE_CIRCLE),
        (30, data.WIDE_CIRCLE),
        (0, data.FULL_LINE),
    ]


def test_only_spirit_and_social_cards_are_spoken():
    assert not ability_with(cost="5 spades", stat="agility").verbal
    assert not ability_with(recharge="5-6").verbal
    assert ability_with(cost=5, suit="clubs", stat="social").verbal


def test_areas():
    aura = ability_with(area="aura 2 m").forms[0].shape
    assert (aura.rule, aura.form, aura.extent) == (data.AURA.rule, AROUND, 2)
    assert ability_with(area="Cône de 9 m").forms[0].shape is data.LONG_CONE


@pytest.mark.parametrize(
    ("keys", "target"),
    [
        ({}, ENEMY),
        ({"effects": [{"heal": 5}]}, SELF),
        ({"effects": [{"heal": 5}], "range": 3}, ALLY),
        ({"effects": ["leap"]}, GROUND),
        ({"effects": ["leap", "attack"]}, ENEMY),
        ({"effects": ["negate"], "use": "reaction", "when": "attacked"}, SELF),
        ({"effects": ["negate"], "use": "reaction", "when": "ally attacked"}, ALLY),
        ({"effects": ["negate"], "use": "reaction", "when": "enemy casts"}, ENEMY),
    ],
)
def test_the_target_follows_from_the_effects(keys, target):
    assert ability_with(**keys).target == target


def test_conditions_zones_and_marks():
    hex_ = outcome_of({"inflict": "Hexé", "stat": "agilité", "turns": "fight"})
    assert (hex_.stat, hex_.turns) == (AGILITY, data.WHOLE_FIGHT)
    pull = outcome_of({"pull": "3 m"})
    assert (pull.condition.rule.id, pull.distance) == ("pulled", 3)
    zone = outcome_of({"zone": {"difficult": True, "effects": BURN}, "turns": 2}, area="circle")
    assert (zone.difficult, zone.turns, type(zone.outcomes[0])) == (True, 2, Damage)
    mark = outcome_of({"mark": [{"draw": 2}]})
    assert (type(mark.outcomes[0]), mark.outcomes[0].count) == (Draw, 2)


def test_scripts():
    wounded = ability_with(use="scripted action", at_hp="25 %")
    assert (wounded.trigger, wounded.threshold) == (data.AT_HIT_POINTS, 50)
    timed = ability_with(use="scripted action", at_round=3)
    assert (timed.trigger, timed.threshold) == (data.AT_ROUND, 3)


def test_consumables():
    flask = {"name": "Flask", "coating": "feu"}
    oil, own = hero_with(consumables=["viper-oil", flask]).abilities
    assert (oil.use, oil.uses, oil.coating) == (data.AS_CONSUMABLE, 2, TOXIC)
    assert (own.use, own.uses, own.coating) == (data.AS_CONSUMABLE, 1, FIRE)


def test_each_summoner_has_its_own_pool():
    foes = boss(effects=[{"summon": "wolf", "count": 2}], uses=2) | {"count": 2}
    _, first, second, *wolves = load_scenario(document(foe=foes)).creatures
    assert [wolf.name for wolf in wolves] == [f"Wolf {number}" for number in range(1, 9)]
    assert {(wolf.arrives, wolf.side, wolf.is_npc) for wolf in wolves} == {(ON_CALL, 1, True)}
    assert first.abilities[0].outcomes[0].creatures == wolves[:4]
    assert second.abilities[0].outcomes[0].creatures == wolves[4:]


def test_summons_count_towards_the_limit():
    foes = boss(effects=[{"summon": "wolf", "pool": 64}]) | {"count": 4}
    assert "256 creatures" in refusal(document(foe=foes))


REACTION = {"use": "reaction", "when": "attacked"}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"effects": []}, "needs `effects`"),
        ({"effects": [{"damage": "2d6"}]}, "needs a damage type"),
        ({"effects": [{"damage": "2d6+1d4 fire"}]}, "damage:"),
        ({"effects": [{"damage": "1.2 x raw fire"}]}, "by halves"),
        ({"effects": [{"damage": "raw fire", "inflict": "prone"}]}, "its own dash"),
        ({"effects": [{"damage": "raw fire", "turns": 2}]}, "does not go with `damage`"),
        ({"effects": [{"inflict": "stuned"}]}, "did you mean 'stunned'?"),
        ({"effects": [{"attack": "bite"}]}, "unknown carried weapon"),
        ({"effects": [{"zone": {"obscured": True}}]}, "an `area`"),
        ({"effects": [{"zone": {"effects": ["leap"]}}], "area": "aura"}, "a zone cannot `leap`"),
        ({"effects": [{"mark": [{"summon": "wolf"}]}]}, "cannot `summon`"),
        ({"effects": [{"summon": "lich"}]}, "a summoned creature cannot summon"),
        ({"effects": ["negate"]}, "only a reaction"),
        ({"effects": ["negate"], "use": "reaction", "when": "damaged"}, "only a reaction"),
        ({"effects": ["leap"], "area": "cone"}, "a leap's area is an aura"),
        ({"cost": 12}, "a value and a suit"),
        ({"half": True}, "needs a `save`"),
        ({"save": "athletics", "effects": ["attack"]}, "nothing to resist"),
        ({"target": "ground"}, "the ground cannot be affected"),
        ({"area": "cone", "range": 9}, "starts from the user"),
        ({"area": "circle", "target": "self"}, "enemy, ally or anyone"),
        ({"use": "reaction"}, "needs `when`"),
        ({"when": "attacked"}, "only applies to a reaction"),
        (REACTION | {"area": "line"}, "can only be an aura"),
        (REACTION | {"target": "ally"}, "ally_attacked"),
        ({"use": "scripted action"}, "needs one of"),
        ({"use": "legendary action", "points": 3}, "legendary_actions: 3"),
        ({"uses": 2, "recharge": 5}, "one or the other"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(keys, cause):
    assert cause in refusal(document(foe=boss(**keys)))


def test_players_have_no_lair():
    assert "NPC" in refusal(document(hero={"abilities": boss(use="lair action")["abilities"]}))
