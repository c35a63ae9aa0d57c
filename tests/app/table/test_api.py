import base64

import pytest

from estoc.rules import Battle, load_scenario
from support.served import BRUTES, PEOPLE, Fight, client_of

ONE_OF_EACH = ["duel", "srd52-ogres", "srd35-ford", "chroniques-ogre"]
SMALL = """
name: Cellar
map: |
  #######
  #.....#
  #######
sides:
  party: [{name: Élise, at: [1, 1], weapons: [dagger]}]
  foes: [{name: Rat, at: [5, 1], hp: 5, weapons: [dagger]}]
"""


def upload(text, name="cellar.yaml", encoding="utf-8"):
    return {"name": name, "base64": base64.b64encode(text.encode(encoding)).decode()}


def situation(state):
    return state["creatures"], state["decision"], state["round"]


def test_the_schema_types_every_answer(client):
    schema = client.get("/openapi.json").json()
    answers = [
        (path, content["schema"])
        for path, methods in schema["paths"].items()
        for operation in methods.values()
        for response in operation["responses"].values()
        for content in response.get("content", {}).values()
    ]
    assert len(schema["paths"]) > 10
    assert [path for path, described in answers if not described] == []
    assert "unavailable" in schema["components"]["schemas"]["Decision"]["required"]


@pytest.mark.parametrize("scenario", ONE_OF_EACH)
def test_agents_play_any_ruleset_to_its_end(client, scenario):
    fight = Fight(client, scenario, seats=BRUTES)
    told = []
    while fight.state["waiting_for"]:
        told += fight.do("play", until="person")["told"]
    beaten = [each for each in fight.state["creatures"] if each["side"] != fight.state["winner"]]
    assert fight.state["end_reason"] == "defeat"
    assert all(each["status"] != "standing" for each in beaten)
    assert any("damage" in line for line in told)
    assert fight.ask("choices", option=0).json()["code"] == "fight_over"


def test_the_same_choices_give_the_engine_s_fight(client):
    fight, battle = Fight(client, seats=PEOPLE, seed=7), Battle(load_scenario("duel"), 7)
    for step in range(25):
        option = step % len(battle.decision.options)
        battle.choose(option)
        fight.do("choices", option=option)
    assert {each["name"]: (each["hp"], tuple(each["at"])) for each in fight.state["creatures"]} == {
        name: (each.hp, each.at) for name, each in battle.roster().items()
    }


def test_the_ai_runs_the_game_master_s_side_and_stops_for_a_person(client):
    fight = Fight(client)
    assert (fight.state["waiting_for"], fight.decision["actor"]) == ("agent", "Duellist")
    fight.do("play", until="person")
    assert (fight.state["waiting_for"], fight.decision["actor"]) == ("person", "Brune")
    assert fight.ask("play").json()["code"] == "person_decides"


def test_a_creature_s_seat_wins_over_its_side_s(client):
    fight = Fight(client, seats={"Brune": {"player": "random"}, "party": {"player": "brute"}})
    assert fight.creature("Brune")["seat"]["player"] == "random"
    refusal = fight.ask("settings", seats={"Brunet": {}})
    assert refusal.status_code == 422
    assert "'Brune'" in refusal.json()["message"]


def test_reactions_can_be_left_to_the_ai(client):
    fight = Fight(client, seats=PEOPLE).until("reaction", "Brune")
    fight.do("settings", seats={"Brune": {"player": "person", "auto_reactions": True}})
    assert fight.state["waiting_for"] == "agent"
    fight.do("play", until="person")
    assert (fight.decision["kind"], fight.decision["actor"]) != ("reaction", "Brune")
    assert fight.until("turn", "Brune").state["waiting_for"] == "person"


def test_a_shortcut_moves_in_one_request(client):
    fight = Fight(client, seats=PEOPLE)
    walk = next(each for each in fight.decision["shortcuts"] if each["cell"] == [9, 4])
    assert len(walk["path"]) == 2  # from [11, 4]
    fight.do("choices", option=walk["option"], then=walk["then"])
    assert fight.until("turn").creature("Duellist")["at"] == [9, 4]


@pytest.mark.parametrize("scenario", ONE_OF_EACH)
def test_undo_takes_back_a_choice_and_the_agents_answer(client, scenario):
    fight = Fight(client, scenario, seats={"foes": {"player": "brute"}})
    before = situation(fight.until("turn", fight.state["creatures"][0]["name"]).state)
    fight.take(verb="pass")
    while fight.state["waiting_for"] == "agent":
        fight.do("play")
    revision = fight.state["revision"]
    assert situation(fight.state) != before
    assert situation(fight.do("undo")) == before
    assert fight.state["revision"] == revision + 1


def test_undo_takes_back_the_stages_of_a_choice_together(client):
    fight = Fight(client, seats=PEOPLE)
    assert fight.ask("undo").json()["code"] == "nothing_to_undo"
    before = situation(fight.state)
    assert fight.take(verb="move")["mid_choice"]
    fight.take(cell=[9, 4])
    assert situation(fight.do("undo")) == before
    assert not fight.state["can_undo"]


def test_a_die_entered_by_hand_is_the_one_that_counts(client):
    fight = Fight(client, "srd52-ogres", seats=PEOPLE, dice="everyone")
    last = fight.state["creatures"][-1]["name"]
    while fight.decision["kind"] == "roll":
        assert fight.decision["prompt"] == "Roll a d20: Initiative."
        fight.take(detail="20" if fight.decision["actor"] == last else "1")
    assert fight.decision["actor"] == last


def test_people_roll_only_their_own_dice_from_when_they_ask(client):
    fight = Fight(client, seats={"foes": {"player": "brute"}})
    fight.do("settings", dice="people")
    rolls = set()
    while len(rolls) < 2:
        if fight.decision["kind"] == "roll":
            rolls.add((fight.decision["actor"], fight.state["waiting_for"]))
        fight.do("play", until="choice", stand_in="brute")
    assert rolls == {("Brune", "person"), ("Duellist", "agent")}
    before = situation(fight.until("roll", "Brune").state)
    fight.take(index=0)
    assert situation(fight.do("undo")) == before


def test_corrections_are_told_and_can_be_undone(client):
    fight = Fight(client, seats=PEOPLE)
    before = situation(fight.state)
    assert "9" in fight.do("corrections", kind="hp", creature="Brune", hp=9)["told"][0]
    fight.do("corrections", kind="position", creature="Brune", at=[10, 4])
    fight.do("corrections", kind="condition", creature="Brune", condition="prone")
    brune = fight.creature("Brune")
    assert (brune["hp"], brune["at"], brune["effects"]) == (9, [10, 4], ["prone"])
    assert "Brune" in [each["target"] for each in fight.decision["shortcuts"]]
    fight.do("corrections", kind="cure", creature="Brune", condition="prone")
    fight.do("undo")
    assert fight.creature("Brune") == brune
    for _ in range(3):
        fight.do("undo")
    assert situation(fight.state) == before


def test_a_refused_correction_says_why_in_french(client):
    fight = Fight(client)
    response = fight.ask("corrections?lang=fr", kind="position", creature="Brune", at=[11, 4])
    assert response.status_code == 422
    assert response.json()["code"] == "occupied"
    assert "s'y trouve déjà" in response.json()["message"]


def test_a_scenario_is_uploaded_in_any_encoding_and_a_fault_names_its_line(client):
    setup = client.post("/api/setup", json={"files": [upload(SMALL, encoding="cp1252")]}).json()
    assert [each["name"] for each in setup["creatures"]] == ["Élise", "Rat"]
    assert client.get("/api/fights").json() == []
    faulty = upload(SMALL.replace("hp: 5", "hp: many"))
    refusal = client.post("/api/fights", json={"files": [faulty]})
    assert refusal.status_code == 422
    assert refusal.json()["message"].startswith("cellar.yaml, line 9")


def test_the_scenario_is_found_among_its_files_in_any_order(client):
    rats = upload("creatures:\n  Rat: {hp: 7, weapons: [dagger]}\n", "a-bestiary.yaml")
    cellar = upload(SMALL.replace("name: Rat", "from: a-bestiary.yaml#Rat").replace("hp: 5, ", ""))
    for files in ([rats, cellar], [cellar, rats]):
        setup = client.post("/api/setup", json={"files": files}).json()
        assert (setup["title"], setup["creatures"][1]["max_hp"]) == ("Cellar", 7)
    refusal = client.post("/api/setup", json={"files": [rats, rats | {"name": "b.yaml"}]})
    assert refusal.json()["message"].startswith("none of these files is a scenario")


def test_a_correction_is_told_as_a_side_picks_its_order(client):
    fight = Fight(client, "skirmish", seats=PEOPLE)
    while fight.decision["kind"] != "order" or fight.decision["side"] != "party":
        fight.do("choices", option=0)
    told = fight.do("corrections", kind="hp", creature="Torvald", hp=9)["told"]
    assert told[0].startswith("Correction: Torvald")


def test_what_a_file_does_not_simulate_is_said(client):
    gap = "hp: 5, not_simulated: [{name: Plague, text: A slow fever.}]"
    setup = client.post("/api/setup", json={"files": [upload(SMALL.replace("hp: 5", gap))]}).json()
    assert [(each["creature"], each["name"]) for each in setup["not_simulated"]] == [
        ("Rat", "Plague")
    ]
    assert "Plague" in " ".join(setup["warnings"])


def test_a_search_plays_among_dice_entered_by_hand(client):
    fight = Fight(client, seats={"foes": {"player": "search+4"}}, dice="people")
    while fight.state["waiting_for"] == "agent":
        fight.do("play", until="person")
    assert fight.decision["actor"] == "Brune"
    assert fight.state["can_undo"] is False


def test_the_language_follows_the_query_then_the_server_then_the_browser(client, tmp_path):
    def ending(client, query="", browser="en"):
        answer = client.get(fight.path + query, headers={"accept-language": browser}).json()
        return answer["decision"]["options"][0]["label"]

    fight, french = Fight(client), client_of(tmp_path, spoken="fr")
    assert ending(client) == ending(french, "?lang=en") == "End turn"
    assert ending(client, browser="fr-CA,fr") == ending(french) == "Finir le tour"
    assert ending(client, browser="br,fr;q=0.9,en;q=0.8") == "Finir le tour"
    assert '<html lang="fr">' in french.get("/").text


def test_advice_is_ranked_and_changes_nothing(client):
    fight = Fight(client, seats=PEOPLE)
    fight.do("corrections", kind="position", creature="Brune", at=[10, 4])
    before = fight.fetched()
    advice = fight.ask("advice?lang=fr", milliseconds=200).json()
    assert advice["actor"] == "Duellist"
    assert len(advice["plans"]) > 1
    assert fight.fetched() == before
    plan = next(each for each in advice["plans"] if each["steps"][0].startswith("Attaquer"))
    told = fight.do("choices", option=plan["option"], then=plan["then"])["told"]
    assert "Brune" in told[0]


def test_the_replay_is_a_download(client):
    response = client.get(Fight(client).path + "/replay")
    assert response.headers["content-disposition"].startswith("attachment")
    assert "Duellist" in response.text
    assert "une personne (héros)" in client.get(response.url, params={"lang": "fr"}).text


def test_a_request_that_breaks_the_schema_is_refused_in_french(client):
    body = {"scenario": "duel", "seed": "soon"}
    english = client.post("/api/fights", json=body).text
    assert "body.seed: Input should be a valid integer" in english
    assert "body.seed : il faut un entier" in client.post("/api/fights?lang=fr", json=body).text
