"""Asks a running `estoc serve` what the NPCs do, as a chat bot or a virtual tabletop would.

python examples/npc_client.py [URL]

The heroes here only end their turns: a real client would show `decision` to their players.
"""

import json
import os
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000").rstrip("/")


def post(path, body):
    headers = {"Content-Type": "application/json"}
    if token := os.environ.get("ESTOC_TOKEN"):
        headers["Authorization"] = f"Bearer {token}"
    try:
        with urlopen(Request(f"{URL}/api{path}", json.dumps(body).encode(), headers)) as response:
            return json.load(response)
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["message"])


def act(fight, action, **body):
    after = post(f"/fights/{fight['id']}/{action}", {"revision": fight["revision"], **body})
    for line in after["told"]:
        print(line)
    return after


fight = post("/fights", {"scenario": "duel", "seed": 1, "seats": {"party": {"player": "person"}}})
while fight["waiting_for"] and fight["round"] <= 3:
    if fight["waiting_for"] == "agent":
        fight = act(fight, "play", until="person")
    else:
        decision = fight["decision"]
        print(f"> {decision['actor']}: {decision['options'][0]['text']}")
        fight = act(fight, "choices", option=0)
print(f"Watch it, or play on, at {URL}/#/fights/{fight['id']}")
