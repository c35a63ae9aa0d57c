from estoc.rules import Battle, load_scenario
from estoc.rules.loading.generating.chance import Chance
from estoc.rules.loading.reader import reader_for


def test_massive_damage_is_met_in_generated_fights():
    """Hardly any bundled blow deals 50 to one that outlives it, so a rockfall does."""
    drafts = (reader_for("srd35", ()).invent(Chance(seed)) for seed in range(1000))
    draft = next(each for each in drafts if "opening" in each["sides"]["party"][-1])
    battle = Battle(load_scenario(draft), events=True)
    assert next(event.amount for event in battle.events if event.rule == "massive_damage") == 50
