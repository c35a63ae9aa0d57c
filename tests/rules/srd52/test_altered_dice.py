import pytest

from .scenes import duel


@pytest.mark.parametrize(
    ("tags", "faces", "dealt"),
    [
        ({"lowest_face": 3}, (1, 5), 3 + 5),
        ({"rerolls_up_to": 2}, (2, 1, 3), 1 + 3),
        ({}, (1, 5), 1 + 5),
    ],
)
def test_tags_that_alter_a_weapons_dice(tags, faces, dealt):
    attack = {"name": "Blade", "to_hit": 9, "damage": "2d6 slashing", "tags": tags}
    assert duel({"attacks": [attack]}).strike(15, *faces) == dealt
