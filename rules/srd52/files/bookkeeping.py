"""What the keys `short_rest` and `long_rest` give back of what a sheet has `spent`."""

from __future__ import annotations

from ...d20.files.bookkeeping import D20Bookkeeper
from ...d20.sheet import Sheet
from ...kernel.state.renewals import LONG_REST, SHORT_REST
from ...loading.days.carrying import steward_of

Spending = list[tuple[Sheet, int, int]]


class Srd52Bookkeeper(D20Bookkeeper):
    def after_resting(self, changes: Spending) -> Spending:
        left = [(sheet, field, self._still(sheet, field, spent)) for sheet, field, spent in changes]
        return [change for change in left if change[2]]

    def _still(self, sheet: Sheet, field: int, spent: int) -> int:
        """Charges that come back by a roll get its average, rounded down."""
        rest = LONG_REST if sheet.trait("long_rest") else SHORT_REST
        if not (sheet.starting_hp and (sheet.trait("long_rest") or sheet.trait("short_rest"))):
            return spent
        for resource in steward_of(self.scenario).resources(sheet).values():
            renewal = resource.renewal
            if resource.field == field and rest >= renewal.when:
                if rest > renewal.when or renewal.dice is None:
                    return 0
                return max(0, spent - int(renewal.dice.mean()))
        return spent
