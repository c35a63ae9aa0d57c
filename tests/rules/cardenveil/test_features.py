"""A race, a condition and an outcome written outside the engine, as one class each."""

from estoc.rules.cardenveil.book import FATIGUE
from estoc.rules.cardenveil.conditions.kinds import Condition
from estoc.rules.cardenveil.features import Feature
from estoc.rules.cardenveil.outcomes.outcome import Outcome
from estoc.rules.kernel.outcomes import Wording
from support.powers import cast, destinations, harm, knowing, next_turn, power, scene, strike


class Stoneborn(Feature):
    def belongs_to(self, creature):
        return creature.name == "Hero"

    def parry(self, fight, act, value):
        value.add(self.rule, 1)

    def shape_speed(self, fight, mover, cells):
        return cells - 7

    def adjust_harm(self, fight, source, target, harm):
        harm.changes.add(self.rule, -min(2, harm.amount()))


class Bleeding(Condition):
    def moved(self, fight, mover, came_from, forced):
        fight.log("note", self.rule, mover, None, int(forced))


class Tire(Outcome):
    def read(self, written):
        self.levels = written.whole("tire", 1, 1, 4)

    def apply(self, fight, casting):
        fight.add(casting.target, FATIGUE, self.levels)

    def hostile(self):
        return True


def register(rules):
    catalog = rules.catalog
    catalog.feature(Stoneborn(catalog.rule("stoneborn", "Né de la pierre", "race")))
    Bleeding("bleeding", "En sang", 0, also="saigne", catalog=catalog)
    catalog.outcome(Wording("tire, épuise", Tire))


PLUGINS = {"plugins": [register]}


def test_a_feature_changes_its_owners_speed():
    table = next_turn(scene(first="Foe", **PLUGINS), "Hero")
    assert min(x for x, _ in destinations(table)) == 5 - (10 - 7)


def test_a_feature_changes_the_damage_that_its_owner_takes():
    table = strike(scene(first="Foe", **PLUGINS), 5)
    assert harm(table, "Hero") == 5 - 2
    assert harm(strike(next_turn(table, "Hero"), 5)) == 5


def test_a_feature_changes_its_owners_parade():
    table = scene(first="Foe", **PLUGINS).do("attack", dice=[7])
    table.until("Hero", "reaction", "damage_roll").react("parry").settle()
    assert table.last("parry").amount == 4 + 1


def test_a_condition_handles_each_step_while_it_is_held():
    push = {"push": "2 m"}
    assert not cast(scene(knowing(power(push)), **PLUGINS)).events("note", "bleeding")
    table = cast(scene(knowing(power({"inflict": "saigne"}, push)), **PLUGINS))
    assert [note.amount for note in table.events("note", "bleeding")] == [1, 1]


def test_an_outcome_reads_its_own_keys():
    table = cast(scene(knowing(power({"épuise": 2})), **PLUGINS))
    assert table.field("Foe", "fatigue") == 2
