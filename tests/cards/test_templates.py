import tomllib
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.cards.formulas import condition, pattern, value_key
from generator.cards.sandbox import compile_jinja
from generator.cards.schema import BoxTable, TemplateFile
from generator.errors import InputError
from generator.i18n import language, language_codes
from generator.products.templates import BUILT_IN, built_in_text
from tests.paper import EXAMPLES, SAMPLES, Printed

VALUES = {"title": "Owl", "value": "3", "text": "", "values": "mine", "game_icon": "{{ 7*7 }}"}


def deck_with(recorta, box, table="title,Kind\nOwl,bird\n", top=""):
    Path("t.csv").write_text(table, encoding="utf-8")
    Path("t.toml").write_text(f"{top}\n[[front]]\narea = [4, 4, 55, 30]\n{box}\n", encoding="utf-8")
    return recorta("deck", "t.csv", "--template", "t.toml", "-o", "t.pdf")


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("code", language_codes())
def test_a_copied_template_is_valid_and_explains_every_key(name, code):
    text = built_in_text(name, language(code))
    TemplateFile.model_validate(tomllib.loads(text))
    guide = "\n".join(line for line in text.splitlines() if line.startswith("#"))
    assert [key for key in BoxTable.model_fields if f"{key} = " not in guide] == []


@pytest.mark.parametrize(
    ("name", "command"),
    [("card", ["deck", EXAMPLES / "decks" / "fruit.csv"]), ("race", ["race", "kit", "--only", "cards"])],
)
def test_a_copy_prints_what_the_built_in_does_until_it_is_edited(recorta, name, command):
    def page(*options):
        return Printed(recorta(*command, *options, "--json").json["files"][0]).pixels(1, 1, (0, 0, 210, 285))

    assert recorta("templates", name, "-o", "mine.toml").status == 0
    assert page("--template", "mine.toml") == page()
    mine = Path("mine.toml")
    mine.write_text(mine.read_text(encoding="utf-8").replace('"white"', '"black"'), encoding="utf-8")
    assert page("--template", "mine.toml") != page()
    assert "may hold your changes" in recorta("templates", name, "-o", "mine.toml").errors


def test_the_first_format_still_prints(recorta):
    table, template = EXAMPLES / "decks/garden/garden.csv", SAMPLES / "templates/version-1.toml"
    result = recorta("deck", table, "--template", template, "--json").json
    assert (
        Printed(result["files"][0]).text(1, result["cards"][2]["box"])
        == "Carrot Snails leave it alone. PLANT"
    )


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{{ title|upper }} {{ value|int + 1 }}", "OWL 4"),
        ("{{ '*' * value|int }}", "***"),
        ("{{ row.values }} {{ row['Game Icon'] }}", "mine {{ 7*7 }}"),
        ("{% if text %}a{% else %}{{ title[0] }}{% endif %}", "O"),
        ("{{ {'Owl': 'night'}[title] }} {{ title|replace('O', 'Fo') }}", "night Fowl"),
    ],
)
def test_formulas(source, text):
    assert pattern(source).evaluate(VALUES) == text


@pytest.mark.parametrize("source", ["{{title}} and {{ game_icon }}}", "plain", "{{ text }}\n"])
def test_the_shortcut_for_bare_names_agrees_with_jinja(source):
    assert pattern(source).evaluate(VALUES) == compile_jinja(source, value_key)[1](VALUES)


@pytest.mark.parametrize("test", ["title", "not title", "not text and value", "text and title", "true"])
def test_the_shortcut_for_plain_conditions_agrees_with_jinja(test):
    assert condition(test).evaluate(VALUES) == condition(f"({test})").evaluate(VALUES)


@pytest.mark.parametrize(
    "source",
    [
        "{% for i in range(10**9) %}x{% endfor %}",
        "{% macro m() %}{{ m() }}{% endmacro %}",
        "{% include 'secret.txt' %}",
        "{% set a = title ~ title %}",
        "{{ 'x' * 999999999999 }}",
        "{{ ('x' * 19000)|replace('x', 'x' * 19000) }}",
        "{{ [1] * 999999999 }}",
        "{{ 9**9**9 }}",
        "{{ '%999999999s' % title }}",
        "{{ title|center(999999999) }}",
        "{{ title.ljust(999999999) }}",
        "{{ title.__class__ }}",
        "{{ title|attr('__class__') }}",
        "{{ self }}",
        "{{ 1 / 0 }}",
        "{{ title",
        "{{ " + "(" * 900 + "1" + ")" * 900 + " }}",
    ],
    ids=lambda source: source[:30],
)
def test_a_template_cannot_run_code_read_files_or_run_away(source):
    with pytest.raises(InputError):
        pattern(source).evaluate(VALUES)


TOKENS = ["title", "value", "row", "1", "'a'", "0.5", "|int", "|length", "|first", "|min", "|default", "|abs"]
TOKENS += [*"+-*/%~.[](),:<", " if ", " else ", " in ", " not ", "}}", "{{", "{%", "%}"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(TOKENS), max_size=7))
def test_any_formula_gives_text_or_our_error(tokens):
    try:
        formula = pattern("{{ " + " ".join(tokens) + " }}")
        assert isinstance(formula.evaluate({name: VALUES.get(name, "") for name in formula.names}), str)
    except InputError as error:
        assert error.problems[0].code.startswith("template-")


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ('txt = "x"', "t.toml, line 2: There is no key “txt”. Use area, when, share, text"),
        ('text = "{{ knd }}"', "line 2: Nothing is called “knd”. Use title, kind"),
        ('text = "x"\nalign = "middle"', "“align” cannot be “middle”. Use left, centre or right"),
        ('text = "x"\nsize = "big"', "size = 12"),
        ('text = "x"\nsize = nan', "size = 12"),
        ('text = "x"\npicture = "dog"', "not both"),
        ('fill = "bleu"', "t.toml, line 2: "),
        ('text = "x"\nshare = "a"', "share = 2"),
        ('text = "{{ title * 99999 }}"', "row 2"),
        ("line_width = 0,7", "line 4: “line_width = 0,7” has a decimal comma"),
        ('text = "{{ title * 2000 }}"', "Make it repeat less"),
        ('picture = "t.csv"', "t.csv"),
        ("[[back]]\ntext = 'x'", "line 4: The key “area” is missing"),
    ],
)
def test_a_bad_template_names_the_box_and_the_cure(recorta, box, said):
    result = deck_with(recorta, box)
    assert result.status == 2
    assert said in result.errors
    assert not Path("t.pdf").exists()


def test_a_template_reads_any_column_and_pictures_beside_itself(recorta):
    Path("design").mkdir()
    Path("design/frame.svg").write_bytes((EXAMPLES / "decks/garden/day.svg").read_bytes())
    frame = '[[front]]\narea = [0, 0, 63, 88]\npicture = "frame.svg"\n'
    Path("design/t.toml").write_text(frame + '[[front]]\narea = [4, 4, 55, 9]\ntext = "{{ tipo_de_ave }}"')
    Path("t.csv").write_text("Tipo de ave,title\nrapaz,Owl\n")
    result = recorta("deck", "t.csv", "--template", "design/t.toml", "--json").json
    assert Printed(result["files"][0]).text(1, result["cards"][0]["box"]) == "rapaz"


ODD_VALUES = [
    "0",
    "-1",
    "0.001",
    "1e9",
    "nan",
    "true",
    "[]",
    "{}",
    '""',
    '"x"',
    '"{{"',
    '"{{ title }}"',
    '"circle"',
]
ODD_VALUES += [
    '"tile"',
    '"cover"',
    '"true-size"',
    '"dog"',
    "90",
    "[0, 0, 0.01, 0.01]",
    "[0, 0, 4000, 9]",
    "'",
]


def test_a_damaged_template_gives_cards_or_our_error(recorta):
    Path("t.csv").write_text("title,text,image,back,value\nOwl,It **hoots**.,owl,Búho,3\n", encoding="utf-8")
    chance, statuses = Random(1), set()
    for _ in range(40):
        text = built_in_text(chance.choice(["card", "flashcard", "pairs", "art"]), language("en"))
        lines = [line for line in text.splitlines() if line and not line.startswith("#")]
        at = chance.randrange(len(lines))
        key = chance.choice([lines[at].partition(" = ")[0], chance.choice(list(BoxTable.model_fields))])
        lines[at : at + chance.randint(0, 1)] = [f"{key} = {chance.choice(ODD_VALUES)}"]
        Path("t.toml").write_text("\n".join(lines), encoding="utf-8")
        statuses.add(recorta("deck", "t.csv", "--template", "t.toml", "-o", "t.pdf").status)
    assert statuses == {0, 2}
