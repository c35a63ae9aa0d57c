"""What a record read from a file must be, so that a page can trust it."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from ...rules import InputError
from ...rules.kernel.space.grid import MAX_SIDE, MAX_SIZE
from ...rules.kernel.state.scenario import MAX_CREATURES
from ...rules.loading.errors import shown

RECORD_FORMAT = 1

Whole = Annotated[int, Field(strict=True, gt=-(2**53), lt=2**53)]
Count = Annotated[int, Field(strict=True, ge=0, lt=2**53)]
Side = Annotated[int, Field(strict=True, ge=0, le=1)]
Length = Annotated[int, Field(strict=True, ge=1, le=MAX_SIDE)]
Coordinate = Annotated[int, Field(strict=True, ge=0, lt=MAX_SIDE)]
Size = Annotated[int, Field(strict=True, ge=1, le=MAX_SIZE)]
Point = tuple[Coordinate, Coordinate]
Status = Literal["standing", "down", "dead", "fled", "surrendered", "absent"]

Card = Annotated[str, Field(pattern=r"^([2-9AJQK]|10)[SHDC]$")]


class _Map(BaseModel):
    width: Length
    height: Length
    terrain: dict[str, list[Count]]
    heights: list[Whole]
    ceilings: list[Whole | None] = []


class _Creature(BaseModel):
    name: str
    side: Side
    size: Size
    max_hp: Count


class _Look(BaseModel):
    at: Point = (0, 0)
    size: Size = 1  # of a large creature, which may be squeezed
    altitude: Whole = 0  # where anyone could leave the ground
    hp: Whole = 0
    status: Status = "standing"
    allegiance: Side = 0
    hidden: bool = False
    conditions: list[str] = []
    cards: list[Card] = []
    cards_aside: list[tuple[Card, Literal["crystallised", "stored", "blocked"]]] = []
    resources: list[tuple[str, Whole, Whole | None]] = []


Light = Literal["magical_darkness", "dark", "dim", "bright", "sunlight"]


class _Zone(BaseModel):
    rule: str
    name: str
    cells: list[Count]


class _Changes(BaseModel):
    round: Count = 0
    active: str | None = None
    creatures: dict[str, _Look] = {}
    zones: list[_Zone] = []
    doors: list[Count] = []
    light: list[tuple[Light, Count]] = []


class _Event(BaseModel):
    kind: str
    rule: str = ""
    actor: str | None = None
    target: str | None = None
    amount: Whole = 0
    detail: str = ""
    dice: list[Whole] = []
    sides: Count = 0
    kept: Whole = 0
    modifiers: list[tuple[str, Whole]] = []
    advantage: list[tuple[str, Whole]] = []
    against: Whole | None = None
    success: bool | None = None
    cells: list[Point] = []
    round: Count = 0
    depth: Annotated[int, Field(strict=True, ge=0, le=10_000)] = 0
    changes: _Changes = _Changes()


class _Result(BaseModel):
    winner: str | None
    end_reason: str


class _Record(BaseModel):
    format: int
    ruleset: str
    title: str
    description: str
    rulings: dict[str, bool | int | str]
    seed: int | None
    agents: dict[str, str]
    scenario: dict[str, Any]
    map: _Map
    sides: tuple[str, str]
    creatures: Annotated[list[_Creature], Field(max_length=MAX_CREATURES)]
    rules: dict[str, tuple[str, str]]
    start: _Changes
    events: list[_Event]
    now: _Changes
    result: _Result | None

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if fault := next(self._faults(), None):
            raise ValueError(fault)
        return self

    def _faults(self) -> Iterator[str]:
        if len(self.map.heights) != self.map.width * self.map.height:
            yield "map.heights"
        names = {creature.name for creature in self.creatures}
        whole = [self.start.model_fields_set | {"light"} == _Changes.model_fields.keys()]
        whole += [
            look.model_fields_set | {"size", "altitude", "cards_aside"} == _Look.model_fields.keys()
            for look in self.start.creatures.values()
        ]
        if not all(whole) or self.start.creatures.keys() != names:
            yield "start"
        for position, event in enumerate(self.events):
            if event.changes.creatures.keys() - names:
                yield f"events.{position}.changes"
        if self.now.creatures.keys() - names:
            yield "now"


def checked(data: dict[str, Any], origin: str) -> dict[str, Any]:
    """The record without any key that the format lacks. `origin` names its file."""
    if data.get("format") != RECORD_FORMAT:
        raise InputError(
            "{origin}: this record is in format {found}, and this Estoc reads format {ours}; "
            "a later format needs a later Estoc",
            origin=origin,
            found=shown(data.get("format")),
            ours=RECORD_FORMAT,
        )
    try:
        return _Record.model_validate(data).model_dump(mode="json", exclude_unset=True)
    except ValidationError as error:
        fault = error.errors()[0]
        part = ".".join(map(str, fault["loc"])) or str(fault.get("ctx", {}).get("error", ""))
    except ValueError:  # a scenario too deep to write out
        part = "scenario"
    raise InputError(
        "{origin}: the record is damaged: it has no valid `{part}`", origin=origin, part=part[:80]
    )
