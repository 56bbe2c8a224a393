"""Typed words in; the command that they name is run, or its help shown."""

import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from typer._click.exceptions import UsageError

from generator.cli.app import build_app, reworded
from generator.cli.commands import COMMANDS, GROUPS
from generator.cli.help import Help
from generator.cli.job import Job
from generator.cli.shared_options import LANGUAGE
from generator.cli.spec import Command, Option
from generator.cli.status import PIPE_CLOSED
from generator.cli.terminal import Terminal
from generator.errors import InputError, OneOf, refusal
from generator.i18n import N_
from generator.settings.file import NAME, Settings, load_settings
from generator.settings.resolve import chosen_language, system_language

ROOT_OPTIONS = (
    LANGUAGE,
    Option("--version", N_("Show the version.")),
    Option("--install-completion", N_("Let the Tab key complete commands in this shell.")),
    Option("--show-completion", N_("Show the script that completes commands in this shell.")),
)
_COMPLETE = "_RECORTA_COMPLETE"
_SHELLS = ("bash", "zsh", "fish", "powershell", "pwsh")


class Runner:
    """`language` is the best known so far, so that even an error in the settings is said in it."""

    def __init__(self, arguments: Sequence[str]) -> None:
        asks_in_words = arguments and arguments[0].lower() in {"help", "ayuda"}
        self._arguments = [*arguments[1:], "--help"] if asks_in_words else list(arguments)
        self._settings = Settings(Path(NAME))
        self.language = system_language()

    def run(self) -> int:
        typed_language = self._typed_language()
        self.language = chosen_language(typed_language, self._settings)
        # Broken settings must not stand between people and the help.
        asks_help = not self._arguments or bool({"--help", "-h", "--version"} & set(self._arguments))
        with suppress(*[InputError] * asks_help):
            self._settings = load_settings()
            self.language = chosen_language(typed_language, self._settings)
        if _COMPLETE in os.environ:
            from typer._completion_classes import completion_init

            completion_init()
        app = build_app(COMMANDS, GROUPS, ROOT_OPTIONS, self.language, self._run_command, self._run_group)
        try:
            return int(app.main(self._arguments, "recorta", _COMPLETE, standalone_mode=False) or 0)
        except UsageError as error:
            raise reworded(error) from None
        except SystemExit as stop:
            if isinstance(stop.__context__, BrokenPipeError):  # typer exits with 1, which here means "no"
                return PIPE_CLOSED
            raise

    def _typed_language(self) -> str | None:
        """Read before the parser runs, since its errors and help need it."""
        typed = None
        for word, following in zip(self._arguments, [*self._arguments[1:], None], strict=False):
            if word == LANGUAGE.name or word.startswith(f"{LANGUAGE.name}="):
                typed = word.partition("=")[2] or following
        return typed

    def _run_command(self, command: Command, typed: Mapping[str, Any]) -> int:
        if typed["help"]:
            Help(self.language, Terminal(sys.stdout)).command(command)
            return 0
        return Job(command, typed, self.language, self._settings).run()

    def _run_group(self, name: str, typed: Mapping[str, Any]) -> int:
        terminal = Terminal(sys.stdout)
        if typed.get("version"):
            from importlib.metadata import version

            terminal.line(f"recorta {version('recorta')}")
        elif typed.get("install_completion") or typed.get("show_completion"):
            self._completion(terminal, typed["install_completion"])
        else:
            commands = [command for command in COMMANDS if command.path.startswith(name)]
            Help(self.language, terminal).group(GROUPS[name], commands, () if name else ROOT_OPTIONS)
        return 0

    def _completion(self, terminal: Terminal, install: bool) -> None:
        from typer import _completion_shared as completion

        shell = completion._get_shell_name() or Path(os.environ.get("SHELL", "")).name
        if shell not in _SHELLS:
            raise refusal("completion-shell", names=OneOf(_SHELLS))
        if install:
            _, path = completion.install(shell, "recorta", _COMPLETE)
            terminal.line(
                self.language.say("Completion is in {file}. Open a new terminal to use it.", file=path)
            )
        else:
            sys.stdout.write(
                completion.get_completion_script(prog_name="recorta", complete_var=_COMPLETE, shell=shell)
                + "\n"
            )
