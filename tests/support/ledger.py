"""An account of resources kept outside the engine, from the options offered and taken.

A ruleset whose economy is not the usual one of the d20 systems adds it to `ECONOMIES`.
"""

from collections import Counter

from estoc.rules.cardenveil.cards import ability_data
from estoc.rules.d20 import parts
from estoc.rules.d20.sheet import DEXTERITY

FIRST_STAGES = ("turn", "reaction", "special")


def field(battle, creature, name):
    return battle.get(creature, battle.rules.catalog.creature_fields.index(name))


class CardenveilEconomy:
    """Action ⊃ Bonus Action ⊃ Réaction: one of each a round, and a legendary pool."""

    def __init__(self):
        self.fields = ("actions", "bonus_actions", "reactions", "legendary_pool")
        self.draws_on = {
            "action": ["actions"],
            "bonus_action": ["bonus_actions"],
            "reaction": ["reactions"],
            "legendary": ["legendary_pool"],
            "action_and_bonus_action": ["actions", "bonus_actions"],
            "reaction_and_legendary": ["reactions", "legendary_pool"],
        }
        self.covers = {
            "action": {"action"},
            "bonus_action": {"action", "bonus_action"},
            "reaction": {"action", "bonus_action", "reaction"},
            "legendary": {"legendary"},
        }
        self.costs = {
            ability_data.AS_ACTION: "action",
            ability_data.AS_BONUS_ACTION: "bonus_action",
            ability_data.AS_CONSUMABLE: "bonus_action",
            ability_data.AS_REACTION: "reaction",
            ability_data.AS_LEGENDARY_ACTION: "legendary",
        }

    def allowance(self, creature, resource):
        if resource == "legendary_pool":
            return creature.legendary_actions
        return int(creature.has_bonus_action or resource != "bonus_actions")

    def extras(self, battle, creature, resource):
        """Reactions that an ability adds to each round, and a dark elf's while it is unseen."""
        if resource != "reactions":
            return 0
        held = [effect for effect in battle.effects if effect.holder == creature.index]
        sheets = [each for side in battle.scenario.document["sides"].values() for each in side]
        races = {each["name"]: (each.get("race") or {}).get("name") for each in sheets}
        granted = sum(effect.strength for effect in held if effect.kind.rule.id == "quickened")
        return granted + (races.get(creature.name) == "Dark elf")

    credit = extras

    def renews(self, event, name):
        return event.kind == "round"

    def gifts(self, event):
        """What an event hands back to its actor, or lends it."""
        if event.rule == "regain":
            return self.draws_on[event.detail]
        return ["actions", "bonus_actions"] if event.rule == "borrowed_round" else []

    def may_pay(self, battle, option):
        rule = battle.rules.catalog.rules.get(option.verb)
        cost = rule and rule.kind
        for ability in battle.decision.creature.abilities:
            if ability.name == option.item and rule and rule.kind in ("ability", "npc_action"):
                cost = None if ability.is_free else self.costs.get(ability.use)
        if cost == "reaction" and option.payer is None:
            return battle.decision.trigger == "coordination"  # which grants one for nothing
        return cost not in self.covers or option.payer in self.covers[cost]


class D20Economy:
    """One of each kind of action, and a legendary pool, from one turn's start to the next."""

    action, full_action = "action", "full_action"

    def __init__(self):
        self.fields = ("actions", "bonus_actions", "reactions", "move_actions", "legendary_pool")
        self.draws_on = {
            self.action: ["actions"],
            "bonus_action": ["bonus_actions"],
            "reaction": ["reactions"],
            "move_action": ["move_actions"],
            self.full_action: ["actions", "move_actions"],
            "legendary": ["legendary_pool"],
        }
        self.covers = {
            parts.AS_ACTION: {self.action},
            parts.AS_BONUS_ACTION: {"bonus_action"},
            parts.AS_REACTION: {"reaction"},
            parts.AS_MOVE_ACTION: {"move_action", self.action},
            parts.AS_FULL_ACTION: {self.full_action},
            parts.AS_LEGENDARY_ACTION: {"legendary"},
        }

    def allowance(self, creature, resource):
        return creature.legendary_actions if resource == "legendary_pool" else 1

    def extras(self, battle, creature, resource):
        return 0

    credit = extras

    def renews(self, event, name):
        return event.kind == "turn" and event.actor == name

    def gifts(self, event):
        return self.draws_on[event.detail] if event.rule == "granted_action" else []

    def may_pay(self, battle, option):
        """A power that a routine has already paid for is free."""
        uses = [each.use for each in battle.decision.creature.powers if each.name == option.item]
        if option.payer is None or not uses or uses[0] not in self.covers:
            return True
        if option.verb == "readied_power":
            return option.payer == "reaction"
        return option.payer in self.covers[uses[0]]


class Srd35Economy(D20Economy):
    action, full_action = "standard_action", "full_round_action"

    def allowance(self, creature, resource):
        if resource == "reactions" and creature.trait("combat_reflexes"):
            return 1 + max(0, creature.modifier(DEXTERITY))
        return super().allowance(creature, resource)

    def may_pay(self, battle, option):
        """These name a power, but cost a standard action whatever its own price."""
        if option.verb in ("dismiss_spell", "start_full_round", "ready"):
            return option.payer == self.action
        return super().may_pay(battle, option)

    def credit(self, battle, creature, resource):
        """After the first blow of a full attack, a move action can replace the others."""
        if resource != "move_actions":
            return 0
        own = [each for each in battle.events if each.actor == creature.name]
        paid = [event.detail for event in own if event.kind == "pay"]
        return int(self.full_action in paid[-2:] and field(battle, creature, "swings") != 0)


ECONOMIES = {
    "cardenveil": CardenveilEconomy,
    "srd52": D20Economy,
    "srd35": Srd35Economy,
    "chroniques": D20Economy,
}


class Ledger:
    """Needs a battle that keeps events."""

    def __init__(self, battle):
        self.economy = ECONOMIES.get(battle.scenario.ruleset, D20Economy)()
        self.events_read = 0
        self.spent, self.extras = Counter(), Counter()
        self.last_paid = {}

    def check(self, battle):
        self._read_events(battle)
        if battle.decision.kind not in FIRST_STAGES:
            return  # what was last chosen may not be paid for yet
        economy = self.economy
        for creature in battle.creatures:
            for resource in economy.fields:
                key, held = (creature.name, resource), field(battle, creature, resource)
                extras = economy.extras(battle, creature, resource)
                self.extras[key] = max(self.extras[key], extras)
                allowed = economy.allowance(creature, resource) + self.extras[key]
                assert held >= 0, f"{key} is overdrawn"
                assert self.spent[key] + held <= allowed, f"{key} is overspent"
        actor = battle.decision.creature
        for option in battle.decision.options:
            assert economy.may_pay(battle, option), f"{option.text} converts upward"
            for resource in economy.draws_on.get(option.payer, []):
                held = field(battle, actor, resource) + economy.credit(battle, actor, resource)
                assert held > 0, f"{option.text} is offered with nothing to pay for it"

    def note(self, battle, option):
        if battle.decision.kind in FIRST_STAGES:
            paid = self.economy.draws_on.get(option.payer, [])
            self.last_paid[battle.decision.actor, option.verb] = paid
            self.spent.update((battle.decision.actor, resource) for resource in paid)

    def _read_events(self, battle):
        for event in battle.events[self.events_read :]:
            for counts in (self.spent, self.extras):
                for key in [key for key in counts if self.economy.renews(event, key[0])]:
                    del counts[key]
            gifts = self.economy.gifts(event)
            if event.kind == "cancel":
                gifts = self.last_paid.pop((event.actor, event.rule), [])
            self.spent.subtract((event.actor, resource) for resource in gifts)
        self.events_read = len(battle.events)
