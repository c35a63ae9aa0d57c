import base64
import json
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

import httpx
import pytest
import uvicorn
from fastapi.testclient import TestClient

from estoc.app.cli import main
from estoc.app.table import autoplay, thinkers
from estoc.app.table import command as serve
from estoc.app.table.errors import Refusal
from estoc.app.table.guards import MAX_BODY, MAX_UPLOAD, Access
from estoc.rules import InputError, load_scenario
from support.served import BRUTES, PEOPLE, Fight, Server, client_of

TOKEN = "a-token-for-the-tests"
JSON = {"content-type": "application/json"}
ELSEWHERE = "http://elsewhere.test"


def code_of(response):
    return response.status_code, response.json()["code"]


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "localhost:9", "[::1]:8000", "LOCALHOST"])
def test_its_own_names_are_answered(client, host):
    assert client.get("/", headers={"host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["elsewhere.test", "127.0.0.1.elsewhere.test", "localhost@a.test", "192.0.2.1", ""]
)
def test_any_other_host_is_refused(client, host):
    assert code_of(client.get("/api/fights", headers={"host": host})) == (403, "host")


@pytest.mark.parametrize("origin", [ELSEWHERE, "null", "http://127.0.0.1:8001"])
def test_another_site_s_page_is_refused(client, origin):
    response = client.post("/api/fights", json={"scenario": "duel"}, headers={"origin": origin})
    assert code_of(response) == (403, "origin")
    assert client.get("/api/fights", headers={"origin": "http://127.0.0.1:8000"}).json() == []


def test_another_site_may_link_to_the_page_and_embed_nothing(client):
    embedded = {"sec-fetch-site": "cross-site"}
    assert code_of(client.get("/api/fights", headers=embedded)) == (403, "origin")
    policy = client.get("/", headers=embedded).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy


def test_a_host_and_an_origin_can_be_allowed(tmp_path):
    client = client_of(tmp_path, Access(hosts=("table.test",), origins=(ELSEWHERE,)))
    response = client.get("/api/fights", headers={"host": "table.test", "origin": ELSEWHERE})
    assert response.status_code == 200
    assert response.headers["access-control-allow-origin"] == ELSEWHERE


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "", "192.0.2.1", "table.test"])
def test_any_other_address_needs_a_token(address):
    with pytest.raises(InputError, match="needs a token"):
        Access(address)
    with pytest.raises(InputError, match="at least 16"):
        Access(address, "short")


def test_with_a_token_nothing_is_served_without_it(tmp_path):
    client = client_of(tmp_path, Access("0.0.0.0", TOKEN))
    for path in ("/", "/?token=wrong", "/openapi.json", "/static/board.js", "/api/fights"):
        assert code_of(client.get(path)) == (401, "token")
        assert code_of(client.get(path, headers={"authorization": "Bearer no"})) == (401, "token")
    bearer = {"authorization": f"Bearer {TOKEN}"}
    assert client.get("/api/fights", headers=bearer | {"host": "192.0.2.1:8000"}).json() == []
    assert code_of(client.get("/", headers=bearer | {"host": "elsewhere.test"})) == (403, "host")


def test_the_printed_link_trades_its_token_for_a_cookie(tmp_path):
    client = client_of(tmp_path, Access("0.0.0.0", TOKEN))
    page = client.get("/", params={"token": TOKEN})
    assert (page.status_code, page.url.query) == (200, b"")
    assert "HttpOnly" in page.history[0].headers["set-cookie"]
    assert client.get("/api/fights").json() == []


def test_a_request_cannot_name_a_file(client, tmp_path, monkeypatch):
    document = load_scenario("duel").document
    (tmp_path / "mine.json").write_text(json.dumps(document))
    (tmp_path / "duel").write_text(json.dumps(document | {"name": "From the disk"}))
    monkeypatch.chdir(tmp_path)
    assert Fight(client, "duel").state["title"] == "Duel"
    for path in (str(tmp_path / "mine.json"), "mine.json"):
        linked = document | {"sides": document["sides"] | {"foes": [{"from": f"{path}#Duellist"}]}}
        linked["sides"]["foes"][0]["at"] = [11, 4]
        file = {"name": str(tmp_path / "a.json"), "base64": encoded(linked)}
        for source in ({"scenario": path}, {"document": linked}, {"files": [file]}):
            assert code_of(client.post("/api/fights", json=source)) == (422, "bad_input")
    for path in ("/api/fights/mine", "/api/fights/..%2Fmine", "/static/..%2F__init__.py"):
        assert code_of(client.get(path)) == (404, "not_found")


def encoded(document):
    return base64.b64encode(json.dumps(document).encode()).decode()


@pytest.mark.parametrize(
    "agent",
    ["my_agent:Agent", "brute+my_agent:Agent", "my.npz", "my.json", "search+my.npz", "search+a/b"],
)
def test_a_request_cannot_name_a_module_or_weights(client, tmp_path, monkeypatch, agent):
    (tmp_path / "my_agent.py").write_text("class Agent:\n    choose = lambda self, battle: 0\n")
    monkeypatch.syspath_prepend(tmp_path)
    fight, seats = Fight(client), {"foes": {"player": agent}}
    for response in (
        client.post("/api/fights", json={"scenario": "duel", "seats": seats}),
        fight.ask("settings", seats=seats),
        fight.ask("play", stand_in=agent),
    ):
        assert "is not an agent of the table" in response.json()["message"]
    assert "my_agent" not in sys.modules


def test_a_request_cannot_name_a_plug_in(client):
    plugins = {"plugins": ["engagement.py"]}
    response = client.post("/api/fights", json={"scenario": "duel"} | plugins)
    assert code_of(response) == (422, "bad_request")
    response = client.post(
        "/api/fights", json={"document": load_scenario("duel").document | plugins}
    )
    assert code_of(response) == (422, "bad_input")


def test_bodies_are_bounded_whatever_length_they_claim(client):
    fight = Fight(client)
    response = client.post("/api/fights", content=b" " * (MAX_UPLOAD + 1), headers=JSON)
    assert code_of(response) == (413, "too_large")
    unmeasured = iter([b" " * MAX_BODY, b"{}"])
    response = client.post(f"{fight.path}/play", content=unmeasured, headers=JSON)
    assert code_of(response) == (413, "too_large")
    form = client.post("/api/fights", content='{"scenario": "duel"}')
    assert code_of(form) == (415, "not_json")


@pytest.mark.parametrize(
    "body",
    ["{", "[" * 100_000, "[]", '{"scenario": "\\ud800"}', '{"document": {"name": NaN}}', "{}"],
    ids=["cut", "deep", "list", "surrogate", "nan", "empty"],
)
def test_a_malformed_body_is_refused_with_a_message(client, body):
    response = client.post("/api/fights", content=body, headers=JSON)
    assert response.status_code in (400, 422)
    assert response.json()["message"]


def test_search_budgets_are_bounded(client):
    fight = Fight(client)
    assert code_of(fight.ask("advice", milliseconds=10_001)) == (422, "bad_request")
    for agent in ("search+2001", "search+10001ms"):
        assert "at most" in fight.ask("play", stand_in=agent).json()["message"]


def test_a_stale_repeated_or_illegal_decision_changes_nothing(client, tmp_path):
    fight = Fight(client, seats=PEOPLE)
    fight.do("choices", option=0)
    before, (save,) = fight.fetched(), tmp_path.iterdir()
    saved = save.read_bytes()
    for revision in (0, 2):
        assert code_of(fight.ask("choices", revision=revision, option=0)) == (409, "stale")
        assert code_of(fight.ask("undo", revision=revision)) == (409, "stale")
    assert code_of(fight.ask("choices", option=999)) == (422, "illegal_option")
    assert code_of(fight.ask("choices", option=0, then=[0])) == (422, "illegal_option")
    for option in (-1, True, 0.5, "0"):
        assert code_of(fight.ask("choices", option=option)) == (422, "bad_request")
    assert (fight.fetched(), save.read_bytes()) == (before, saved)


def test_of_two_decisions_at_once_one_is_taken(client, monkeypatch):
    fight, both, choices = Fight(client, seats=BRUTES), Barrier(2), autoplay.choices
    monkeypatch.setattr(autoplay, "choices", lambda *job: [both.wait(30), choices(*job)][1])
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda _: fight.ask("play").status_code, range(2))
        assert sorted(answers) == [200, 409]
    assert fight.fetched()["revision"] == 1


def test_a_search_under_way_holds_up_nothing(client, monkeypatch):
    fight, started, release = Fight(client, seats=PEOPLE), Event(), Event()

    def think(_, work, *arguments):
        started.set()
        assert release.wait(30)
        return [0]

    monkeypatch.setattr(thinkers.Thinkers, "run", think)
    with ThreadPoolExecutor() as pool:
        search = pool.submit(fight.ask, "play", stand_in="search")
        assert started.wait(30)
        fight.do("corrections", kind="hp", creature="Brune", hp=9)
        release.set()
        assert code_of(search.result()) == (409, "stale")


def test_a_search_that_overruns_is_stopped(monkeypatch):
    monkeypatch.setattr(thinkers, "MAX_SECONDS", 0.05)
    with pytest.raises(Refusal) as caught:
        thinkers.Thinkers().run(time.sleep, 600)
    assert caught.value.code == "too_slow"


def test_the_command_listens_on_loopback_and_can_require_a_token(tmp_path):
    server = Server(tmp_path, "--token", TOKEN)
    try:
        with httpx.Client(trust_env=False, follow_redirects=True) as visitor:
            assert visitor.get(server.url).status_code == 401
            assert visitor.get(server.link).status_code == 200
    finally:
        server.kill()


def test_the_command_draws_a_token_for_another_address(tmp_path, monkeypatch, capsys):
    """The socket is swapped for one on 127.0.0.1, and nothing is served on it."""
    apps = []
    monkeypatch.setattr(serve, "_listen", lambda *_: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(uvicorn.Server, "run", lambda server, _: apps.append(server.config.app))
    assert main(["serve", "--host", "0.0.0.0", "--saves", str(tmp_path)]) == 0
    link = capsys.readouterr().out.split()[-1]
    visitor = TestClient(apps[0], base_url=link.partition("?")[0])
    assert visitor.get("/api/fights").status_code == 401
    assert visitor.get(link).status_code == 200


def test_a_port_in_use_is_a_clear_error(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--saves", str(tmp_path)]) == 2
    assert f"cannot listen on 127.0.0.1, port {port}" in capsys.readouterr().err
