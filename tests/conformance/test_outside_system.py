"""examples/panache: a rule system outside the package works with everything."""

import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import gymnasium
import httpx
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

from estoc.agents import make_agent
from estoc.envs import aec_env
from estoc.rules import (
    Battle,
    InputError,
    generate_scenario,
    load_battle,
    load_scenario,
    save_battle,
)
from estoc.rules.loading import systems
from support.command import estoc, json_of, output_of, refusal_of
from support.served import PEOPLE, Fight, Server, client_of

pytestmark = pytest.mark.usefixtures("forgets_systems")

FOLDER = Path(__file__).parents[2] / "examples" / "panache"
FILE = str(FOLDER / "panache.py")
PLUGIN = ("--plugin", FILE)


@pytest.fixture(params=["plug-in", "entry point"])
def plugins(request, tmp_path, monkeypatch):
    """What a caller must give. The entry point is laid out as pip would, and workers see it too."""
    if request.param == "plug-in":
        return [FILE]
    info = tmp_path / "site" / "estoc_panache-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: estoc-panache\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[estoc.systems]\npanache = panache\n")
    for folder in (info.parent, FOLDER):
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    systems._installed.cache_clear()
    return []


@pytest.fixture
def flags(plugins):
    return PLUGIN if plugins else ()


def variant(tmp_path, old, new):
    """A copy of the example with one change, and the line of that change."""
    file = shutil.copytree(FOLDER, tmp_path / "copy") / "panache.py"
    text = file.read_text("utf-8")
    file.write_text(text.replace(old, new, 1), "utf-8")
    return file, text[: text.index(old)].count("\n") + 1


def duel(ana=(), bob=(), dice=()):
    def fencer(name, x):
        sword = {"name": "Sword", "to_hit": 0, "damage": "1d6 slashing"}
        return {"name": name, "at": [x, 0], "hp": 20, "ac": 10, "attacks": [sword]}

    sides = {"party": [fencer("Ana", 0) | dict(ana)], "foes": [fencer("Bob", 1) | dict(bob)]}
    scenario = load_scenario({"ruleset": "panache", "map": "...", "sides": sides}, plugins=[FILE])
    return Battle(scenario, events=True, dice=dice)


def take(battle, verb):
    battle.choose([option.verb for option in battle.decision.options].index(verb))


def test_it_is_under_300_lines_in_all():
    files = [path for path in FOLDER.rglob("*") if path.suffix in (".py", ".yaml", ".toml")]
    assert sum(len(path.read_text("utf-8").splitlines()) for path in files) < 300


def test_the_most_hurt_plays_first():
    assert duel(ana={"current_hp": 19}).decision.creature.name == "Ana"
    assert duel(bob={"current_hp": 19}).decision.creature.name == "Bob"


def test_a_miss_pays_for_a_flourish_and_the_loser_yields():
    battle = duel(ana={"current_hp": 9}, bob={"traits": {"bravado": 1}}, dice=[2, 4, 5])
    assert "flourish" not in [option.verb for option in battle.decision.options]
    take(battle, "attack")
    take(battle, "flourish")  # a point of bravado and one for the miss: 4 + 5
    assert (battle.roster()["Ana"].hp, battle.roster()["Ana"].status) == (0, "surrendered")


def test_one_who_starts_at_0_hit_points_has_yielded():
    ana, bob, cy = ({"name": name, "at": [x, 0], "hp": 9} for x, name in enumerate("ABC"))
    sides = {"party": [ana], "foes": [bob | {"current_hp": 0}, cy]}
    scenario = load_scenario({"ruleset": "panache", "map": "....", "sides": sides}, plugins=[FILE])
    assert Battle(scenario).roster()["B"].status == "surrendered"


def test_upstaging_steals_panache():
    quip = {"name": "Quip", "target": "enemy", "range": "9 m", "effects": {"upstage": 3}}
    ana = {"current_hp": 19, "powers": [quip]}
    battle = duel(ana, {"traits": {"bravado": 2}}, dice=[1, 2, 6])
    take(battle, "power")
    take(battle, "flourish")  # Bob had only two points
    assert battle.roster()["Bob"].hp == 20 - 1 - 2


def test_it_passes_the_conformance_suite():
    suite = Path(__file__).with_name("test_conformance.py")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", suite],
        env=os.environ | {"ESTOC_CONFORMANCE_PLUGIN": FILE},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout


def test_the_tactician_beats_random_from_both_seats_and_uses_the_new_rules():
    scenario, wins, declared = load_scenario("tavern", plugins=[FILE]), 0, set()
    for seed in range(20):
        seat = scenario.sides[seed % 2]
        agents = dict.fromkeys(scenario.sides, make_agent("random", seed))
        battle = Battle(scenario, seed, events=True)
        battle.play(agents | {seat: make_agent("tactician", seed)})
        wins += battle.winner == seat
        own = [each.name for each in scenario.creatures if each.side == seed % 2]
        events = [each for each in battle.events if each.kind == "declare" and each.actor in own]
        declared |= {each.rule for each in events} | {each.detail for each in events}
    assert wins >= 17
    assert {"flourish", "Quip"} <= declared


def test_simulate_gives_the_same_in_worker_processes(flags):
    alone, shared = (
        json_of("simulate", "tavern", "-n", 4, "--jobs", jobs, *flags) for jobs in (1, 2)
    )
    assert alone["ruleset"] == "panache"
    assert alone["creatures"] == shared["creatures"]


def test_the_environments_play_it(plugins):
    env = gymnasium.make("estoc.envs:estoc/Combat-v0", scenario="tavern", plugins=plugins)
    check_env(env.unwrapped, skip_render_check=True)
    api_test(aec_env(scenario="tavern", plugins=plugins), num_cycles=20)


def test_exploit_finds_an_overpowered_weapon(flags, tmp_path):
    file = tmp_path / "unfair.yaml"
    file.write_text(
        "ruleset: panache\nmap: '.....'\nsides:\n  foes: [{from: captain, at: [4, 0]}]\n"
        "  party:\n    - from: musketeer\n      at: [0, 0]\n      attacks:\n"
        "        - {name: Foil, damage: 1d4 slashing}\n"
        "        - {name: Sabre, damage: 3d8 slashing}\n"
    )
    found = json_of("exploit", file, "--only", "dominated", "--within", "weapons", *flags)
    assert "Foil" in str(found["findings"])


def test_the_table_plays_it_and_reopens_its_fight(plugins, tmp_path):
    systems.adopt_systems(plugins)
    client = client_of(tmp_path)
    listed = {each["id"]: each for each in client.get("/api/scenarios?lang=fr").json()}
    assert listed["tavern"]["ruleset_label"] == "Panache"
    assert listed["tavern"]["label"] == "Une querelle à la taverne"
    fight = Fight(client, "tavern", seats=PEOPLE)
    assert "Flourish" in str(fight.state["decision"]["unavailable"])
    again = client_of(tmp_path).get(f"/api/fights/{fight.state['id']}?view=true").json()
    assert again["decision"] == fight.state["decision"]
    assert not again["read_only"]


def test_the_other_commands_take_it(flags, tmp_path):
    assert "flourish" in [
        each["id"] for each in json_of("list", "rules", "--ruleset", "panache", *flags)
    ]
    assert "tavern" in [each["id"] for each in json_of("list", "scenarios", *flags)]
    assert json_of("check", "tavern", *flags)["ruleset"] == "panache"
    assert json_of("advise", "tavern", "--rollouts", 8, *flags)["round"] == 1
    output_of("arena", "tavern", "--agents", "learned", "random", "-n", 2, *flags)
    output_of("compare", "tavern", "--set", "Captain.hp=5", "-n", 2, *flags)
    output_of("replay", "tavern", "-o", tmp_path / "fight.html", *flags)
    assert "Flourish" in (tmp_path / "fight.html").read_text("utf-8")
    odds = json_of("odds", "--ruleset", "panache", "--damage", 4, "--ac", 11, *flags)
    assert odds["mean"] == 2  # ten faces of twenty


def test_a_scenario_and_a_save_carry_their_system(tmp_path, monkeypatch):
    battle = Battle(generate_scenario("panache", seed=1, plugins=[FILE]))
    save_battle(battle, tmp_path / "save.json")
    pickled = pickle.dumps(load_scenario("tavern"))  # it stays known in this process
    monkeypatch.setattr(systems, "_OUTSIDE", {})
    with pytest.raises(InputError, match=r"must be given again: panache\.py"):
        load_battle(tmp_path / "save.json")
    assert pickle.loads(pickled).ruleset == "panache"
    resumed = load_battle(tmp_path / "save.json", plugins=[FILE])
    assert resumed.decision.options == battle.decision.options


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('BOOK.rule("poise", "Aplomb", "save")', 'BOOK.rule("slashing", "", "")', "already a rule"),
        ("return Rules(self.extension, rulings)", "return Rules()", "TypeError"),
        ("gain(fight, attack.target, 1)", "gain(fight, attack.victim, 1)", "victim"),
        ("fight.set(act.actor, POINTS, 0)", "1 / 0", "ZeroDivisionError"),
        ('SYSTEM = es.System(\n    "panache"', 'SYSTEM = es.System(\n    "Pa nache"', "lower case"),
    ],
)
def test_a_mistake_gets_its_file_and_line(tmp_path, old, new, cause):
    file, line = variant(tmp_path, old, new)
    run = estoc("simulate", "tavern", "-n", 4, "--plugin", file)
    assert run.status == 2
    assert f"{file}, line {line}: " in run.err
    assert cause in run.err


def test_a_built_in_system_cannot_be_replaced(tmp_path):
    file, _ = variant(tmp_path, 'System(\n    "panache"', 'System(\n    "srd52"')
    assert "already named srd52" in refusal_of("check", "duel", "--plugin", file)


def test_its_weights_are_read_from_its_content(tmp_path):
    file, _ = variant(tmp_path, 'System(\n    "panache"', 'System(\n    "fitted"')
    (file.parent / "content" / "tactician.json").write_text('{\n"kill": 1,\n"focsu": 2}')
    battle = Battle(generate_scenario("fitted", seed=1, plugins=[file]))
    with pytest.raises(InputError, match=r"tactician\.json, line 3: .*did you mean 'focus'"):
        make_agent("tactician").choose(battle)


def test_what_a_system_leaves_out_has_a_default_or_a_refusal(tmp_path):
    file = tmp_path / "bare.py"
    file.write_text(
        "from estoc.rules import systems as es\n"
        "class Reader(es.D20Reader):\n"
        "    book, dialect = es.open_book([]), es.Dialect()\n"
        "    book.verb(es.AttackAction())\n"
        "    def rules(self, scenario, rulings): return es.D20(self.extension, rulings)\n"
        "SYSTEM = es.System('bare', 'Bare', Reader)\n"
    )
    fight, flags = tmp_path / "fight.yaml", ("--plugin", file)
    fight.write_text(
        "ruleset: bare\nmap: '..'\nsides:\n  party: [{name: Ana, at: [0, 0], hp: 5, ac: 1}]\n"
        "  foes: [{name: Bob, at: [1, 0], hp: 5, ac: 1,\n"
        "    attacks: {name: Axe, to_hit: 0, damage: 9}}]"
    )
    assert json_of("simulate", fight, "-n", 2, *flags)["ruleset"] == "bare"
    output_of("replay", fight, "-o", tmp_path / "fight.html", *flags)
    for part, command in {
        "odds": ("odds", "--ruleset", "bare", "--damage", 1),
        "encounters": ("arena", "--generate", "bare", "--agents", "brute", "random"),
        "content/scenarios": ("exploit", "--ruleset", "bare"),
    }.items():
        assert f"bare gives no `{part}`" in refusal_of(*command, *flags)


def test_serve_takes_it(tmp_path):
    server = Server(tmp_path, *PLUGIN)
    try:
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
            assert Fight(client, "tavern").state["ruleset"] == "panache"
    finally:
        server.kill()


def test_a_built_in_fight_loads_no_other_system():
    code = (
        "import sys; from estoc.rules import load_scenario; load_scenario('duel'); "
        "print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "estoc.rules.cardenveil" in modules
    assert "estoc.rules.d20" not in modules


def test_a_scenario_with_no_name_or_description_is_listed(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "copy")
    file = folder / "content" / "scenarios" / "tavern.yaml"
    lines = file.read_text().splitlines(keepends=True)
    file.write_text("".join(each for each in lines if not each.startswith(("name", "description"))))
    load_scenario("tavern", plugins=[folder / "panache.py"])
    listed = client_of(tmp_path).get("/api/scenarios").json()
    (tavern,) = [each for each in listed if each["id"] == "tavern"]
    assert (tavern["label"], tavern["description"]) == ("tavern", "")
