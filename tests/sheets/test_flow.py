from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.drawing.items import Drawing
from generator.errors import InputError
from generator.sheets import prose
from generator.sheets.blocks import Block
from generator.sheets.flow import flow_sheets, prose_sheets
from generator.sheets.options import PrintOptions
from generator.sheets.sheet import bind
from tests.paper import Printed

OPTIONS = PrintOptions()
PAGE = """# {{ name }}

| Name | Seat |
|---|---|
{% for seat in seats %}
| **{{ name }}** | {{ seat }} |
{% endfor %}"""


def printed(name, seats):
    from jinja2 import DictLoader

    with pytest.MonkeyPatch.context() as patch:
        templates = prose._templates().overlay(loader=DictLoader({"en/page.md": PAGE}))
        patch.setattr(prose, "_templates", lambda: templates)
        return Printed(
            bind(prose_sheets("page", "Page", OPTIONS, "teal", name=name, seats=seats), "Page", OPTIONS)
        )


@settings(max_examples=30)
@given(st.text("a*_|\\[]()!<>#`&;{}-1.", min_size=1, max_size=12))
def test_a_value_is_printed_as_it_is_and_never_read_as_markdown(name):
    assert printed(name, [7]).text(1).startswith(f"{name} Name Seat {name} 7")


def test_a_long_table_keeps_every_row_and_repeats_its_heading():
    pdf = printed("Ana", range(100, 200))
    assert len(pdf.pages) == 3
    assert all("Name Seat" in pdf.text(page) for page in pdf.pages)
    assert all(f"Ana {seat}" in pdf.all_text for seat in range(100, 200))
    assert pdf.outside_margin() == []


def test_a_heading_goes_to_the_next_page_with_what_it_heads():
    tall, heading = Block(Drawing(10, 200)), Block(Drawing(10, 10), keep_with_next=True)
    first, second = flow_sheets([tall, heading, replace(tall)], "Page", OPTIONS)
    assert [len(sheet.drawing.items[0].drawing.items) for sheet in (first, second)] == [1, 2]


def test_a_block_taller_than_the_page_is_refused():
    with pytest.raises(InputError):
        flow_sheets([Block(Drawing(10, 400))], "Page", OPTIONS)
