"""What a client may send. Nothing here can hold a path, a module or a plug-in."""

from typing import Annotated, Any, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, StrictBool, StrictInt

MAX_MILLISECONDS = 10_000
PERSON = "person"

Name = Annotated[str, Field(max_length=200)]
FileName = Annotated[str, Field(max_length=1000)]
Index = Annotated[StrictInt, Field(ge=0, le=1_000_000)]
DiceMode = Literal["table", "people", "everyone"]
_DICE = "Whose dice are entered by hand: nobody's (`table`), those of `people`, or `everyone`'s."


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Seat(Request):
    """Who decides for one creature."""

    player: Name = Field(
        default=PERSON, description="`person`, or an agent such as `tactician+novice`."
    )
    auto_reactions: bool = Field(
        default=False, description="The AI answers this person's reactions."
    )


class File(Request):
    name: FileName = Field(
        description="With its folders, if known. The server's disk is never read."
    )
    base64: Base64Bytes


class ScenarioSource(Request):
    """Exactly one of `scenario`, `document` and `files`."""

    scenario: Name | None = Field(None, description="The id of a bundled scenario.")
    document: dict[str, Any] | None = Field(None, description="A scenario as a JSON object.")
    files: list[File] = Field(
        [], max_length=256, description="A scenario's file and those that it names, in any order."
    )
    main: FileName = Field("", description="The one to open, if `files` hold several scenarios.")
    rulings: dict[Name, StrictBool | StrictInt | Name] = Field({}, max_length=200)


class NewFight(ScenarioSource):
    seed: Annotated[StrictInt, Field(ge=0, lt=2**53)] | None = Field(
        None, description="Drawn at random if left out."
    )
    seats: dict[Name, Seat] = Field(
        {},
        max_length=300,
        description="By creature, or by side. By default the AI plays the game master's side.",
    )
    dice: DiceMode = Field("table", description=_DICE)


class Change(Request):
    revision: StrictInt = Field(description="The fight's, as last seen. Any other is refused.")


class Choice(Change):
    option: Index = Field(description="An index into `decision.options`.")
    then: list[Index] = Field(
        [], max_length=8, description="Its next stages, as a shortcut or a plan gives them."
    )


class Play(Change):
    until: Literal["choice", "turn", "person"] = Field(
        "turn", description="Stop after one whole choice, as the next turn starts, or at a person."
    )
    stand_in: Name | None = Field(
        None, description="An agent that also decides for the person who is being asked."
    )


class Settings(Change):
    seats: dict[Name, Seat] = Field({}, max_length=300, description="Those that change.")
    dice: DiceMode | None = Field(None, description=_DICE)


class SetHitPoints(Change):
    kind: Literal["hp"]
    creature: Name
    hp: StrictInt


class SetPosition(Change):
    kind: Literal["position"]
    creature: Name
    at: tuple[StrictInt, StrictInt]
    altitude: StrictInt | None = Field(None, description="In cells; -1 is underground.")


class AddCondition(Change):
    kind: Literal["condition"]
    creature: Name
    condition: Name = Field(description="An id from the fight's `conditions`.")
    source: Name | None = Field(None, description="Who caused it. The nearest enemy by default.")
    rounds: StrictInt = Field(0, description="In turns of the creature; 0 is until removed.")


class EndCondition(Change):
    kind: Literal["cure"]
    creature: Name
    condition: Name


Correction = SetHitPoints | SetPosition | AddCondition | EndCondition


class AdviceRequest(Change):
    milliseconds: StrictInt = Field(1000, ge=1, le=MAX_MILLISECONDS)
    plans: StrictInt = Field(4, ge=1, le=10)
