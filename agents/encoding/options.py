"""The row of an observation that describes one option."""

from __future__ import annotations

from mypy_extensions import i64

from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import (
    DESTINATION,
    ROLE_OTHER,
    Preview,
    cell_of,
    extra_of,
    item_of,
    payer_of,
    target_of,
    verb_of,
    with_payer,
)
from ...rules.kernel.state.common import HP
from ...rules.kernel.state.fight import Fight
from ...rules.kernel.state.scenario import Creature
from ..shortlist.approach import preview_option
from .layout import SUBJECTS
from .rows import EIGHTH, QUARTER, WHOLE, Names, Rows
from .scene import Scene


class OptionWriter:
    def __init__(self, rows: Rows, scene: Scene, names: Names) -> None:
        self.rows = rows
        self.scene = scene
        self.names = names
        self.preview = Preview()
        self.previewed: i64 = -1

    def write(self, fight: Fight, decision: Decision, option: i64) -> None:
        """All but the first two features of a row that is begun."""
        rows, preview, actor = self.rows, self.preview, decision.creature
        if with_payer(option, 0) != self.previewed:  # who pays does not change what it does
            preview_option(fight, decision, option, preview)
            self.previewed = with_payer(option, 0)
        cell, target, outlook = cell_of(option), target_of(option), self.scene.outlook
        walks = decision.question.kind == DESTINATION and cell >= 0
        if cell >= 0:
            self.scene.survey(fight, actor, cell, walks)
        subject = preview.affected.options[0] if preview.affected.count > 0 else target
        self._write_names(fight, decision, option, outlook.prey if walks else subject)
        self._write_preview(fight, decision, option)
        rows.number(outlook.in_range if walks and preview.enemies == 0 else preview.enemies, 2)
        rows.number(preview.allies, 2)
        if cell >= 0:
            self._write_cell(fight, actor, cell, walks)
        elif target >= 0:
            self._write_target(fight, actor, fight.actors[target])

    def _write_names(self, fight: Fight, decision: Decision, option: i64, subject: i64) -> None:
        rows, catalog = self.rows, fight.rules.catalog
        rows.count(self.names.of_verb(catalog, verb_of(option)), 1)
        item: i64 = 0
        if item_of(option) >= 0:
            verb = catalog.verbs[verb_of(option)]
            item = self.names.of(verb.item_name(decision.creature, decision.question, option))
        rows.count(item, 1)
        rows.count(self.scene.row_numbers[subject] if subject >= 0 else i64(0), WHOLE // SUBJECTS)

    def _write_preview(self, fight: Fight, decision: Decision, option: i64) -> None:
        rows, preview = self.rows, self.preview
        rows.one_of(preview.role, ROLE_OTHER)
        rows.count(fight.rules.catalog.payers[payer_of(option)].tier, QUARTER)
        rows.number(extra_of(option), 2)
        rows.amount(preview.cost, 1.0)
        rows.put(preview.chance)
        rows.amount(preview.damage, 15.0)
        rows.amount(preview.healing, 15.0)
        rows.amount(preview.control, 1.0)
        rows.amount(preview.boost, 0.5)
        rows.put(preview.guard)
        rows.amount(preview.risk, 15.0)
        rows.amount(self._lethality(fight, decision), 1.0)
        rows.offset(preview.travel)
        rows.flag(preview.evades)
        rows.count(preview.provoked, QUARTER)

    def _lethality(self, fight: Fight, decision: Decision) -> float:
        """A blow that lands, or what a defence leaves of one, over its victim's hit points."""
        preview, ward = self.preview, decision.question.target
        if preview.incoming > 0.0:
            victim = decision.creature if ward < 0 else fight.actors[ward]
            return (preview.incoming - preview.healing) / float(max(1, fight.get(victim, HP)))
        weakest: i64 = 0
        if preview.damage > 0.0 and preview.chance > 0.0:
            for place in range(preview.affected.count):
                hp = fight.get(fight.actors[preview.affected.options[place]], HP)
                if hp > 0 and (weakest == 0 or hp < weakest):
                    weakest = hp
        return preview.damage / preview.chance / float(weakest) if weakest > 0 else 0.0

    def _write_target(self, fight: Fight, actor: Creature, target: Creature) -> None:
        rows, scene = self.rows, self.scene
        x, y = scene.xs[actor.index], scene.ys[actor.index]
        rows.offset(scene.xs[target.index] - x)
        rows.offset(scene.ys[target.index] - y)
        rows.offset(scene.distance(fight, x, y, actor.size, target))
        rows.share(fight.get(target, HP), target.max_hp)

    def _write_cell(self, fight: Fight, actor: Creature, cell: i64, walks: bool) -> None:
        rows, scene, width = self.rows, self.scene, fight.grid.width
        rows.offset(cell % width - scene.xs[actor.index])
        rows.offset(cell // width - scene.ys[actor.index])
        rows.offset(scene.outlook.nearest)
        rows.put(scene.outlook.health)
        rows.offset(scene.from_goal(cell))
        if walks:
            rows.count(fight.elevation(actor, cell) - scene.floor, EIGHTH)
            scene.outlook.write(rows)
