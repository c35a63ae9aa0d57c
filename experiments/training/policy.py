"""The option scorer in torch, for training. `agents/learned/network.py` plays its weights."""

from typing import Any

import numpy as np
import torch
from sb3_contrib.common.maskable.distributions import MaskableDistribution
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor, from_numpy, nn

from ...agents.encoding.layout import NAMES, SLOTS, SUBJECTS
from ...agents.learned import network
from ...agents.learned.network import Floats, shapes
from .packing import Packed, pack

_ACTOR = shapes(creature=32, name=16, context=96, option=64, blend=32)
_CRITIC = shapes(creature=24, name=16, context=64, option=32, blend=0)
_OF_THE_SCENE = ("creature", "teams", "triggers", "causes", "context", "context_bias", "query")
# These start at zero, so that a name never met in training adds nothing.
_LOOKED_UP = ("teams", "triggers", "causes", "verbs", "items")
_NEVER = -1e9


class Rows:
    """A batch as tensors, with where each row belongs. Creature 0 stands for nobody."""

    def __init__(self, batch: Packed) -> None:
        self.count = count = len(batch.scenes)
        self.scenes, self.creatures = from_numpy(batch.scenes), from_numpy(batch.creatures)
        self.triggers, self.causes = from_numpy(batch.triggers), from_numpy(batch.causes)
        scene_of, row_of = batch.present.nonzero()
        self.teams = from_numpy(np.eye(3, dtype=np.float32)[network.TEAMS[row_of]])
        self.groups = from_numpy(3 * scene_of + network.TEAMS[row_of])
        numbers = np.zeros((count, 1 + network.CREATURE_ROWS), np.intp)
        numbers[scene_of, 1 + row_of] = np.arange(1, 1 + len(row_of))
        singled_out = np.zeros((count, 3), np.intp)
        for column, flag in enumerate((network.SOURCE, network.TARGET)):
            flagged = batch.creatures[:, flag].nonzero()[0]
            singled_out[scene_of[flagged], column] = flagged + 1
        singled_out[:, 2] = numbers[:, 1 + network.NEAREST_ENEMY]
        self.singled_out = from_numpy(singled_out.ravel())

        owners = np.repeat(np.arange(count), batch.counts)
        ranks = np.arange(len(owners)) - (batch.counts.cumsum() - batch.counts)[owners]
        names = (batch.options[:, : network.MEASURES.start].T * NAMES).astype(np.intp, order="C")
        self.owners = from_numpy(owners)
        self.measures = from_numpy(batch.options)[:, network.MEASURES]
        self.verbs, self.items = from_numpy(names[network.VERB]), from_numpy(names[network.ITEM])
        self.subjects = from_numpy(numbers[owners, names[network.SUBJECT] // (NAMES // SUBJECTS)])
        self.width = int(batch.counts.max())
        self.places = from_numpy(owners * self.width + ranks)
        self.slots = self.spread(from_numpy(names[network.SLOT] // (NAMES // SLOTS)), -1)

    def spread(self, values: Tensor, filler: float) -> Tensor:
        """One value for each option, as a table with a line for each observation."""
        table = values.new_full((self.count * self.width,), filler)
        return table.index_copy(0, self.places, values).view(self.count, self.width)


def _parameters(layers: dict[str, tuple[int, ...]]) -> nn.ParameterList:
    parameters = []
    for name, shape in layers.items():
        spread = 0.0 if name in _LOOKED_UP or len(shape) == 1 else (2 / shape[0]) ** 0.5
        parameters.append(torch.randn(shape) * (0.1 if name == "score" else 1) * spread)
    return nn.ParameterList(parameters)


def _read_scene(weights: dict[str, Tensor], rows: Rows) -> tuple[Tensor, Tensor]:
    """A summary of each creature, and a query for each observation."""
    creatures = torch.addmm(rows.teams @ weights["teams"], rows.creatures, weights["creature"])
    creatures = creatures.relu_()
    teams = creatures.new_zeros(3 * rows.count, creatures.shape[1])
    teams = teams.index_add(0, rows.groups, creatures)
    creatures = nn.functional.pad(creatures, (0, 0, 1, 0))
    parts = [
        rows.scenes,
        teams.view(rows.count, -1),
        creatures.index_select(0, rows.singled_out).view(rows.count, -1),
        weights["triggers"].index_select(0, rows.triggers)
        + weights["causes"].index_select(0, rows.causes),
    ]
    context = torch.addmm(weights["context_bias"], torch.cat(parts, 1), weights["context"]).relu_()
    return creatures, torch.addmm(weights["query_bias"], context, weights["query"])


class OptionPolicy(MaskableActorCriticPolicy):
    """Only legal options have a row, so it needs no mask. It takes flat or packed observations."""

    def _build(self, lr_schedule: Schedule) -> None:
        critic = {name: _CRITIC[name] for name in (*_OF_THE_SCENE, "query_bias")}
        critic["score"] = (*critic["query_bias"], 1)
        self.actor, self.critic = _parameters(_ACTOR), _parameters(critic)
        self._actor = dict(zip(_ACTOR, self.actor, strict=True))
        self._critic = dict(zip(critic, self.critic, strict=True))
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1), eps=1e-6, fused=True)

    def arrays(self) -> dict[str, Floats]:
        """All that playing needs."""
        return {name: weights.detach().numpy().copy() for name, weights in self._actor.items()}

    def logits(self, rows: Rows) -> Tensor:
        weights = self._actor
        creatures, queries = _read_scene(weights, rows)
        hidden = torch.addmm(queries.index_select(0, rows.owners), rows.measures, weights["option"])
        hidden += weights["verbs"].index_select(0, rows.verbs)
        hidden += weights["items"].index_select(0, rows.items)
        hidden += (creatures @ weights["subject"]).index_select(0, rows.subjects)
        blend = torch.addmm(weights["blend_bias"], hidden.relu_(), weights["blend"]).relu_()
        return rows.spread(blend @ weights["score"][:, 0], _NEVER)

    def values(self, rows: Rows) -> Tensor:
        return _read_scene(self._critic, rows)[1].relu().mm(self._critic["score"])

    def forward(
        self, obs: Any, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        rows = _rows(obs)
        chances = self.logits(rows).log_softmax(1)
        # Gumbel noise: the best of the noisy logits is a fair draw.
        noise = 0 if deterministic else -torch.empty_like(chances).exponential_().log()
        chosen = (chances + noise).masked_fill(rows.slots < 0, -torch.inf).argmax(1, keepdim=True)
        return (
            rows.slots.gather(1, chosen)[:, 0],
            self.values(rows),
            chances.gather(1, chosen)[:, 0],
        )

    def evaluate_actions(
        self, obs: Any, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        rows = _rows(obs)
        chances = self.logits(rows).log_softmax(1)
        chosen = (rows.slots == actions[:, None]).byte().argmax(1, keepdim=True)
        entropy = -(chances.exp() * chances).sum(1)
        return self.values(rows), chances.gather(1, chosen)[:, 0], entropy

    def predict_values(self, obs: Any) -> Tensor:
        return self.values(_rows(obs))

    def get_distribution(self, obs: Any, action_masks: Any = None) -> MaskableDistribution:
        rows = _rows(obs)
        logits = torch.full((rows.count, SLOTS + 1), _NEVER)  # the last takes the unused places
        logits = logits.scatter(1, rows.slots % (SLOTS + 1), self.logits(rows))
        return self.action_dist.proba_distribution(logits[:, :SLOTS])


def _rows(observations: Tensor | Packed) -> Rows:
    return Rows(observations if isinstance(observations, Packed) else pack(observations.numpy()))
