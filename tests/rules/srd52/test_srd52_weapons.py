import pytest

from estoc.experiments.exploits.dominance import advantages
from estoc.rules import InputError
from estoc.rules.files.content import bundled_definitions
from estoc.rules.files.d20.workshop import D20Workshop
from estoc.rules.files.nodes import to_python

from .scenes import duel


def tags_of(attack):
    return set(duel({"attacks": [attack]}).battle.scenario.creatures[0].weapons[0].tags)


def test_a_mastery_adds_to_the_properties_of_a_bundled_weapon():
    assert tags_of({"from": "maul", "tags": ["topple"]}) == {"heavy", "two_handed", "topple"}
    assert tags_of({"from": "maul", "tags": {"heavy": False}}) == {"two_handed"}


def test_a_shield_leaves_no_hand_for_a_two_handed_weapon():
    with pytest.raises(InputError, match="Longbow takes two hands, and a shield takes one"):
        duel({"attacks": ["longbow"], "traits": ["shield"]})


def test_a_bigger_die_in_two_hands_does_not_dominate_a_weapon_held_in_one():
    profile = D20Workshop("srd52").weapon_profile
    book = {key: to_python(node) for key, node in bundled_definitions("srd52", "attacks").items()}
    sword = profile(book["longsword"])
    assert advantages(profile(book["greataxe"]), sword) == []
    assert advantages(profile(book["longbow"]), profile(book["shortbow"])) == []
    assert advantages(profile(book["warhammer"]), profile(book["mace"])) == ["damage"]
    one_handed = {"ability": "str", "damage": "1d10 slashing"}
    assert advantages(profile(one_handed), sword) == ["damage"]
    assert advantages(profile(one_handed | {"damage": "1d8+1 slashing"}), sword) == ["damage"]
    assert advantages(sword, profile(one_handed | {"damage": "1d8 slashing"})) == ["damage"]
