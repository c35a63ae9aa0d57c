"""The table under test: in this process, or as `estoc serve` on a free port of 127.0.0.1."""

import re
import subprocess
import sys

from fastapi.testclient import TestClient

from estoc.app.table.guards import Access
from estoc.app.table.server import create_app
from estoc.app.table.store import Store

PEOPLE = {"party": {"player": "person"}, "foes": {"player": "person"}}
BRUTES = {"party": {"player": "brute"}, "foes": {"player": "brute"}}


_APPS = {}


def client_of(folder, access=None, spoken=None):
    """As after a restart. It opens no socket, whatever address `access` names.

    Routes are slow to build, so an application is built once and given a new store.
    """
    if (access, spoken) not in _APPS:
        _APPS[access, spoken] = create_app(folder, access or Access(), spoken)
    app = _APPS[access, spoken]
    app.state.store = Store(folder)
    return TestClient(app, base_url="http://127.0.0.1:8000")


class Fight:
    """One fight through the API. `state` is the last answer that was not a refusal."""

    def __init__(self, client, scenario="duel", **settings):
        self.client = client
        source = {"scenario" if isinstance(scenario, str) else "document": scenario}
        response = client.post("/api/fights", json=source | {"seed": 1} | settings)
        assert response.status_code == 201, response.text
        self.state = response.json()
        self.path = f"/api/fights/{self.state['id']}"

    @property
    def decision(self):
        return self.state["decision"]

    def ask(self, action, **body):
        body = {"revision": self.state["revision"]} | body
        return self.client.post(f"{self.path}/{action}", json=body)

    def do(self, action, **body):
        response = self.ask(action, **body)
        assert response.status_code == 200, response.text
        self.state = response.json()
        return self.state

    def take(self, **wanted):
        options = self.decision["options"]
        option = next(each for each in options if wanted.items() <= each.items())
        return self.do("choices", option=option["index"])

    def until(self, kind, actor=None):
        """A brute stands in for everybody until such a decision is pending."""
        while self.decision["kind"] != kind or actor not in (None, self.decision["actor"]):
            self.do("play", until="choice", stand_in="brute")
        return self

    def creature(self, name):
        return next(each for each in self.state["creatures"] if each["name"] == name)

    def fetched(self, **query):
        return self.client.get(self.path, params=query).json()


class Server:
    def __init__(self, folder, *arguments):
        self.folder = folder
        self.command = [sys.executable, "-m", "estoc.app", "serve", "--saves", folder, *arguments]
        self.port = 0
        self.start()

    def start(self):
        command = [*self.command, "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        links = (re.search(r"http://127\.0\.0\.1:(\d+)/\S*", line) for line in self.process.stdout)
        link = next(filter(None, links), None)
        assert link, "the server ended without printing its address"
        self.link, self.port = link[0], int(link[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
