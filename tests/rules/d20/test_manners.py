"""A power's choice of damage types, and what gives points or slots back."""

from support.d20_table import D20Table, hero, monster

ZAP = {"name": "Zap", "use": "free", "range": 60}


def test_the_user_chooses_the_type_of_damage():
    zap = ZAP | {"effects": {"damage": "10 fire or cold"}}
    table = D20Table([hero(powers=[zap])], [monster(resistances="fire")])
    assert [option.detail for option in table.stage("power")] == ["fire", "cold"]
    table.do("power", detail="cold").do("power", detail="fire")
    assert [(e.rule, e.amount) for e in table.events("damage")] == [("cold", 10), ("fire", 5)]


def test_the_type_goes_for_an_attack_too():
    zap = ZAP | {"effects": {"attack": {"to_hit": 5, "damage": "4 fire or acid"}}}
    table = D20Table([hero(powers=[zap])], [monster(at=(9, 5))])
    assert table.do("power", detail="acid", dice=[10]).last("damage").rule == "acid"


def test_altered_power_keeps_its_type_as_it_lingers():
    burn = {"modifiers": {"ac": -1}, "effects": {"damage": "3 fire or cold"}}
    table = D20Table([hero(powers=[ZAP | {"target": "enemy", "effects": burn}])], [monster()])
    assert table.do("power", detail="cold").until("Foe").last("damage").rule == "cold"


def test_regained_points_stop_at_the_size_of_the_pool_and_slots_do_not():
    powers = [
        ZAP | {"pool": "grit", "points": 2, "target": "self", "effects": {"slot": 1}},
        {
            "name": "Rally",
            "if": {"user_out_of": "grit"},
            "effects": {"regain": "grit", "points": 5},
        },
    ]
    sheet = hero(powers=powers, pools={"grit": 2}, spellcasting={"slots": [1]})
    table = D20Table([sheet], [monster()])
    assert not table.offers("power", item="Rally")
    table.do("power", item="Zap").do("power", item="Rally")
    assert (table.field("Hero", "spent:grit"), table.field("Hero", "spent:slots_1")) == (0, -1)
