import io

from generator.cli.terminal import Terminal


class Screen(io.StringIO):
    def isatty(self):
        return True


def test_a_terminal_breaks_lines_between_words_and_keeps_commands_whole(monkeypatch):
    for name, value in {"COLUMNS": "31", "NO_COLOR": "1", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    screen, pipe = Screen(), io.StringIO()
    for stream in (screen, pipe):
        Terminal(stream).line(
            ("Note:", "bold"), " to mend this layout, type “recorta race fix a.txt”. Then print it."
        )
    assert screen.getvalue() == "Note: to mend this layout,\ntype “recorta race fix a.txt”.\nThen print it.\n"
    assert pipe.getvalue() == screen.getvalue().replace("\n", " ").strip() + "\n"
