"""Commands in; the typer application that parses and completes them out, with its errors reworded."""

from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from typer import Context
from typer._click.exceptions import BadOptionUsage, NoSuchOption, UsageError
from typer._coercion import resolve_type_descriptor
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption
from typer.models import ArgumentInfo, OptionInfo

from generator.cli.shared_options import LANGUAGE, all_options
from generator.cli.spec import Argument, Command, Option
from generator.errors import InputError, OneOf, refusal
from generator.i18n import N_, Language

HELP = Option("--help", N_("Show the help."), short="-h")

RunCommand = Callable[[Command, Mapping[str, Any]], int]
RunGroup = Callable[[str, Mapping[str, Any]], int]


class _AsTyped:
    """Values reach us as text, which we read with our own messages. That also spares loading pydantic."""

    def process_value(self, context: Any, value: Any) -> Any:
        return value


class _Option(_AsTyped, TyperOption):
    pass


class _Argument(_AsTyped, TyperArgument):
    pass


class _Group(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0].lower() not in self.commands and not ctx.resilient_parsing:
            paths = [path for name, inner in self.commands.items() for path in _paths(name, inner)]
            near = [path for path in paths if get_close_matches(args[0], path.split()[-1:])]
            names = OneOf(near or self.commands)
            raise refusal("usage-command", text=args[0], command=ctx.command_path, names=names)
        return super().resolve_command(ctx, [args[0].lower(), *args[1:]])


def _paths(name: str, command: Any) -> list[str]:
    return [name, *(f"{name} {inner}" for inner in getattr(command, "commands", ()))]


def build_app(
    commands: Sequence[Command],
    groups: Mapping[str, str],
    root_options: Sequence[Option],
    language: Language,
    run_command: RunCommand,
    run_group: RunGroup,
) -> TyperGroup:
    """`groups` say what each is for, the root being "". `run_group` runs where no command is named."""

    def group(name: str, options: Sequence[Option]) -> _Group:
        def callback(**typed: Any) -> int | None:
            context = _current_context()
            return None if context.invoked_subcommand else run_group(name, typed)

        return _Group(
            name=name or "recorta",
            help=language.translate(groups[name]),
            params=[_option(option, language) for option in (*options, HELP)],
            callback=callback,
            invoke_without_command=True,
            add_help_option=False,
        )

    built = {name: group(name, [LANGUAGE] if name else root_options) for name in groups}
    for name in filter(None, groups):
        built[""].add_command(built[name])
    for command in commands:
        parent, _, name = command.path.rpartition(" ")
        built[parent].add_command(_command(name, command, language, run_command))
    return built[""]


def _current_context() -> Any:
    from typer._click.globals import get_current_context

    return get_current_context()


def _command(name: str, command: Command, language: Language, run: RunCommand) -> TyperCommand:
    def callback(**typed: Any) -> int:
        context: Context = _current_context()
        missing = [
            argument for argument in command.arguments if argument.required and not typed[argument.key]
        ]
        example = language.translate(command.example)
        if context.args and not typed["help"]:
            raise refusal("usage-extra", text=" ".join(context.args), example=example)
        if missing and not typed["help"]:
            raise refusal("usage-missing", name=language.translate(missing[0].metavar), example=example)
        return run(command, typed)

    options = [_option(option, language) for option in (*all_options(command), HELP)]
    return TyperCommand(
        name,
        help=language.translate(command.help),
        params=[*map(_argument, command.arguments), *options],
        callback=callback,
        add_help_option=False,
        context_settings={"allow_extra_args": True},
    )


def _argument(argument: Argument) -> _Argument:
    return _Argument(
        param_decls=[argument.key],
        type_descriptor=resolve_type_descriptor(str, ArgumentInfo()),
        nargs=-1 if argument.many else 1,
        default=() if argument.many else None,
    )


def _option(option: Option, language: Language) -> _Option:
    is_flag = not option.metavar
    return _Option(
        param_decls=[option.key, *filter(None, [option.name, option.short])],
        type_descriptor=resolve_type_descriptor(bool if is_flag else str, OptionInfo()),
        is_flag=is_flag,
        multiple=option.many,
        default=() if option.many else False if is_flag and "/" not in option.name else None,
        help=language.translate(option.help),
        autocompletion=lambda ctx, args, incomplete: [
            name for name in option.suggestions if name.startswith(incomplete)
        ],
    )


def reworded(error: UsageError) -> InputError:
    command = error.ctx.command_path if error.ctx else "recorta"
    if isinstance(error, NoSuchOption) and error.possibilities:
        return refusal("usage-option-near", text=error.option_name, names=OneOf(sorted(error.possibilities)))
    if isinstance(error, NoSuchOption):
        return refusal("usage-option", text=error.option_name, command=command)
    if isinstance(error, BadOptionUsage):
        code = "usage-flag-value" if "does not take" in error.message else "usage-no-value"
        return refusal(code, text=error.option_name)
    return refusal("usage", command=command)
