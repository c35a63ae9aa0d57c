"""The option scorer, in NumPy. `experiments/training/policy.py` is its twin in torch.

Each creature's row is summed up by one small layer. Those summaries and the scene make a query.
Each legal option is then scored, by layers that all options share, from its own row, its names,
the creature that it is aimed at and the query.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ..encoding.layout import ALLY_ROWS, ENEMY_ROWS, LAYOUT, NAMES, SIGNATURE_BITS, SUBJECTS

Floats = NDArray[np.float32]

CREATURE_ROWS = 1 + ALLY_ROWS + ENEMY_ROWS
NEAREST_ENEMY = 1 + ALLY_ROWS
TEAMS = np.array([0] + [1] * ALLY_ROWS + [2] * ENEMY_ROWS)  # of each row: actor, ally or enemy
SUMMARIES = 6  # the three teams, the trigger's source and target, and the nearest enemy

_CREATURE, _OPTION, _TRIGGER = (LAYOUT[name].features for name in ("actor", "options", "trigger"))
CREATURE_WIDTH, OPTION_WIDTH = len(_CREATURE), len(_OPTION)
CREATURES = slice(LAYOUT["actor"].start, LAYOUT["trigger"].start)
OPTIONS = slice(LAYOUT["options"].start, None)
SOURCE, TARGET = _CREATURE.index("source"), _CREATURE.index("target")
SLOT, VERB, ITEM, SUBJECT = (_OPTION.index(name) for name in ("slot", "verb", "item", "subject"))
# What comes before these only names the option. Slots move when a ruleset gains a verb.
MEASURES = slice(_OPTION.index("pass"), None)

_CAUSE = LAYOUT["trigger"].start + _TRIGGER.index("cause")
_FIRST_BIT = LAYOUT["trigger"].start + _TRIGGER.index("signature_0")
_BIT_VALUES = (1 << np.arange(SIGNATURE_BITS)).astype(np.float32)
SCENE = np.array(
    [
        *range(LAYOUT["allies"].start),
        *(place for place in range(CREATURES.stop, OPTIONS.start) if place != _CAUSE),
    ]
)


def trigger_names(observations: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The signature of the trigger and the name of its cause, as whole numbers."""
    bits = observations[..., _FIRST_BIT : _FIRST_BIT + SIGNATURE_BITS]
    return (bits @ _BIT_VALUES).astype(np.intp), (observations[..., _CAUSE] * NAMES).astype(np.intp)


def shapes(
    creature: int, name: int, context: int, option: int, blend: int
) -> dict[str, tuple[int, ...]]:
    """Of each array, for layers of those widths. A matrix is inputs by outputs."""
    return {
        "creature": (CREATURE_WIDTH, creature),
        "teams": (3, creature),
        "triggers": (1 << SIGNATURE_BITS, name),
        "causes": (NAMES, name),
        "context": (len(SCENE) + SUMMARIES * creature + name, context),
        "context_bias": (context,),
        "query": (context, option),
        "query_bias": (option,),
        "option": (OPTION_WIDTH - MEASURES.start, option),
        "verbs": (NAMES, option),
        "items": (NAMES, option),
        "subject": (creature, option),
        "blend": (option, blend),
        "blend_bias": (blend,),
        "score": (blend, 1),
    }


class Network:
    def __init__(self, arrays: Mapping[str, Floats]) -> None:
        self.arrays = dict(arrays)
        self._team_bias = self.arrays["teams"][TEAMS]
        # Which rows each summary adds up. Those of the source and the target vary.
        self._sums = np.zeros((SUMMARIES, CREATURE_ROWS), np.float32)
        self._sums[TEAMS, np.arange(CREATURE_ROWS)] = 1
        self._sums[-1, NEAREST_ENEMY] = 1

    def scores(self, observation: Floats, count: int) -> Floats:
        """The logits of the first `count` rows of options."""
        weights = self.arrays
        rows = observation[CREATURES].reshape(CREATURE_ROWS, CREATURE_WIDTH)
        creatures = np.zeros((1 + CREATURE_ROWS, self._team_bias.shape[1]), np.float32)
        creatures[1:] = np.maximum(rows @ weights["creature"] + self._team_bias, 0) * rows[:, :1]
        sums = self._sums.copy()
        sums[3], sums[4] = rows[:, SOURCE], rows[:, TARGET]
        trigger, cause = trigger_names(observation)
        named = weights["triggers"][trigger] + weights["causes"][cause]
        scene = np.concatenate([observation[SCENE], (sums @ creatures[1:]).ravel(), named])
        context = np.maximum(scene @ weights["context"] + weights["context_bias"], 0)

        options = observation[OPTIONS].reshape(-1, OPTION_WIDTH)[:count]
        names = (options[:, : MEASURES.start] * NAMES).astype(np.intp)
        hidden = options[:, MEASURES] @ weights["option"]
        hidden += context @ weights["query"] + weights["query_bias"]
        hidden += weights["verbs"].take(names[:, VERB], axis=0)
        hidden += weights["items"].take(names[:, ITEM], axis=0)
        subjects = names[:, SUBJECT] // (NAMES // SUBJECTS)
        hidden += creatures.take(subjects, axis=0) @ weights["subject"]
        blend = np.maximum(np.maximum(hidden, 0) @ weights["blend"] + weights["blend_bias"], 0)
        scores: Floats = (blend @ weights["score"])[:, 0]
        return scores
