"""A battle as an observation and a mask, and a slot of the action space as an option."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import (
    DIE,
    REACTION,
    ROLE_OTHER,
    ROLE_PASS,
    SPECIAL,
    TURN,
    Menu,
    payer_of,
    verb_of,
)
from ...rules.kernel.state.catalog import Catalog
from ...rules.kernel.state.common import HP, PASS
from ...rules.kernel.state.fight import NO_DATA, Fight
from ...rules.kernel.state.scenario import Creature
from ..shortlist.options import shortlist, show_all
from .layout import (
    FIRST_FIXED,
    FIRST_POSITIONAL,
    MOST_FIXED,
    NEXT_PAGE,
    OPTION_ROWS,
    PASS_SLOT,
    SIGNATURE_BITS,
    SLOTS,
    fixed_pairs,
)
from .options import OptionWriter
from .rows import WHOLE, Canvas, Names
from .scene import Scene

NO_OPTION: Final = -1
_PAYERS: Final = 8


class Encoder:
    """`values` and `mask` are rewritten in place, and only where they change: copy them out."""

    def __init__(self, full: bool = False, canvas: Canvas | None = None, lane: i64 = 0) -> None:
        """On a shared `canvas`, `values` and `mask` hold every lane, and it writes its own."""
        if canvas is None:
            canvas = Canvas()
        self.full = full
        self.values = canvas.values
        self.mask = canvas.masks
        self.lane = lane
        self.options = vec[i64]([NO_OPTION] * SLOTS)  # each slot's index among the options
        self.page_turns: i64 = 0
        self.pages: i64 = 1
        self._names = Names()
        self._scene = Scene(canvas, lane)
        self._trigger = canvas.rows(lane, "trigger")
        self._rows = canvas.rows(lane, "options")
        self._writer = OptionWriter(self._rows, self._scene, self._names)
        self._open = Menu()  # slots that are legal, in order
        self._shown = Menu()  # indices of options, on any page
        self._catalog: Catalog | None = None
        self._fixed_slots = NO_DATA

    def encode(self, fight: Fight, decision: Decision, page_turns: i64 = 0) -> None:
        """Describe `decision`, once its page has been turned `page_turns` times."""
        self.page_turns = page_turns
        self._scene.write(fight, decision.creature, decision.side_index, decision.question)
        self._close_slots()
        if self.full:
            show_all(decision, self._shown)
        else:
            shortlist(fight, decision, self._writer.preview, self._shown)
        pages = self.pages = self._assign_slots(fight, decision)
        self._writer.previewed = -1
        for position in range(self._open.count):
            slot = self._begin_row(position)
            self._writer.write(fight, decision, decision.codes[self.options[slot]])
        # Two laps let a policy see every page and come back to any; then it must choose.
        if pages > 1 and page_turns < 2 * pages - 1:
            self._open_slot(NEXT_PAGE, NO_OPTION)
            self._begin_row(self._open.count - 1)
        self._write_trigger(fight, decision, pages)

    def encode_idle(self, fight: Fight, creature: Creature, viewer: i64) -> None:
        """Describe the fight to a creature that has nothing to decide. It may only pass."""
        self.page_turns = 0
        self._scene.write(fight, creature, viewer, None)
        self._close_slots()
        self._trigger.clear(0)
        self._open_slot(PASS_SLOT, NO_OPTION)
        self._begin_row(0)
        self._rows.count(self._names.of_verb(fight.rules.catalog, PASS.index), 1)
        self._rows.count(0, 1)  # no item
        self._rows.count(0, 1)  # and no subject
        self._rows.one_of(ROLE_PASS, ROLE_OTHER)

    def is_legal(self, slot: i64) -> bool:
        return self.mask[self.lane * SLOTS + slot] != 0

    def first_legal(self) -> i64:
        return self._open.options[0]

    def _open_slot(self, slot: i64, index: i64) -> None:
        self.mask[self.lane * SLOTS + slot] = 1
        self.options[slot] = index
        self._open.add(slot)
        slots, place = self._open.options, self._open.count - 1
        while place > 0 and slots[place - 1] > slot:
            slots[place] = slots[place - 1]
            place -= 1
        slots[place] = slot

    def _close_slots(self) -> None:
        for position in range(self._open.count):
            slot = self._open.options[position]
            self.mask[self.lane * SLOTS + slot] = 0
            self.options[slot] = NO_OPTION
        self._rows.clear_between(0, self._open.count)
        self._open.count = 0

    def _begin_row(self, position: i64) -> i64:
        """Start the row of the nth legal action, and return its slot."""
        slot = self._open.options[position]
        self._rows.begin(position)
        self._rows.flag(True)
        self._rows.count(slot, WHOLE // SLOTS)
        return slot

    def _assign_slots(self, fight: Fight, decision: Decision) -> i64:
        """Open the fixed slots and this page's positional ones, and count the pages."""
        if fight.rules.catalog is not self._catalog:
            self._learn_slots(fight.rules.catalog)
        shown, codes, kind = self._shown, decision.codes, decision.question.kind
        first_stage = kind == TURN or kind == REACTION or kind == SPECIAL
        positional: i64 = 0
        for position in range(shown.count):
            index = shown.options[position]
            verb = verb_of(codes[index])
            slot: i64 = -1
            if verb == PASS.index:
                slot = PASS_SLOT
            elif first_stage and self._open.count < MOST_FIXED:
                slot = self._fixed_slots[verb * _PAYERS + payer_of(codes[index])]
            if slot >= 0 and not self.is_legal(slot):
                self._open_slot(slot, index)
            else:
                shown.options[positional] = index
                positional += 1
        if positional == 0:
            return 1
        page_size = OPTION_ROWS - self._open.count - 1  # the last row is for turning the page
        pages = (positional + page_size - 1) // page_size
        first = self.page_turns % pages * page_size
        for position in range(first, min(positional, first + page_size)):
            self._open_slot(FIRST_POSITIONAL + position - first, shown.options[position])
        return pages

    def _learn_slots(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._fixed_slots = vec[i64]([-1] * (len(catalog.verbs) * _PAYERS))
        for place, (verb, payer) in enumerate(fixed_pairs(catalog)):
            self._fixed_slots[verb * _PAYERS + payer] = FIRST_FIXED + place

    def _write_trigger(self, fight: Fight, decision: Decision, pages: i64) -> None:
        rows, question, actor = self._trigger, decision.question, decision.creature
        rows.clear(0)
        rows.begin(0)
        rows.one_of(question.kind, DIE + 1)
        signature = self._names.checksum(question.trigger)
        for position in range(i64(SIGNATURE_BITS)):
            rows.flag(signature >> position & 1 != 0)
        rows.number(question.amount, 15)
        victim = actor if question.target < 0 else fight.actors[question.target]
        rows.share(question.amount, max(1, fight.get(victim, HP)))
        rows.flag(question.cell >= 0)
        width, scene = fight.grid.width, self._scene
        rows.offset(question.cell % width - scene.xs[actor.index] if question.cell >= 0 else i64(0))
        rows.offset(
            question.cell // width - scene.ys[actor.index] if question.cell >= 0 else i64(0)
        )
        rows.share(self.page_turns % pages, pages)
        rows.share(self.page_turns, 2 * pages - 1)
        if question.cause >= 0:
            rows.count(self._names.of_verb(fight.rules.catalog, question.cause), 1)
