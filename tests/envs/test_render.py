import re

import numpy as np

from estoc.envs import aec_env
from support.arenas import arena, fighter, hide, pass_until_turn
from support.episodes import combat

SCENE = arena(
    [fighter("Alix", (0, 0), current_hp=55), fighter("Lurker", (0, 2))],
    [fighter("Ogre", (4, 0), size=2)],
    [".#~...", ".#2...", ".#*..>"],
    name="Cellar",
)


def rendered(env):
    """Once Lurker has hidden, and the Ogre's next turn has come."""
    env.reset(seed=0)
    hide(pass_until_turn("Lurker", env.battle))
    pass_until_turn("Ogre", env.battle)
    return env.render()


def plain_lines(env):
    return re.sub(r"\x1b\[[0-9;]*m", "", rendered(env)).splitlines()


def test_text_shows_the_map_the_creatures_and_the_decision():
    lines = plain_lines(aec_env(SCENE, render_mode="ansi"))
    assert lines[:5] == ["Cellar, round 2", "A#~.aa", ".#2.aa", "B#*..>", "A Alix 55/110"]
    assert lines[5:] == ["B Lurker 110/110 hidden", "a Ogre 110/110", "Ogre decides: turn (turn)"]


class Lurking:
    def choose(self, battle):
        verbs = [option.verb for option in battle.decision.options]
        return verbs.index("hide") if "hide" in verbs and battle.decision.actor == "Lurker" else 0


def seen_by_the_ogre(render_mode):
    env = combat(SCENE, side="foes", opponent=Lurking(), render_mode=render_mode)
    env.reset(seed=0)
    while "hidden" not in env.battle.roster()["Lurker"].effects:
        env.step(0)
    return env.render()


def test_the_learner_is_not_shown_a_hidden_enemy():
    assert seen_by_the_ogre("ansi").splitlines()[3] == ".#*..>"
    theirs = seen_by_the_ogre("rgb_array")
    assert np.array_equal(theirs[48:72, :24], theirs[24:48, :24])  # as bare as the cell above


def test_the_picture_has_a_disc_for_each_creature():
    picture = rendered(aec_env(SCENE, render_mode="rgb_array"))
    assert (picture.shape, picture.dtype) == ((3 * 24, 6 * 24, 3), np.uint8)
    alix, lurker, ogre, wall = picture[12, 12], picture[60, 12], picture[24, 120], picture[12, 36]
    assert (alix.argmax(), lurker.argmax(), ogre.argmax()) == (2, 2, 0)  # blue, blue, red
    assert wall.max() < 64
    assert (picture[23, :24, 1] > 128).sum() == 12  # half of Alix's bar is green


def test_without_a_mode_there_is_nothing_to_render():
    assert seen_by_the_ogre(None) is None
