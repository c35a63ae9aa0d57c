"""What an activity costs: uses, its own or another item's, a recharge, legendary actions."""

from typing import NamedTuple

from ...loading.errors import BadValue
from ..results import Data
from .activities import Activity
from .fields import dig, rows
from .items import Item

_EACH_TURN = {"turn", "turnStart", "turnEnd", "round"}
_BETWEEN_FIGHTS = {"lr", "sr", "day", "dawn", "dusk", "initiative", "charges", None}
_LEGENDARY = "resources.legact.value"


class Limit(NamedTuple):
    term: str  # as a stat block prints it after the name
    pool: str  # the name of what holds the uses
    size: int = 1
    points: int = 1
    holder: Item | None = None  # if it is another item


def _costs(activity: Activity) -> list[Data]:
    costs = rows(activity.data, "consumption.targets")
    return [each for each in costs if each.get("target") != _LEGENDARY]


def legendary_cost(activity: Activity) -> int:
    paid = rows(activity.data, "consumption.targets")
    values = [each.get("value") for each in paid if each.get("target") == _LEGENDARY]
    return max(1, *map(activity.number, [dig(activity.data, "activation.value"), *values]))


def limit_of(activity: Activity, is_the_whole: bool = True) -> Limit | None:
    """A ValueError if it is not understood.

    An item's sheet shows its uses even if nothing spends them, so they then limit all of it.
    """
    item, limits = activity.item, []
    for cost in _costs(activity):
        uses, name = _store(activity, cost)
        limit = _limit(activity, uses, name, activity.number(cost.get("value", 1)))
        holder = activity.actor.find(cost.get("target"))
        limits.append(limit and limit._replace(holder=holder))
    spent = any(rows(each, "consumption.targets") for each in item.activities.values())
    if not any(limits) and (is_the_whole or not spent):
        shown = _limit(activity, item.system.get("uses", {}), item.name, 1)
        limits = [shown or _limit(activity, activity.data.get("uses", {}), item.name, 1)]
    found = list(filter(None, limits))
    # Foundry refuses to use it. Its limit is lost, unless its name still has it.
    is_lost = is_the_whole and _costs(activity) and not found and "(" not in item.name
    if is_lost and activity.kind == "save":
        raise BadValue("it spends uses, but none are given")
    if len(found) > 1:
        raise BadValue("it spends two things at once")
    return found[0] if found else None


def _store(activity: Activity, cost: Data) -> tuple[Data, str]:
    """The uses that a cost is taken from, and their name."""
    kind, target, item = cost.get("type"), cost.get("target"), activity.item
    if kind == "activityUses":
        return activity.data.get("uses", {}), f"{item.name} {activity.id}"
    if kind == "itemUses" and not target:
        return item.system.get("uses", {}), item.name
    other = activity.actor.find(target)
    if kind == "itemUses" and other and dig(other.system, "uses.max") and not other.is_spoilt:
        return other.system["uses"], other.name
    if kind == "attribute" and str(target).startswith("resources."):
        store = str(target).removesuffix(".value")
        if size := dig(activity.actor.system, f"{store}.max"):
            return {"max": size}, store.removeprefix("resources.")
    raise BadValue("what it spends ({target}) is not understood", target=target or kind)


def _limit(activity: Activity, uses: Data, name: str, points: int) -> Limit | None:
    recoveries = rows(uses, "recovery")
    periods = {each.get("period") for each in recoveries}
    if "max" not in uses and not periods & {"recharge", *_EACH_TURN}:
        return None
    size = activity.number(uses.get("max", 1))
    if uses.get("max") == "0" and not periods & {"recharge"}:  # older versions' "no limit"
        return None
    size = size or int("recharge" in periods)
    if not 0 < points <= size:
        raise BadValue("what it spends is not understood")
    if periods <= _BETWEEN_FIGHTS:
        return Limit(f"{min(size // points, 99)}/Day", name, size, points)
    if size == points and periods - _BETWEEN_FIGHTS == {"recharge"}:
        roll = next(each for each in recoveries if each.get("period") == "recharge")
        if 1 < (least := activity.number(roll.get("formula", 6))) <= 6:
            return Limit(f"Recharge {least}-6", name)
    if size == points and periods - _BETWEEN_FIGHTS <= _EACH_TURN:
        return Limit("1/Turn", name)
    raise BadValue("how it gets its uses back is not understood")
