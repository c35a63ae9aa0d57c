"""Panache, a rule system for swashbucklers: `estoc simulate tavern --plugin panache.py`.

Nobody rolls initiative: whoever is the most hurt plays next. Each attack that misses you gives
you a point of panache, to spend on a flourish that cannot miss. Nobody dies: at 0 you yield.
"""

from estoc.rules import systems as es

BOOK = es.open_book(without=["critical_hit", "legendary_action", "lair_action", "death"])
BOOK.rule("slashing", "Tranchant", "damage_type")
BOOK.rule("bruising", "Contusion", "damage_type")
SLASHING = 0  # damage types count from 0, in the order above
BOOK.rule("poise", "Aplomb", "save")
BOOK.ruling("most_panache", 3, [1, 2, 3, 4, 5], "project", "The most panache that one can hold.")

PANACHE = BOOK.rule("panache", "Panache", "attack")
YIELDING = BOOK.rule("yielding", "Demander grâce", "damage")
POINTS = BOOK.creature_field("panache")  # all state is in fields, so copies and saves have it


def gain(fight: es.Fight, creature: es.Sheet, points: int) -> None:
    held = fight.get(creature, POINTS)
    points = min(points, int(fight.rules.rulings["most_panache"]) - held)
    if points > 0:
        fight.set(creature, POINTS, held + points)
        fight.log("note", PANACHE, creature, None, points)


class Panache(es.Feature):
    """Everyone has it."""

    def after_attacked(self, fight: es.Fight, attack: es.Attack) -> None:
        if not attack.hit:
            gain(fight, attack.target, 1)


class Bravado(es.Trait):
    """`traits: {bravado: 2}` enters the fight with that much panache."""

    def join(self, fight: es.Fight, creature: es.Sheet) -> None:
        gain(fight, creature, self.of(creature))


class Flourish(es.Targeted):
    """A bonus action: spend all your panache, and deal 1d6 for each point to a foe beside you."""

    def can_target(self, fight: es.Fight, act: es.Act, other: es.Sheet) -> bool:
        actor = act.actor
        is_near = es.is_foe(fight, actor, other) and fight.distance(actor, other) <= 1
        return is_near and fight.get(actor, POINTS) > 0

    def perform(self, fight: es.Fight, act: es.Act) -> None:
        dice = es.Dice(fight.get(act.actor, POINTS), 6)
        fight.set(act.actor, POINTS, 0)
        damage = es.roll_dice(fight, act.actor, self.rule, dice)
        es.hurt(fight, act.actor, act.target(fight), damage, SLASHING)

    def foresee_on(self, fight: es.Fight, act: es.Act, preview: es.Preview) -> None:
        """Agents know no rule: they choose by previews."""
        preview.damage = 3.5 * fight.get(act.actor, POINTS)


class Upstage(es.Outcome):
    """`upstage: 2`, among a power's effects, steals up to that much panache."""

    def __init__(self) -> None:
        super().__init__(es.HOSTILE)
        self.points = 0

    def read(self, written: es.Written) -> None:
        self.points = written.whole(written.verb, 1, 1, 5)

    def stolen(self, fight: es.Fight, target: es.Sheet) -> int:
        return min(self.points, fight.get(target, POINTS))

    def would_change(self, fight: es.Fight, user: es.Sheet, target: es.Sheet) -> bool:
        return self.stolen(fight, target) > 0

    def apply(self, fight: es.Fight, casting: es.Casting) -> None:
        points = self.stolen(fight, casting.target)
        fight.add(casting.target, POINTS, -points)
        gain(fight, casting.user, points)

    def preview(
        self, fight: es.Fight, casting: es.Casting, chance: float, preview: es.Preview
    ) -> None:
        preview.control += 0.5 * chance * self.stolen(fight, casting.target)


BOOK.feature(Panache(PANACHE))
BOOK.feature(Bravado(BOOK.rule("bravado", "Bravade", "trait"), most=5))
BOOK.outcome(es.Wording("upstage, éclipse", Upstage))

FLOURISH = BOOK.rule("flourish", "Botte", "action")
BOOK.verb(es.AttackAction())
BOOK.verb(Flourish(FLOURISH, es.BONUS, [es.OWN_TURN], es.ROLE_ATTACK))
BOOK.verb(es.Move(es.MOVE_ACTION))
BOOK.verb(es.WorkDoor(es.OPEN_DOOR, es.MOVE_ACTION))
BOOK.verb(es.Flee())
BOOK.verb(es.Opportunity(es.REACTION, [es.LEAVING]))
es.add_power_verbs(BOOK)


class Rules(es.D20):
    def roll_initiative(self, fight: es.Fight, creature: es.Sheet) -> int:
        return creature.initiative

    def turn_rank(self, fight: es.Fight, creature: es.Sheet) -> int:
        """By the share of its hit points that it has lost, then in the usual order."""
        lost = 100 - 100 * fight.get(creature, es.HP) // creature.max_hp
        return (lost << 32) + super().turn_rank(fight, creature)

    def wounded(self, fight: es.Fight, wound: es.Wound) -> None:
        if fight.get(wound.target, es.HP) == 0:
            es.leave(fight, wound.target, es.SURRENDERED, YIELDING)

    def start_fallen(
        self, fight: es.Fight, creature: es.Sheet, below_zero: int, stable: bool
    ) -> None:
        es.leave(fight, creature, es.SURRENDERED, YIELDING)


class Reader(es.D20Reader):
    book = BOOK
    dialect = es.Dialect(unit="m", save_abilities=[5], to_hit="ability", save_dc="10 + mod")
    encounters = es.Encounters(
        [es.Tier(["musketeer", "wit"], ["guard", "captain"])],
        worth={"musketeer": 100, "wit": 80, "guard": 45, "captain": 120},
        surprise=100,
    )

    def rules(self, scenario: object, rulings: dict[str, bool | int | str]) -> Rules:
        return Rules(self.extension, rulings)


SYSTEM = es.System(
    "panache",
    "Panache",
    reader=Reader,
    referee=es.D20_REFEREE._replace(supplies=lambda _, row: [("panache", row["panache"], None)]),
    odds=es.AttackRoll(),
    sparring=es.Sparring(parties=[["musketeer", "wit"]], foes=["guard", "captain"]),
)
