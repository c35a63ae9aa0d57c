"""The measures of spells and class features tell a rule from a name."""

from estoc.experiments.coverage import features, proving, spells


def test_a_spell_acts_only_if_something_comes_of_it():
    def acts(effects):
        spell = {
            "name": "Trial",
            "level": 1,
            "range": "60 ft",
            "target": "enemy",
            "effects": effects,
        }
        scenario = proving.ground(spells.caster("fireball") | {"spells": [spell]}, 1, 1)
        return spells.acts(proving.play(scenario, 1, wanted="Trial"), "Trial")

    assert acts({"damage": "1d6 force"})
    assert not acts({"damage": "1d6 force", "if": {"target_is": "ooze"}})


def test_a_feature_changes_play_only_if_it_does_something(monkeypatch):
    monkeypatch.setattr(features, "SEEDS", 3)
    rogue = {"class": "rogue", "level": 1, "species": "other"}
    assert not features.changes_play(rogue, "Thieves' Cant", tactician=False)
    assert features.changes_play(rogue | {"class": "fighter", "level": 5}, "Extra Attack", True)


def test_spells_are_whole_short_or_outside_a_fight():
    tally = spells.measure(["magic-missile", "identify"])
    assert (tally.whole, list(tally.outside), tally.short) == (["magic-missile"], ["identify"], {})
