"""Built casters on a scripted table. Their casting score is 18, and the foe's armour class 10."""

from estoc.agents import make_agent
from support.d20_table import hero, monster

from ..characters.built import character
from ..scenes import Table

AWAY = (9, 5)
_ABILITIES = {"wizard": "int", "cleric": "wis", "druid": "wis"}


def caster(kind, level, **keys):
    """Every other score is 10."""
    stats = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 10)
    stats[_ABILITIES.get(kind, "cha")] = 18
    without = ["Savage Attacker", *keys.pop("without", [])]
    if level >= 19:
        without.append("Epic Boon")
    return character(kind, level, **{"stats": stats, "without": without} | keys)


def friend(name="Friend", at=(4, 5), **sheet):
    return hero(name, at, **{"fixed_initiative": 15} | sheet)


class Spells(Table):
    def use(self, name, *dice, slot=None, manner="", **parts):
        """Use a power in exactly that manner, and stop at the next question that is not its own."""
        self.dice += dice
        parts["item"] = name
        first = next(option for option in self.decision.options if option.item == name)
        parts.setdefault("payer", first.payer)
        self._choose(first.verb, parts)
        while self._is_stage_of(first.verb):
            if self.decision.kind == "detail":
                self._take(self._detail(slot, manner))
            else:
                self._choose(first.verb, parts)
        return self

    def _detail(self, slot, manner):
        details = [option.detail or "" for option in self.decision.options]
        level = f"level {slot} slot" if slot else details[0].split(", ")[0]
        level = level if level.endswith("slot") else ""
        whole = ", ".join(filter(None, [level, manner]))
        if len({detail.split(", ")[0] for detail in details}) > 1 and level:
            return details.index(level)
        return details.index(whole) if manner or whole in details else 0

    def manners(self, name, payer="action"):
        """Of a cantrip, or of a spell that has only one slot to be cast with."""
        options = self.stage("power", item=name, payer=payer)
        return {
            (option.detail or "").partition("slot")[2].strip(", ") or option.detail
            for option in options
        }

    def spent(self, pool, name="Hero"):
        return self.field(name, f"spent:{pool}")

    def taken(self, name="Foe"):
        return self[name].damage_taken

    def advice(self):
        """What the tactician would do now."""
        return self.decision.options[make_agent("tactician").choose(self.battle)]

    def play_turn(self):
        """The tactician's turn, with free dice. Returns what it declared, and its notes."""
        battle, agent = self.battle, make_agent("tactician")
        battle.manual_dice, start, turns = False, len(battle.events), len(self.events("turn"))
        while battle.decision is not None and len(self.events("turn")) == turns:
            battle.choose(agent.choose(battle))
        told = [e for e in battle.events[start:] if e.kind in ("declare", "note")]
        return [event.detail if event.kind == "declare" else event.rule for event in told]


def scene(own, *others, foe=None, foes=(), **scenario):
    return Spells([own, *others], [monster(**{"at": AWAY} | (foe or {})), *foes], **scenario)


def curse(effects, **more):
    """A foe that has this power, Curse."""
    return {
        "powers": [{"name": "Curse", "range": 60, "target": "enemy", "effects": effects} | more]
    }
