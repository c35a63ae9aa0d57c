"""Options, packed into one integer each, and the questions that list them.

A choice is made in stages. Each stage's options repeat what is already chosen and add to it, so
every option describes itself and the last one describes the whole action.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

if TYPE_CHECKING:
    from ..space.paths import Reach
    from ..state.catalog import Rule
    from ..state.fight import Fight
    from ..state.scenario import Creature

# Bit positions: verb 9, payer 3, item 8, target 10, cell 16, extra 16.
_PAYER: Final = 9
_ITEM: Final = 12
_TARGET: Final = 20
_CELL: Final = 30
_EXTRA: Final = 46
MAX_ITEMS: Final = 255


def verb_of(option: i64) -> i64:
    return option & 0x1FF


def payer_of(option: i64) -> i64:
    return option >> _PAYER & 0x7


def item_of(option: i64) -> i64:
    """Which weapon, ability or the like; -1 until chosen, as are the target and the cell."""
    return (option >> _ITEM & 0xFF) - 1


def target_of(option: i64) -> i64:
    return (option >> _TARGET & 0x3FF) - 1


def cell_of(option: i64) -> i64:
    return (option >> _CELL & 0xFFFF) - 1


def extra_of(option: i64) -> i64:
    return option >> _EXTRA


def with_payer(option: i64, payer: i64) -> i64:
    return option & ~(0x7 << _PAYER) | payer << _PAYER


def with_item(option: i64, item: i64) -> i64:
    return option & ~(0xFF << _ITEM) | (item + 1) << _ITEM


def with_target(option: i64, target: i64) -> i64:
    return option & ~(0x3FF << _TARGET) | (target + 1) << _TARGET


def with_cell(option: i64, cell: i64) -> i64:
    return option & ~(0xFFFF << _CELL) | (cell + 1) << _CELL


def with_extra(option: i64, extra: i64) -> i64:
    return option & ((1 << _EXTRA) - 1) | extra << _EXTRA


# What an option is for, in terms that hold in every ruleset.
ROLE_PASS: Final = 0
ROLE_ATTACK: Final = 1
ROLE_MOVE: Final = 2
ROLE_DEFEND: Final = 3  # lessens the blow that is being dealt
ROLE_SUPPORT: Final = 4
ROLE_HINDER: Final = 5
ROLE_INTERRUPT: Final = 6  # acts out of turn
ROLE_RECOVER: Final = 7  # gets the actor back into the fight: stand, reload, break an effect
ROLE_HASTEN: Final = 8
ROLE_OTHER: Final = 9
ROLE_VARIES: Final = 10  # only the preview tells


class Preview:
    """What an option is likely to do, from what the deciding side knows."""

    def __init__(self) -> None:
        self.role: i64 = ROLE_OTHER
        self.cost = 0.0  # limited resources used up, beyond the payer; about 1 for a whole one
        self.renewed_by: i64 = 0  # what gives those back: see `renewals`
        self.chance = 1.0
        self.damage = 0.0  # expected, on each creature affected
        self.healing = 0.0  # expected hit points restored or saved
        self.control = 0.0  # rounds of fighting that each creature affected is expected to lose
        self.boost = 0.0  # or to gain: each ally affected, or else the actor
        self.guard = 0.0  # the share of the attacks to come that it turns away
        self.risk = 0.0  # expected damage to the actor
        self.forgone = 0.0  # expected damage to enemies, from something that it would end
        self.incoming = 0.0  # the damage that a defence answers, if it is already rolled
        self.travel: i64 = 0  # cells that a move can cover, or that a dash adds
        self.evades = False  # moving then provokes nobody
        self.tried = False  # it comes from playing the option in a sandbox
        self.finishes = False  # it is a power that can be the end of a regenerator that it affects
        self.squanders = False  # it spends on something else what is needed for that
        self.exclusive = False  # of the options that are, a turn has room for only one
        self.provoked: i64 = 0
        self.enemies: i64 = 0
        self.allies: i64 = 0
        self.affected = Menu()  # their indices, where they are known

    def affect(self, index: i64, is_ally: bool) -> None:
        self.affected.add(index)
        if is_ally:
            self.allies += 1
        else:
            self.enemies += 1

    def scale(self, chance: float) -> None:
        """All of it comes about only with that chance."""
        self.chance *= chance
        self.damage *= chance
        self.healing *= chance
        self.control *= chance
        self.boost *= chance

    def reset(self, role: i64) -> None:
        self.role = role
        self.renewed_by = 0
        self.chance = 1.0
        self.cost = self.damage = self.healing = self.control = 0.0
        self.boost = self.guard = self.risk = self.forgone = self.incoming = 0.0
        self.provoked = self.enemies = self.allies = self.travel = self.affected.count = 0
        self.evades = self.tried = self.finishes = self.squanders = self.exclusive = False


@mypyc_attr(allow_interpreted_subclasses=True)
class Verb:
    """A kind of option. With each of `common_payers` it has a fixed slot in action spaces."""

    def __init__(self, rule: Rule, role: i64) -> None:
        self.rule = rule
        self.role = role
        self.index: i64 = -1
        self.common_payers: list[int] = []
        self.escapes = False  # what a routed creature may still do
        self.lifts = False  # its item is an altitude, which `list_targets` lists: see `altitudes`
        self.names_effect = False  # its item is the index of a kind of effect

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        """Fill in what differs from a sure option that does nothing."""

    def list_targets(self, fight: Fight, actor: Creature, option: i64, menu: Menu) -> None:
        """Add a turn's option once for each creature that its next stage could aim it at."""

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return ""

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        extra = extra_of(option)
        return str(extra) if extra else ""


@mypyc_attr(acyclic=True)
class Menu:
    """The options listed so far. Reused, so that a skipped decision allocates nothing."""

    def __init__(self) -> None:
        self.options = vec[i64]()
        self.count: i64 = 0

    def add(self, option: i64) -> None:
        count = self.count
        if count < len(self.options):
            self.options[count] = option
        else:
            self._grow(option)
        self.count = count + 1

    def _grow(self, option: i64) -> None:
        self.options = append(self.options, option)


def add_for_payers(menu: Menu, option: i64, payers: i64) -> None:
    """Add the option once for each of a set of payers."""
    option = with_payer(option, 0)
    while payers:
        if payers & 1:
            menu.add(option)
        payers >>= 1
        option += 1 << _PAYER


def add_for_cells(menu: Menu, option: i64, cells: vec[i64]) -> None:
    for cell in cells:
        menu.add(with_cell(option, cell))


# Kinds of question.
TURN: Final = 0
REACTION: Final = 1
SPECIAL: Final = 2  # a legendary or lair action
TARGET: Final = 3
DESTINATION: Final = 4
PLACEMENT: Final = 5
DETAIL: Final = 6  # a weapon, cards, a variant
ORDER: Final = 7
DIE: Final = 8
KIND_NAMES: Final = (
    "turn",
    "reaction",
    "special",
    "target",
    "destination",
    "area",
    "detail",
    "order",
    "roll",
)


@mypyc_attr(acyclic=True)
class Question:
    """Why a creature is asked. `source`, `target`, `cell` and `amount` describe the trigger.

    A question refers to no fight, so that copies of a paused battle can share it.
    """

    def __init__(self, kind: i64, trigger: str) -> None:
        self.kind = kind
        self.trigger = trigger
        self.source: i64 = -1
        self.target: i64 = -1
        self.cell: i64 = -1
        self.amount: i64 = 0
        self.cause: i64 = -1  # the verb of the act that it answers
        self.routes: Reach | None = None  # of a walk's destinations, once they are listed
        self.for_own_side = False  # even if another side controls the creature

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        """Add every legal option, at least one. This must leave the fight unchanged."""
        raise TypeError(f"the question {self.trigger!r} lists no options")


@mypyc_attr(acyclic=True)
class Pick(Question):
    """A question whose options are already at hand."""

    def __init__(self, kind: i64, trigger: str) -> None:
        super().__init__(kind, trigger)
        self.offered = Menu()

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        for position in range(self.offered.count):
            menu.add(self.offered.options[position])
