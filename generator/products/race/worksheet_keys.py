"""Worksheets in; the pages to mark them from out: a strip for each pupil, with every route drawn."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.art.race import tasks
from generator.drawing.items import Drawing
from generator.drawing.sketch import Sketch
from generator.drawing.text import Style
from generator.drawing.words import Span
from generator.i18n import Language
from generator.products.race import HUE
from generator.products.race.answers import letter_icon
from generator.products.race.board import diagram, routes
from generator.products.race.worksheet_tasks import INSTRUCTIONS, TITLES
from generator.race.exercises import Exercise, Worksheet
from generator.race.levels import KINDS
from generator.race.puzzles import Puzzle
from generator.sheets.blocks import Block, Blocks, stacked
from generator.sheets.flow import flow_sheets, page_column
from generator.sheets.options import PrintOptions
from generator.sheets.sheet import Sheet

_ICONS = (6.3, 5.4, 4.7)  # the largest that fits is used
_GRID = 27.0
_GUTTER = 2.5
_NARROWEST = 34.0
_BESIDE = 44.0  # in a narrower cell, the program goes under its grid
_SMALL = Style(7, leading=1.15)


class Answer(NamedTuple):
    title: str
    puzzle: Puzzle
    note: str
    highlighted: Collection[int] = ()
    treasure: bool = True


def key_sheets(sheets: Sequence[Worksheet], options: PrintOptions) -> list[Sheet]:
    language, column = options.language, page_column(options, HUE)
    label = language.say("Worksheet answers")
    blocks = [column.heading(label, 1), *_unwritten_tasks(sheets, column, language)]
    for sheet in sheets:
        answers = [
            _answer(number, exercise, sheet, language) for number, exercise in enumerate(sheet.exercises, 1)
        ]
        rows = answer_rows(answers, column.width, options)
        blocks.append(
            Block(stacked([Block(_heading(sheet, column.width, options)), rows[0]]), 2.5, len(rows) > 1)
        )
        blocks += rows[1:]
    return flow_sheets(blocks, label, options)


def answer_rows(answers: Sequence[Answer], width: float, options: PrintOptions) -> list[Block]:
    """Side by side, on as few rows as the width allows."""
    most = max(1, int((width + _GUTTER) // (_NARROWEST + _GUTTER)))
    across = -(-len(answers) // -(-len(answers) // most))
    pitch = (width + _GUTTER) / across
    rows = []
    for start in range(0, len(answers), across):
        cells = [_cell(answer, pitch - _GUTTER, options) for answer in answers[start : start + across]]
        row = Sketch(width, max(cell.height for cell in cells))
        for index, cell in enumerate(cells):
            row.place(cell, index * pitch)
        rows.append(Block(row.done(), 1.2))
    return rows


def sheet_title(sheet: Worksheet, language: Language) -> str:
    """The same on a sheet and on its key."""
    number = language.say("Worksheet {number}", number=sheet.number)
    return f"{number} · {language.say('Level {level}', level=sheet.level.number)}"


def shortest_note(puzzle: Puzzle, language: Language) -> str:
    cards = language.count("{count} card", "{count} cards", len(puzzle.program))
    if not puzzle.others:
        return language.say("{cards}; no other is as short.", cards=cards)
    return language.count(
        "{cards}; {count} other is as short.",
        "{cards}; {count} others are as short.",
        puzzle.others,
        cards=cards,
    )


def _unwritten_tasks(sheets: Sequence[Worksheet], column: Blocks, language: Language) -> list[Block]:
    """What to say to pupils whose sheets have only pictograms."""
    used = {exercise.kind for sheet in sheets if not sheet.level.reads for exercise in sheet.exercises}
    words: list[Span | Drawing] = [Span(language.say("At level 1, read out:"), bold=True)]
    for kind in filter(used.__contains__, KINDS):
        words += [
            Span(f" {language.translate(TITLES[kind])}", bold=True),
            Span(f" ({language.translate(INSTRUCTIONS[kind])})"),
        ]
    return [column.paragraph(words, small=True)] if used else []


def _heading(sheet: Worksheet, width: float, options: PrintOptions) -> Drawing:
    which = sheet_title(sheet, options.language)
    words = [Span(sheet.name, bold=True), Span(f" · {which}")] if sheet.name else [Span(which, bold=True)]
    text = options.typesetter.block(words, width - 4, Style(9.5, leading=1.15))
    heading = Sketch(width, text.height + 1)
    heading.rect(heading.box.inset(0.1), 1.6, fill=f"{HUE}-tint", stroke=f"{HUE}-edge", width=0.2)
    heading.place(text, 2, 0.5)
    return heading.done()


def _answer(number: int, exercise: Exercise, sheet: Worksheet, language: Language) -> Answer:
    match exercise.kind:
        case "trace" if sheet.level.reads:
            square, heading = exercise.poses[-1]
            note = language.say(
                "{square}, facing {heading}.", square=square.name, heading=language.term(heading.word)
            )
        case "trace":
            note = language.say("At the tip of the arrow.")
        case "debug":
            note = language.say("Card {number}; no other change works.", number=exercise.supplied[0] + 1)
        case "complete":
            note = language.say("No other cards fit.")
        case _:
            note = shortest_note(exercise.puzzle, language)
    title = f"{number}. {language.translate(TITLES[exercise.kind])}"
    return Answer(title, exercise.puzzle, note, exercise.supplied, exercise.kind != "trace")


def _cell(answer: Answer, width: float, options: PrintOptions) -> Drawing:
    typesetter, scenario, program = options.typesetter, answer.puzzle.scenario, answer.puzzle.program
    beside, side = width >= _BESIDE, _GRID + scenario.height / 2
    side = min(side, width - 4 * _ICONS[-1] - 1) if beside else side
    route = routes(scenario, {scenario.robots[0].colour: program})
    # Plain, since on a photocopy black grid lines would hide a black route.
    grid = diagram(
        scenario, side, side, options, 6, routes=route, labels=False, plain=True, treasure=answer.treasure
    )
    title = typesetter.block([Span(answer.title, bold=True)], width, _SMALL)
    note = typesetter.block(answer.note, width, _SMALL)
    left, top = (grid.width, title.height + 0.6) if beside else (0, title.height + grid.height)
    for icon in _ICONS:
        across = int((width - left + 0.01) // icon)
        down = -(-len(program) // across)
        if down * icon <= (grid.height - 1 if beside else icon):
            break
    cell = Sketch(width, max(title.height + grid.height, top + down * icon) + note.height)
    cell.place(title)
    cell.place(grid, -0.8, title.height)
    cell.place(note, 0, cell.height - note.height)
    for index, letter in enumerate(program):
        x, y = left + index % across * icon, top + index // across * icon
        if index in answer.highlighted:
            cell.fit(tasks.highlight(), (x + 0.15, y + 0.15, icon - 0.3, icon - 0.3))
        cell.fit(letter_icon(letter), (x + 0.55, y + 0.55, icon - 1.1, icon - 1.1))
    return cell.done()
