"""What the API answers. Identifiers are English; `label`, `text` and `reason` are for people."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from .requests import DiceMode, Seat

Cell = tuple[int, int]
Group = Literal["move", "action", "bonus_action", "reaction", "legendary", "free", "pass", "choice"]


class Problem(BaseModel):
    code: str = Field(description="Such as `stale`, `illegal_option` or `bad_input`.")
    message: str
    scenarios: list[str] = Field([], description="Of `files`, those that could be opened.")
    missing: str | None = Field(None, description="The name under which to add a file to `files`.")


class Named(BaseModel):
    id: str
    label: str


class ScenarioEntry(Named):
    description: str
    ruleset: str
    ruleset_label: str


class Creature(BaseModel):
    name: str
    label: str
    side: str
    status: str
    hp: int
    max_hp: int
    at: Cell
    altitude: int = Field(description="In cells above its floor; -1 is underground.")
    size: int
    effects: list[str]
    seat: Seat


class Option(BaseModel):
    index: int
    verb: str
    payer: str | None
    item: str | None
    target: str | None
    cell: Cell | None
    detail: str | None
    group: Group = Field(description="By what pays for it. A later stage's are `choice`.")
    text: str = Field(description="The whole option in words.")
    label: str = Field(description="Only what sets it apart in its group.")
    price: str | None = Field(description="In cards, such as `14 in Spades`.")
    chance: float | None = Field(description="Of working, where it may fail.")
    damage: float = Field(description="Expected, on each creature affected.")
    provoked: int = Field(description="Attacks that it would draw.")
    path: list[Cell] = Field(description="For a walk, the cells entered.")


class Unavailable(BaseModel):
    verb: str
    item: str | None
    group: Group
    label: str
    cause: str = Field(description="Such as `spent`, `condition`, `no_slot` or `no_target`.")
    reason: str


class Shortcut(BaseModel):
    """A plain move or attack in one request: send its `option` and `then` as a choice."""

    option: int
    then: list[int]
    target: str | None
    cell: Cell | None
    text: str
    chance: float | None = None
    damage: float = 0
    provoked: int
    path: list[Cell]


class Decision(BaseModel):
    actor: str
    side: str
    kind: str
    trigger: str
    title: str
    prompt: str
    options: list[Option]
    unavailable: list[Unavailable]
    shortcuts: list[Shortcut]
    aim: int | None = Field(description="For an area, the option to start from, if one is safe.")


class Gap(BaseModel):
    creature: str
    name: str
    text: str
    missing: str


class Harmless(BaseModel):
    creature: str
    reason: str


class Guess(BaseModel):
    creature: str
    text: str


class Setup(BaseModel):
    """A scenario as it would start."""

    title: str
    ruleset: str
    has_altitudes: bool = Field(description="Whether anyone could leave the ground.")
    sides: list[Named]
    creatures: list[Creature]
    not_simulated: list[Gap]
    assumed: list[Guess] = Field(description="Guesses that an import made.")
    harmless: list[Harmless] = Field(description="Those that cannot reach or hurt an enemy.")
    warnings: list[str]
    view: dict[str, Any] | None = Field(description="For the table's own page: not stable.")


class Fight(Setup):
    id: str
    revision: int
    answered: int = Field(description="Decisions taken. A correction or a setting adds none.")
    seed: int
    round: int
    waiting_for: Literal["person", "agent"] | None = Field(
        description="At `agent`, post to `play`. Null when the fight is over or `read_only`."
    )
    decision: Decision | None
    winner: str | None
    end_reason: str | None
    dice: DiceMode
    group_labels: dict[str, str] = Field(description="The ruleset's own, for groups of options.")
    conditions: list[Named] = Field(description="Those that a correction can give or end.")
    mid_choice: bool = Field(description="Undoing only takes back a choice that is half made.")
    can_undo: bool
    read_only: bool = Field(description="It was saved under rules that can no longer resume it.")
    told: list[str] = Field([], description="What this request made happen, line by line.")


class FightEntry(BaseModel):
    id: str
    title: str
    ruleset: str
    round: int
    over: bool
    saved: float = Field(description="Seconds since 1970.")
    fault: str | None = Field(None, description="Why the save cannot be opened.")
    cursor: str = Field(description="As `after`, it lists the saves that are older than this one.")


class Area(BaseModel):
    cells: list[Cell]
    caught: list[str]


class Plan(BaseModel):
    """Sending `option` and `then` as a choice plays its first step."""

    option: int
    then: list[int]
    steps: list[str]
    win_chance: float
    interval: tuple[float, float] = Field(description="95%, for the chance of winning.")
    reason: str


class Advice(BaseModel):
    revision: int
    actor: str
    fights: int = Field(description="Whole fights behind each plan's chance.")
    plans: list[Plan] = Field(description="Best first.")
