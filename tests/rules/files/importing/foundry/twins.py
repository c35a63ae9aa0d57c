"""A Foundry monster beside the same one read from the SRD's text."""

SPEEDS = ("speed", "fly", "swim", "climb")
ATTACK = ("to_hit", "reach", "range", "damage")
PRICE = ("use", "uses", "recharge", "points", "area", "range")


def saves_in(value):
    if isinstance(value, dict):
        own = [(value.get("save"), value["dc"])] if "dc" in value else []
        return own + saves_in(list(value.values()))
    return [save for each in value for save in saves_in(each)] if isinstance(value, list) else []


def damage_in(value):
    if isinstance(value, dict):
        own = [value["damage"]] if isinstance(value.get("damage"), str) else []
        return own + damage_in(list(value.values()))
    return [dice for each in value for dice in damage_in(each)] if isinstance(value, list) else []


def facts(data):
    found = {key: data.get(key) for key in SPEEDS}
    found |= {f"{key} save": bonus for key, bonus in data.get("saves", {}).items()}
    found |= {key: data.get(key) for key in ("legendary_actions", "legendary_resistances")}
    for kind, keys in (("attacks", ATTACK), ("powers", PRICE), ("spells", ("use", "uses"))):
        for entry in data.get(kind, ()):
            name = entry.get("name", entry.get("from")).lower().replace("’", "'")
            uses = data["pools"][entry["pool"]] if "pool" in entry else entry.get("uses")
            found[name] = {key: (entry | {"uses": uses}).get(key) for key in keys}
            found[name] |= {"dcs": saves_in(entry), "dice": damage_in(entry.get("effects"))}
    return found


def differences(ours, theirs):
    """By name, what each has."""
    one, other = facts(ours), facts(theirs)
    found = {}
    for name in one | other:
        a, b = one.get(name), other.get(name)
        if isinstance(a, dict) and isinstance(b, dict):
            a, b = ({k: v for k, v in x.items() if y.get(k) != v} for x, y in ((a, b), (b, a)))
        if a != b:
            found[name] = (a, b)
    return found
