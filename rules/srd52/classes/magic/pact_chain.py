"""The Pact of the Chain: a familiar that attacks when its warlock lets it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ....d20.attacks.attack import Attack, carries, expected_damage, is_fair_game
from ....d20.attacks.wounds import Harm, Wound
from ....d20.book import REACTION
from ....d20.conditions import CANNOT_ACT
from ....d20.context import context
from ....d20.outcomes.applying import Casting, strike
from ....d20.outcomes.outcome import HOSTILE, Outcome, within
from ....d20.outcomes.places.summon import Summon
from ....d20.outcomes.save import Save
from ....d20.round.economy import pay
from ....d20.sheet import Sheet, sheets
from ....kernel.decisions.options import ROLE_DEFEND, Preview
from ....kernel.outcomes import Wording
from ....kernel.state.catalog import Rule
from ....kernel.state.fight import Fight
from ...areas.companions import FAMILIAR, summoner_of
from ...book import BLUDGEONING, BOOK, NECROTIC, PIERCING, RADIANT, SLASHING
from ...round.proposals import Proposal, proposed
from ..active import named
from ..martial.common import Widespread

if TYPE_CHECKING:
    from ....d20.files.written import Written

_COMMANDED: Final = named("familiar_attack", "Attaque du familier")
_FLIGHT: Final = 8  # cells


def _is_able(fight: Fight, creature: Sheet) -> bool:
    return fight.is_standing(creature) and not fight.has_trait(creature, CANNOT_ACT)


class FamiliarAttack(Outcome):
    """The user's familiar makes its best attack on the target, perhaps with its reaction."""

    def __init__(self) -> None:
        super().__init__(HOSTILE)
        self.reacts = False

    def read(self, written: Written) -> None:
        self.reacts = written.says("reaction, réaction")

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return self._best(fight, user, target) is not None

    def apply(self, fight: Fight, casting: Casting) -> None:
        attack = self._best(fight, casting.user, casting.target)
        if attack is not None:
            fight.log("note", _COMMANDED, attack.attacker, casting.target)
            if self.reacts:
                pay(fight, attack.attacker, REACTION)
            strike(fight, attack)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        attack = self._best(fight, casting.user, casting.target)
        if attack is not None and casting.is_in_play(fight, self):
            preview.chance, damage = expected_damage(fight, attack)
            preview.damage += chance * damage

    def _best(self, fight: Fight, master: Sheet, target: Sheet) -> Attack | None:
        best: Attack | None = None
        most = 0.0
        for other in sheets(fight):
            if other.trait(FAMILIAR.id) and summoner_of(fight, other) is master:
                ready = not self.reacts or context(fight).payers(fight, other, REACTION) != 0
                for attack in _attacks(fight, other, target) if ready else []:
                    damage = expected_damage(fight, attack)[1]
                    if best is None or damage > most:
                        best, most = attack, damage
        return best


def _attacks(fight: Fight, familiar: Sheet, target: Sheet) -> list[Attack]:
    """With each weapon that carries, and each type of damage that it may deal."""
    found: list[Attack] = []
    if _is_able(fight, familiar) and fight.in_sight(familiar, target):
        for weapon in familiar.weapons:
            if carries(fight, familiar, target, weapon) and not weapon.given:
                if weapon.damage and is_fair_game(fight, familiar, weapon, target):
                    for kind in [*weapon.other_types, weapon.damage[0].damage_type]:
                        found.append(Attack(fight, familiar, target, weapon))
                        found[-1].damage_type = kind
    return found


class ChainMaster(Widespread):
    """Its number is the warlock's spell save DC."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, 40)
        self.verb = proposed(rule)

    def equip(self, sheet: Sheet) -> None:
        for power in sheet.powers if self.of(sheet) else []:
            summon = power.first(Summon)
            for spare in cast("list[Sheet]", [] if summon is None else summon.creatures):
                if spare.trait(FAMILIAR.id):
                    _invest(spare, self.of(sheet))

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        """The first part of a wound settles it for the rest."""
        familiar, first = wound.target, wound.harms[0]
        master = summoner_of(fight, familiar) if familiar.trait(FAMILIAR.id) else None
        if master is None or not self.of(master):
            return
        if (
            harm is first
            and _is_able(fight, master)
            and context(fight).payers(fight, master, REACTION)
        ):
            blow, question = (
                sum([each.amount() for each in wound.harms]),
                Proposal(self.verb, master, familiar),
            )
            preview = question.add(fight, ROLE_DEFEND, None)
            preview.incoming, preview.healing = float(blow), float(blow) / 2.0
            if question.settle(fight) == 0:
                fight.log("note", self.rule, master, familiar)
                pay(fight, master, REACTION)
                for each in wound.harms:
                    each.resisted = True


def _invest(familiar: Sheet, dc: i64) -> None:
    if familiar.fly_speed < _FLIGHT:
        familiar.fly_speed = _FLIGHT
    else:
        familiar.swim_speed = max(familiar.swim_speed, _FLIGHT)
    outcomes = [each for power in familiar.powers for each in power.outcomes]
    for weapon in familiar.weapons:
        outcomes += weapon.riders
        if weapon.damage and weapon.damage[0].damage_type in (BLUDGEONING, PIERCING, SLASHING):
            weapon.other_types = [RADIANT, NECROTIC]
    for outcome in within(outcomes):
        if isinstance(outcome, Save):
            outcome.dc = dc


BOOK.outcome(Wording("familiar_attack, attaque du familier", FamiliarAttack, shows_as="attack"))
BOOK.feature(ChainMaster(named("chain_master", "Investissement du maître des chaînes")))
