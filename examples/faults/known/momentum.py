def register(rules):
    rules.add_counter("hits")
    rules.add_attack_rule(
        "momentum",
        french="Élan",
        bonus=lambda attack: attack.attacker.counter("hits"),
        after=count,
    )


def count(attack):
    if attack.hit:
        attack.attacker.set_counter("hits", attack.attacker.counter("hits") + 1)
