"""Many fights stepped in one call: the compiled half of a vector environment's step."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64, u8

from .episode import Episode, IllegalSlot, no_such_action
from .layout import SLOTS


class Batch:
    """The results, one for each lane, are rewritten in place."""

    def __init__(self, episodes: list[Episode]) -> None:
        self.episodes = episodes
        self.slots = vec[i64]([0] * len(episodes))
        self.rewards = vec[float]([0.0] * len(episodes))
        self.over = vec[u8]([0] * len(episodes))
        self.replaced = vec[u8]([0] * len(episodes))

    def seat(self, lane: int, episode: Episode) -> None:
        self.episodes[lane] = episode

    def accept(self, slots: list[int]) -> None:
        """Note each lane's slot, or refuse a bad one before any fight has moved."""
        for lane, slot in enumerate(slots):
            episode = self.episodes[lane]
            if episode.live:
                if slot < 0 or slot >= SLOTS:
                    raise no_such_action(slot)
                if episode.strict and not episode.encoder.is_legal(slot):
                    raise IllegalSlot(lane)
                self.slots[lane] = slot

    def step(self) -> list[int]:
        """Play each fight that is in progress, and list those that end."""
        ended: list[int] = []
        for lane in range(len(self.slots)):
            episode = self.episodes[lane]
            reward, over, replaced = 0.0, False, False
            if episode.live:
                reward, over, replaced = episode.play(self.slots[lane])
            self.rewards[lane] = reward
            self.over[lane] = 1 if over else 0
            self.replaced[lane] = 1 if replaced else 0
            if over:
                ended.append(lane)
        return ended
