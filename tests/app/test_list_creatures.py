import pytest

from support.command import json_of, output_of, refusal_of


def ids(*flags):
    return {row["id"] for row in json_of("list", "creatures", "--ruleset", "srd52", *flags)}


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (("--cr", "30"), {"tarrasque"}),
        (("--cr", "25-"), {"tarrasque"}),
        (("--cr", "25+"), {"tarrasque"}),
        (("--cr", "1/4", "--type", "undead"), {"skeleton", "zombie"}),
        (("--cr", "0.25-1/2", "--type", "ooze"), {"gray-ooze"}),
        (("--cr", "-1", "--type", "Vase"), {"gray-ooze"}),
        (("--name", "red young"), {"young-red-dragon"}),
        (("--name", "ours-hibou"), {"owlbear"}),
        (("--name", "lich", "--cr", "21", "--type", "undead"), {"lich", "lich-in-lair"}),
        (("--name", "no such beast"), set()),
    ],
)
def test_creatures_are_sifted_by_rating_type_and_name(flags, expected):
    assert ids(*flags) == expected


def test_the_table_shows_rating_and_type_in_the_language_in_force():
    text = output_of("--lang", "fr", "list", "creatures", "--name", "goblin", "--cr", "1/4")
    assert text.splitlines()[-1].split()[:6] == [
        *("goblin-warrior", "Combattant", "gobelin", "srd52", "1/4", "fée")
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("creatures", "--cr", "high"), "such as 5 or 1/4"),
        (("creatures", "--cr", "1/0"), "such as 5 or 1/4"),
        (("creatures", "--cr", "-"), "such as 5 or 1/4"),
        (("creatures", "--cr", "5-3"), "from the lower rating to the higher"),
        (("creatures", "--type", "undaed"), "did you mean 'undead'"),
        (("rules", "--name", "prone"), "only go with `list creatures`"),
    ],
)
def test_a_wrong_filter_is_refused(words, cause):
    assert cause in refusal_of("list", *words)
