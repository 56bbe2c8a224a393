import pytest

from generator.i18n import language


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["2.5", "20", "100", "20.0", "2000", "1,234,567"]),
        ("es", ["2,5", "20", "100", "20,0", "2000", "1 234 567"]),
    ],
)
def test_numbers_are_written_as_each_language_does(code, expected):
    words = language(code)
    shown = [words.number(2.5, 2), words.number(20.0), words.number(100, 0), words.tenths(20)]
    shown += [words.grouped(2000), words.grouped(1_234_567)]
    assert [" ".join(text.split()) for text in shown] == expected
