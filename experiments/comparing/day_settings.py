"""One value of a day: it changes in every fight that has it."""

from dataclasses import dataclass, replace

from ...rules import Day, InputError, Scenario
from ...rules.loading.days.carrying import party_of
from ..days import first_fight
from .settings import Setting


@dataclass(frozen=True)
class DaySetting(Setting):
    """Its `scenario` is the first of those fights."""

    day: Day

    @property
    def whole(self) -> Day:
        return self.day

    def changed(self, value: object) -> Day:
        fights = tuple(
            first_fight(Setting(fight, self.path).changed(value))
            if _has(fight, self.path)
            else fight
            for fight in self.day.fights
        )
        # A change of `count` or `name` gives the party other members.
        allies = {each.name for each in party_of(self.day.fights[0])} - {*self.day.party}
        names = [[each.name for each in party_of(fight)] for fight in fights]
        party = [it for it in names[0] if it not in allies and all(it in own for own in names)]
        return replace(self.day, fights=fights, party=tuple(party))


def setting_of(played: Scenario | Day, path: str) -> Setting:
    if not isinstance(played, Day):
        return Setting(played, path)
    fights = [fight for fight in played.fights if _has(fight, path)]
    if not fights:
        Setting(played.fights[0], path).present()  # it says what is wrong
    return DaySetting(fights[0], path, played)


def _has(fight: Scenario, path: str) -> bool:
    try:
        Setting(fight, path).present()
    except InputError:
        return False
    return True
