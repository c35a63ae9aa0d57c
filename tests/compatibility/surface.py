"""All that releases promise to programs, as subjects that each hold a set of words.

A subject or a word may be added, and none may go. To record additions:
python tests/compatibility/surface.py
"""

import hashlib
import importlib
import inspect
import io
import json
import re
import sys
import tempfile
import textwrap
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import gymnasium

from estoc.agents import advise, make_agent
from estoc.app import cli
from estoc.app.language_option import with_language_option
from estoc.app.table.guards import Access
from estoc.app.table.server import create_app
from estoc.envs import LAYOUT, CombatEnv, aec_env
from estoc.rules import Battle, load_scenario
from estoc.rules.loading.content import bundled_definitions, content_of, scenario_paths
from estoc.rules.loading.library import RULESETS, catalog_of

HERE = Path(__file__).parent
RECORD = HERE / "surface.txt"
ROOT = HERE.parents[1]
FOLDERS = ("rules", "agents", "envs", "experiments", "app")

# The members that the manual lists. A class's others serve the engine.
VIEW = "name is_npc hp max_hp has counter ruling roll inflict cure hurt heal set_counter"
EXTENSION = "ruleset add_attack_rule add_turn_rule add_counter add_ruling"
MEMBERS = {
    "Battle": "decision choose play winner end_reason round turns decisions roster events clone "
    "fork script_dice scenario",
    "Scenario": "name description ruleset sides document",
    "Decision": "actor side kind trigger options",
    "Option": "verb payer item target cell detail text",
    "CreatureState": "side status hp max_hp at size effects falls damage_dealt damage_taken",
    "Advice": "actor side kind plans fights rollouts as_json",
    "Plan": "steps options first win_chance interval reason",
    "CombatEnv": "action_masks describe_action battle reset step render",
    "Block": "start rows features",
    "cardenveil Extension": f"{EXTENSION} add_action add_condition",
    "cardenveil CreatureView": f"{VIEW} modifier check",
    "cardenveil AttackView": "attacker target weapon has_property melee reaction modifier "
    "value hit",
    "d20 Extension": EXTENSION,
    "d20 CreatureView": f"{VIEW} trait save",
    "d20 AttackView": "attacker target weapon melee opportunity hit critical",
}
BUILT_BY_USERS = (Battle, CombatEnv)

# Each is run with --json in an empty folder. `exploit`, `train` and `bench` take too long.
RUNS = [
    "simulate duel -n 1",
    "simulate duel --agent brute --log 1",
    "check duel",
    "odds --weapon dagger",
    "odds --advantage 0",
    "odds --ruleset srd52 --damage 1d2",
    *(f"list {each}" for each in ("rules", "rulings", "scenarios", "agents", "creatures")),
    "arena duel -n 1 --agents brute random",
    "advise ROOT/examples/puzzles/srd52-shield.yaml --rollouts 8",
    "import ROOT/tests/support/foreign/fen-2024.txt",
    "replay duel --agent brute -o FOLDER/duel.json",
    "compare duel --ruling parry_divisor=3 -n 2 --agent brute",
    "study ROOT/tests/experiments/studies/fixtures/study-format-1.yaml --quick -o FOLDER/study",
]
_KEYED_BY_DATA = re.compile(r"rulings|end_reasons|histogram|pmf")


def parameters(function):
    """`2:name` may be second, and `requires(...)` changes if any other becomes compulsory."""
    listed = [each for each in inspect.signature(function).parameters.values() if is_public(each)]
    words, required = [], []
    for place, each in enumerate(listed, 1):
        word = each.name if each.kind is each.KEYWORD_ONLY else f"{place}:{each.name}"
        if each.default is each.empty:
            required.append(each.name)
        default = re.sub(r" object at 0x\w+", "", repr(each.default))
        words.append(word if each.default is each.empty else f"{word}={default}")
    return [*words, f"requires({','.join(required)})"]


def is_public(parameter):
    return parameter.name[0] != "_" and parameter.kind is not parameter.VAR_KEYWORD


def public_modules():
    for path in sorted(path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")):
        if "\n__all__ = " in path.read_text("utf-8"):
            name = ".".join(("estoc", *path.relative_to(ROOT).with_suffix("").parts))
            yield importlib.import_module(name.removesuffix(".__init__"))


def names():
    for module in public_modules():
        yield module.__name__, module.__all__
        for name in module.__all__:
            thing = getattr(module, name)
            if not isinstance(thing, type):
                # A compiled function shows no signature if a default is not a literal.
                if callable(thing) and module.__name__ != "estoc.rules.systems":
                    yield f"{module.__name__}.{name}()", parameters(thing)
            elif issubclass(thing, BUILT_BY_USERS):
                yield f"{module.__name__}.{name}()", parameters(thing)
            elif issubclass(thing, Exception):
                yield (
                    f"{module.__name__}.{name} is",
                    [each.__name__ for each in thing.__mro__[1:-2]],
                )
    yield "settings of the environments", parameters(CombatEnv.__mro__[1])


def specimens():
    battle = Battle(load_scenario("duel"), events=True)
    advice, env = advise(battle, rollouts=1), CombatEnv("duel")
    env.reset(seed=0)
    things = [battle, battle.scenario, battle.decision, battle.decision.options[0], env]
    things += [battle.roster()["Brune"], advice, advice.plans[0], LAYOUT["options"]]
    found = {type(thing).__name__: thing for thing in things}
    for family, name in (("cardenveil", "duel"), ("d20", "srd52-ogres")):

        def keep(thing, family=family):
            found[f"{family} {type(thing).__name__}"] = thing

        def register(rules, keep=keep):
            keep(rules)
            rules.add_turn_rule("watch_turns", begins=keep)
            rules.add_attack_rule("watch_attacks", after=keep)

        fight = Battle(load_scenario(name, plugins=[register]))
        fight.play(dict.fromkeys(fight.scenario.sides, make_agent("brute")))
    return found, battle.events[0]


def members():
    found, event = specimens()
    yield "Event", event._fields
    for name, listed in MEMBERS.items():
        present = [each for each in listed.split() if hasattr(found[name], each)]
        yield name, present
        for each in present:
            if callable(member := getattr(found[name], each)):
                yield f"{name}.{each}()", parameters(member)


class Passive:
    def choose(self, battle):
        return 0


def environments():
    """A digest that changes calls for a new version of the environment, beside the old."""
    for id in (id for id in gymnasium.registry if id.startswith("estoc/")):
        words = []
        for path in sorted((HERE / "stored").glob("*-scenario.yaml")):
            env = gymnasium.make(id, scenario=path, opponent=Passive())
            observation, info = env.reset(seed=0)
            digest = hashlib.sha256(observation.tobytes() + info["action_mask"].tobytes())
            words.append(f"{path.stem}={digest.hexdigest()[:12]}")
        yield f"{id} first observes", words
        yield f"{id} spaces", [f"{env.observation_space.shape[0]}", f"{env.action_space.n}"]
        keys, over = {*info}, False
        while not over:
            *_, over, _, info = env.step(0)
        yield f"{id} info", sorted(keys | {*info})
    env = aec_env("duel")
    env.reset(seed=0)
    yield "aec_env observes", [*env.last()[0]]


def flags():
    group = with_language_option(cli.app)
    commands = {"estoc": group} | {f"estoc {name}": each for name, each in group.commands.items()}
    for name, command in commands.items():
        words, required, place = [], [], 0
        for each in command.params:
            spellings = [*each.opts, *each.secondary_opts]
            if not spellings[0].startswith("-"):
                place += 1
                spellings = [f"argument{place}"]
            default = getattr(each.default, "value", each.default)
            several = "..." if each.multiple or each.nargs != 1 else ""
            value = (
                "" if getattr(each, "is_flag", False) else f"={'' if default is None else default}"
            )
            words += [f"{spelling}{several}{value}" for spelling in spellings]
            words += [f"${each.envvar}"] if each.envvar else []
            required += spellings[:1] if each.required else []
        yield name, [*words, f"requires({','.join(required)})"]


def key_paths(data, path=""):
    if isinstance(data, list):
        for item in data:
            yield from key_paths(item, f"{path}[]")
    elif isinstance(data, dict) and not _KEYED_BY_DATA.fullmatch(path.rpartition(".")[2]):
        for key, value in data.items():
            below = f"{path}.{key}".lstrip(".")
            yield from [*key_paths(value, below)] or [below]


def json_keys(folder):
    for run in RUNS:
        words = [
            re.sub("^ROOT|^FOLDER", lambda m: str(ROOT if m[0] == "ROOT" else folder), each)
            for each in run.split()
        ]
        with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            status = cli.main([*words, "--json"])
        assert status == 0, f"{run}: {err.getvalue()}"
        data = json.loads(out.getvalue())
        yield f"estoc {run} --json", [*key_paths(data)]
        if run == "list agents":
            yield "agents", [each["id"] for each in data]


def routes(folder):
    api = create_app(folder, Access()).openapi()
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            query = [each for each in route.get("parameters", []) if each["in"] == "query"]
            words = [f"?{each['name']}" for each in query]
            words.append(
                f"requires({','.join(each['name'] for each in query if each['required'])})"
            )
            parts = {"body": route.get("requestBody", {})} | route["responses"]
            for label, part in parts.items():
                if label == "body" or label.startswith("2"):
                    found = re.findall(r"schemas/([\w-]+)", json.dumps(part))
                    words += [f"{label}:{each}" for each in found] or [label] * bool(part)
            yield f"{method.upper()} {path}", words
    for name, schema in api["components"]["schemas"].items():
        words = []
        for key, field in schema.get("properties", {}).items():
            words += [f"{key}={value}" for value in field.get("enum", [])] or [key]
        if schema.get("additionalProperties") is False:  # a request
            words.append(f"requires({','.join(schema.get('required', []))})")
        yield f"schema {name}", words


def identifiers():
    """Files name these, and programs find them in options and events."""
    for ruleset in RULESETS:
        catalog = catalog_of(ruleset)
        yield f"{ruleset} rules", sorted(catalog.rules)
        rulings = catalog.rulings.values()
        yield f"{ruleset} rulings", [f"{r.id}={value}" for r in rulings for value in r.values]
        yield f"{ruleset} scenarios", [*scenario_paths(ruleset)]
        for kind in sorted(path.name for path in (content_of(ruleset)).iterdir() if path.is_dir()):
            if kind not in ("scenarios", "days", "characters", "outside-combat"):  # no definitions
                yield f"{ruleset} {kind}", [*bundled_definitions(ruleset, kind)]


def surface():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        parts = names(), members(), environments(), flags(), json_keys(folder), routes(folder)
        return {
            subject: [*dict.fromkeys(word.replace(" ", "_") for word in words)]
            for part in (*parts, identifiers())
            for subject, words in part
        }


def written(subjects):
    wrapper = textwrap.TextWrapper(
        100, "    ", "    ", break_long_words=False, break_on_hyphens=False
    )
    lines = [[subject, *wrapper.wrap(" ".join(words))] for subject, words in subjects.items()]
    return "".join(f"{line}\n" for block in lines for line in block)


def read(text):
    blocks = [block.partition("\n") for block in re.split(r"\n(?=\S)", text)]
    return {subject: words.split() for subject, _, words in blocks}


def broken(promised, present):
    gone = {
        subject: [word for word in words if word not in present.get(subject, ())]
        for subject, words in promised.items()
    }
    return [
        f"{subject}: {' '.join(words)}"
        for subject, words in gone.items()
        if words or subject not in present
    ]


if __name__ == "__main__":
    present = surface()
    for line in broken(read(RECORD.read_text("utf-8")), present) if RECORD.exists() else ():
        print(f"No longer promised: {line}", file=sys.stderr)
    RECORD.write_text(written(present), "utf-8")
