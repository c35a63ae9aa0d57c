"""The rule tests' table for SRD 3.5."""

from .d20_table import D20Table, hero, monster

OPPORTUNITY = "opportunity_attack"
BOW = {"name": "Bow", "to_hit": 5, "damage": "1d8 piercing", "range": "20 ft"}
ZAP = {"name": "Zap", "level": 2, "range": "60 ft", "effects": {"damage": "5 force"}}


class Srd35Table(D20Table):
    ruleset = "srd35"

    def parts(self, kind="attack", rule=None):
        """The modifiers of the last such event, by rule."""
        return dict(self.last(kind, rule).modifiers)

    def fired(self, rule):
        return any(event.rule == rule for event in self.battle.events)

    def armour(self, *dice, **parts):
        """Attack, missing with a 1 unless dice are given, and return the armour class faced."""
        self.strike(*(dice or [1]), **parts)
        return self.last("attack").against

    def act(self, verb, *dice, **parts):
        """Take an option with exactly these dice, nobody reacting."""
        return self.do(verb, dice=dice, **parts).settle()


def scene(party=None, foes=None, table=Srd35Table, **scenario):
    """The Hero's turn in round 2, when nobody is flat-footed any more."""
    return table(party or [hero()], foes or [monster()], **scenario).next_round("Hero")


def caster(*spells, name="Hero", at=(5, 5), **sheet):
    """Level 5, with Concentration +5, a save DC of 10 + the spell's level, and 2 slots a level."""
    usual = {"level": 5, "skills": {"concentration": 5}, "spells": list(spells)}
    return hero(name, at, spellcasting={"ability": "int", "slots": [2] * 7}, **usual | sheet)
