"""Which creatures run a feature's handlers, and how files come to name it."""

import pytest

from estoc.rules import InputError
from estoc.rules.d20.features import DISTANCE, Trait
from estoc.rules.loading.library import catalog_of
from support.d20_table import hero, monster

from .scenes import BOW, Table, duel


def handlers(table, place, hook):
    return {each.rule.id for each in getattr(table.battle.actors[place].on, hook).always}


def test_a_trait_or_a_mastery_runs_only_for_its_owner():
    table = duel({"attacks": [BOW | {"tags": ["vex"]}]}, {"traits": ["pack_tactics"]})
    own, foe = (handlers(table, place, "shape_attack") for place in (0, 1))
    assert (own - foe, foe - own) == ({"vex"}, {"pack_tactics"})


def test_mounted_combat_runs_only_in_a_fight_that_has_a_mount():
    horse = hero("Horse", at=(1, 1), size="large", traits=["mount"])
    assert "mounted_combat" in handlers(Table([hero(), horse], [monster()]), 0, "moved")
    assert "mounted_combat" not in handlers(duel(), 0, "moved")


class Steady(Trait):
    def shape_attack(self, fight, attack, roll):
        roll.add(self.rule, self.of(attack.attacker))


def steadied(traits, most):
    def register(rules):
        rules.catalog.feature(Steady(rules.catalog.rule("steady", "Main sûre", "trait"), most))

    return duel({"traits": traits}, plugins=[register])


@pytest.mark.parametrize(
    ("traits", "most", "bonus"), [({"Main sûre": 3}, 5, 3), ({"steady": "10 ft"}, DISTANCE, 2)]
)
def test_registering_a_trait_lets_files_name_it(traits, most, bonus):
    table = steadied(traits, most)
    table.strike(10, 1)
    assert dict(table.last("attack").modifiers)["steady"] == bonus


def test_a_registered_trait_keeps_to_its_limit_and_to_its_own_scenario():
    with pytest.raises(InputError, match="5"):
        steadied({"steady": 6}, 5)
    with pytest.raises(InputError, match="unknown trait 'steady'"):
        duel({"traits": {"steady": 1}})


def test_the_order_of_features_names_only_those_that_exist():
    with pytest.raises(ValueError, match="no feature is named 'pack_tactic'"):
        catalog_of("srd52").copy().run_in_order("vex pack_tactic")
