import pytest

from support.area_spells import Scene


@pytest.fixture
def logged(request, monkeypatch):
    """Fails the test unless the logs of its scenes name each of these rules: see `logs`."""
    scenes, build = [], Scene.__init__

    def keep(scene, *parts, **more):
        scenes.append(scene)
        build(scene, *parts, **more)

    monkeypatch.setattr(Scene, "__init__", keep)
    yield
    events = [event for scene in scenes for event in scene.battle.events]
    named = {event.rule for event in events} | {rule for e in events for rule, _ in e.modifiers}
    assert set(request.param) <= named
