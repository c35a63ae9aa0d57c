"""Runs in a Dask worker, each of whose threads passes its tasks on to a process of its own.

Threads would share the engine's caches and one core, and a run's modules would outlive it.
"""

import pickle
import subprocess
import sys
import threading
from contextlib import suppress

_thread = threading.local()


class _Player:
    """It serves every run that has the same files, and ends when its input closes."""

    def __init__(self, parcel: bytes) -> None:
        self.parcel = parcel
        self._work: bytes | None = None
        command = [sys.executable, "-P", "-m", f"{__package__}.player"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def ask(self, work: bytes, request: bytes, language: str) -> tuple[bool, bytes | str]:
        questions, answers = self.process.stdin, self.process.stdout
        assert questions is not None
        assert answers is not None
        parcel = self.parcel if self._work is None else None
        try:
            pickle.dump(
                (language, parcel, None if work == self._work else work, request), questions
            )
            questions.flush()
            self._work = work
            succeeded, answer = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            return False, f"its process ended with code {self.process.wait()}"
        return succeeded, answer

    def dismiss(self) -> None:
        with suppress(OSError):
            self.process.communicate()


def relay(parcel: bytes, work: bytes, request: bytes, language: str) -> tuple[bool, bytes | str]:
    """True and the pickled result, or False and the cause."""
    player: _Player | None = getattr(_thread, "player", None)
    if player is not None and (player.parcel != parcel or player.process.poll() is not None):
        player.dismiss()
        player = None
    player = _thread.player = player or _Player(parcel)
    succeeded, answer = player.ask(work, request, language)
    if not succeeded:
        player.dismiss()
    return succeeded, answer
