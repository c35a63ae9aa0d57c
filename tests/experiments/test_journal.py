import errno
import os
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from estoc.experiments.running.journal import Journal
from estoc.experiments.running.runner import Runner
from estoc.rules import InputError

# Format 1, as the first release wrote it: the squares of 4 and 5, then those of 0 to 2.
SAVED = Path(__file__).with_name("saved_run.jsonl").read_bytes()
RUN = {"command": "squares", "version": "0.1.0", "settings": {"n": 7}, "digests": {"rules": "ab"}}
SQUARES = [0, 1, 4, 9, 16, 25, 36]


def played_after(path, content=None, **settings):
    """The numbers that a run has to play, once it is checked to give every square."""
    if content is not None:
        path.write_bytes(content)
    played = []
    journal = Journal(path, RUN, **settings)
    try:
        results = Runner(journal=journal).map(lambda n: played.append(n) or n * n, range(7))
        assert [*results] == SQUARES
    finally:
        journal.close()
    return played


def test_a_file_of_the_first_format_resumes(tmp_path):
    assert played_after(tmp_path / "run", SAVED) == [3, 6]
    assert played_after(tmp_path / "run") == []


def test_a_file_cut_at_any_byte_loses_only_its_last_line(tmp_path):
    _, second, third = (place for place, byte in enumerate(SAVED) if byte == ord("\n"))
    for length in range(len(SAVED)):
        left = [3, 6] if length >= third else [0, 1, 2, 3, 6] if length >= second else [*range(7)]
        assert played_after(tmp_path / "run", SAVED[:length]) == left
        assert played_after(tmp_path / "run") == []


def test_a_damaged_line_is_played_again(tmp_path):
    damaged = SAVED.replace(b'"map 1", 4', b'"map 1", 3')
    assert played_after(tmp_path / "run", damaged) == [3, 4, 5, 6]


def test_a_long_file_is_read_while_its_gaps_are_filled(tmp_path):
    noise = [Random(number).randbytes(300).hex() for number in range(200)]
    journal = Journal(tmp_path / "run", RUN)
    for number in range(0, 200, 2):
        journal.add("map 1", number, [noise[number]])
    journal.close()
    with closing(Journal(tmp_path / "run", RUN)) as journal:
        for number, results in journal.read("map 1"):
            assert results == [noise[number]]
            journal.add("map 1", number + 1, [noise[number + 1]])
    with closing(Journal(tmp_path / "run", RUN)) as journal:
        assert [*Runner(journal=journal).map(pytest.fail, range(200))] == noise


def test_files_joined_end_to_end_count_each_result_once(tmp_path):
    with closing(Journal(tmp_path / "other", RUN)) as journal:
        journal.add("map 1", 1, [1])
        journal.add("map 1", 2, [4, 9, 16])
    assert played_after(tmp_path / "run", SAVED + (tmp_path / "other").read_bytes()) == [6]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAVED.replace(b'"format": 1', b'"format": 2'), "format 2.*upgrade Estoc"),
        (SAVED.replace(b"0.1.0", b"0.0.9"), 'version was "0.0.9"'),
        (SAVED.replace(b'{"n": 7}', b"7"), "damaged"),
        (b"\x80\x04K\x01.", "not a saved run"),
        (b"[" * 100_000, "not a saved run"),
    ],
    ids=["later", "version", "damaged", "pickle", "nested"],
)
def test_what_cannot_be_resumed_is_refused_and_untouched(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        played_after(tmp_path / "run", content)
    assert (tmp_path / "run").read_bytes() == content


def test_a_run_that_saved_nothing_leaves_no_file(tmp_path):
    Journal(tmp_path / "run", RUN).close()
    assert [*tmp_path.iterdir()] == []


def test_a_full_disk_stops_a_run_or_only_warns_it(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left")

    warnings = []
    with monkeypatch.context() as patch:
        patch.setattr(os, "write", full)
        with pytest.raises(InputError, match="No space left"):
            played_after(tmp_path / "run", SAVED)
        assert played_after(tmp_path / "run", on_failure=warnings.append) == [3, 6]
    assert len(warnings) == 1
    assert (tmp_path / "run").read_bytes() == SAVED
