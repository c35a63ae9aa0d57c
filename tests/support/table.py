"""Set a scene, script its dice and play it by naming options, as the rule tests do."""

from estoc.rules import Battle, load_scenario

OPEN_FLOOR = "\n".join(["." * 24] * 16)


def hero(name="Hero", at=(5, 5), **sheet):
    """Every score is 10 unless `stats` says otherwise, with no token and no flaw."""
    sound = {} if "malus" in sheet else {"flaws": False}
    return {"name": name, "at": list(at), "tokens": False, **sound, **sheet}


def npc(name="Foe", at=(6, 5), **sheet):
    """Like a hero, with 200 PV and an initiative fixed at 10, so that it rolls no die to start."""
    return {"name": name, "at": list(at), "hp": 200, "initiative": 10, **sheet}


class Table:
    """Any die rolled without being scripted fails the test, as does one scripted and left over."""

    ruleset = "cardenveil"

    def __init__(self, party, foes, *, map=OPEN_FLOOR, dice=(), plugins=(), seed=0, **scenario):
        document = {
            "format": 1,
            "ruleset": self.ruleset,
            "map": map,
            "sides": {"party": party, "foes": foes},
            **scenario,
        }
        self.battle = Battle(
            load_scenario(document, plugins=plugins), seed, events=True, manual_dice=True
        )
        self.dice = list(dice)
        self._roll()

    @property
    def decision(self):
        return self.battle.decision

    def do(self, verb, *, dice=(), **parts):
        """Take an option and its later stages. Parts left open take the first option listed.

        `parts` are payer, item, target, cell and detail. `dice` joins the queue of scripted dice.
        It stops at the next decision that is not a stage of this choice, such as a reaction.
        """
        self.dice += dice
        self._choose(verb, parts)
        while self._is_stage_of(verb):
            self._choose(verb, parts)
        return self

    def bonus(self, verb, **parts):
        """`do`, paid with the Bonus Action."""
        return self.do(verb, payer="bonus_action", **parts)

    def react(self, verb, **parts):
        """`do`, paid with the Réaction."""
        return self.do(verb, payer="reaction", **parts)

    def hold(self, advantages):
        """Keep that many advantages for a critical's reroll."""
        self._choose("hold_back", {"detail": str(advantages)})
        return self

    def strike(self, *dice, verb="attack", **parts):
        """Attack with exactly these dice, nobody reacting. Returns the damage dealt."""
        earlier = len(self.events("damage"))
        self.do(verb, dice=dice, **parts).settle()
        return sum(event.amount for event in self.events("damage")[earlier:])

    def declined(self, *, dice=()):
        """`settle`, returning each (creature, verb) that was offered on the way."""
        self.dice += dice
        offered = set()
        while self.decision is not None and (
            self.decision.kind == "reaction" or self.decision.trigger == "held_advantage"
        ):
            offered |= {(self.decision.actor, option.verb) for option in self.decision.options[1:]}
            self._take(0)
        assert not self.dice, f"dice left unrolled: {self.dice}"
        return offered

    def next_round(self, actor, *, dice=()):
        """Pass everything until that creature's turn in the next round."""
        self.dice += dice
        current = self.battle.round
        while self.battle.round == current:
            self._take(0)
        return self.until(actor)

    def stage(self, verb, **parts):
        """The options of the next stage of a choice, leaving the fight as it is."""
        twin = self.battle.clone()
        twin.choose(self.decision.options.index(self.offers(verb, **parts)[0]))
        return twin.decision.options

    def skip(self, *, dice=()):
        """Pass, or end the turn."""
        return self.do("pass", dice=dice)

    def settle(self, *, dice=()):
        """Decline every reaction and hold no advantage back, until a turn's next decision."""
        self.dice += dice
        while self.decision is not None and (
            self.decision.kind == "reaction" or self.decision.trigger == "held_advantage"
        ):
            self._take(0)
        assert not self.dice, f"dice left unrolled: {self.dice}"
        return self

    def until(self, actor, kind="turn", trigger=None, *, dice=()):
        """Pass everything until that creature faces such a decision."""
        self.dice += dice
        while True:
            decision = self.decision
            assert decision is not None, f"the fight ended before {actor}'s {kind}"
            if (decision.actor, decision.kind) == (actor, kind):
                if trigger in (None, decision.trigger):
                    return self
            targets = [option.target for option in decision.options]
            self._take(targets.index(actor) if decision.kind == "order" and actor in targets else 0)

    def offers(self, verb, **parts):
        """The pending options that match."""
        return [option for option in self.decision.options if _matches(option, verb, parts, True)]

    def payers(self, verb, **parts):
        return {option.payer for option in self.offers(verb, **parts)}

    def events(self, kind, rule=None):
        return [e for e in self.battle.events if e.kind == kind and rule in (None, e.rule)]

    def last(self, kind, rule=None):
        return self.events(kind, rule)[-1]

    def __getitem__(self, name):
        """A creature's hp, status, at, effects, damage_taken and so on."""
        return self.battle.roster()[name]

    def field(self, name, field):
        """One number of a creature's state, such as "actions" or "fatigue"."""
        return self.battle.numbers[self.battle.scenario.field_names.index((name, field))]

    def _is_stage_of(self, verb):
        decision = self.decision
        if decision is None or decision.kind in ("turn", "reaction", "special", "order"):
            return False
        return all(option.verb == verb for option in decision.options)

    def _choose(self, verb, parts):
        options = self.decision.options
        found = [i for i, option in enumerate(options) if _matches(option, verb, parts, False)]
        assert found, f"no {verb} {parts} for {self.decision}: {[o.text for o in options]}"
        self._take(max(found, key=lambda i: _parts_settled(options[i], parts)))

    def _take(self, index):
        self.battle.choose(index)
        self._roll()

    def _roll(self):
        while self.decision is not None and self.decision.kind == "roll":
            decision = self.decision
            sides = len(decision.options)
            assert self.dice, (
                f"no die scripted for {decision.actor}'s d{sides} ({decision.trigger})"
            )
            face = self.dice.pop(0)
            assert 1 <= face <= sides, f"{face} is no face of the d{sides} for {decision.trigger}"
            self.battle.choose(face - 1)


def _matches(option, verb, parts, strictly):
    """Unless `strictly`, a part that a later stage will choose matches anything."""
    if option.verb != verb:
        return False
    for part, wanted in parts.items():
        actual = getattr(option, part)
        if actual != wanted and (strictly or actual is not None):
            return False
    return True


def _parts_settled(option, parts):
    return sum(getattr(option, part) == wanted for part, wanted in parts.items())
