"""What the SRD 5.2 tests share. A hero stands at [5, 5], and its foe at [6, 5]."""

from support.d20_table import D20Table, hero, monster

BOW = {"name": "Bow", "to_hit": 5, "damage": "1d8+3 piercing", "range": "20/60 ft"}
FAR = (9, 5)


class Table(D20Table):
    ruleset = "srd52"

    def edges(self, kind="attack"):
        """The sources of advantage and disadvantage on the last roll."""
        return dict(self.last(kind).advantage)

    def reach(self):
        """Where a move can end. With only one such cell, nobody is asked."""
        twin = self.battle.clone()
        twin.choose(self.decision.options.index(self.offers("move")[0]))
        if twin.decision.kind == "destination":
            return {option.cell for option in twin.decision.options}
        return {twin.roster()[self.decision.actor].at}

    def cast(self, name, *dice, **parts):
        return self.do("power", item=name, dice=dice, **parts).settle()

    def asked(self):
        return self.decision.actor, [option.verb for option in self.decision.options[1:]]


def duel(own=None, foe=None, **scenario):
    return Table([hero(**own or {})], [monster(**foe or {})], **scenario)


def power(name, effects, **more):
    """Free, so that one turn can hold several, and aimed at an enemy within 60 feet."""
    return {"name": name, "use": "free", "target": "enemy", "range": 60, "effects": effects} | more


def zapping(damage, foe=None, **scenario):
    """The hero has dealt this damage to its foe."""
    return duel({"powers": [power("Zap", {"damage": damage})]}, foe, **scenario).cast("Zap")


def wizard(*spells, slots=(2,), name="Hero", maker=hero, **sheet):
    """Its spells have a DC of 10 and +2 to hit."""
    casting = {"ability": "int", "slots": list(slots)}
    return maker(name, spells=list(spells), spellcasting=casting, **sheet)
