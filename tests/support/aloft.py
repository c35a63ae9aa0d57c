"""What the tests of height share. A hero stands at [5, 5], and its foe at [6, 5]."""

from .d20_table import D20Table, hero, monster

BOW = {"name": "Bow", "to_hit": 5, "damage": "1d8+3 piercing", "range": "30/120 ft"}
FAR = (20, 5)


class Air(D20Table):
    def altitude(self, name="Hero"):
        """In feet; -5 is underground."""
        return 5 * self.field(name, "altitude")

    def altitudes(self):
        """Those on offer. With only one, nobody is asked."""
        if not self.offers("change_altitude"):
            return []
        twin = self.battle.clone()
        twin.choose(self.decision.options.index(self.offers("change_altitude")[0]))
        if twin.decision.kind == "detail":
            return [option.item for option in twin.decision.options]
        return [
            next(
                e.detail for e in reversed(twin.events) if e.rule == "change_altitude" and e.detail
            )
        ]

    def go(self, where, *dice):
        assert where in self.altitudes()
        return self.do("change_altitude", item=where, dice=dice)

    def cells(self):
        """Where a move can end."""
        return {option.cell for option in self.stage("move")} if self.offers("move") else set()

    def cast(self, name, *dice, **parts):
        return self.do("power", item=name, dice=dice, **parts).settle()

    def taken(self, name="Foe"):
        return self[name].damage_taken


def duel(own=None, foe=None, **scenario):
    return Air([hero(**own or {})], [monster(**foe or {})], **scenario)


def flyer(altitude, **sheet):
    return {"fly": 60, "altitude": altitude} | sheet


def power(name, effects, **more):
    """Free, so that one turn can hold several."""
    return {"name": name, "use": "free", "range": 120, "effects": effects} | more
