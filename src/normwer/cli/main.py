"""The `normwer` command. Each subcommand is imported only when it is used."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from normwer.base.errors import NormwerError, Option, unknown_name
from normwer.reports.terminal import printable
from normwer.version import __version__

# These share a module. Each of the others is `command` in a module of its name.
_OF_PROTOCOLS = ("run", "verify", "leakage")
_OF_SCORES = ("score", "compare", "diff", "errors", "filter", "suggest")
COMMANDS = (*_OF_SCORES, "normalize", "explain", "profiles", *_OF_PROTOCOLS)
# Those that are not spelled as their keywords are.
_FLAGS = {
    "max_rate": "--max",
    "sets": "--only",
    "systems": "--system",
    "training_reading.format": "--training-format",
    "training_reading.encoding": "--training-encoding",
    "training_reading.reference_column": "--training-column",
}


class BadInput(click.ClickException):
    exit_code = 2


def as_flag(option: Option) -> str:
    flag = _FLAGS.get(option.name) or "--" + option.name.rpartition(".")[2].replace("_", "-")
    if option.value is None:
        return flag
    # A column's name may hold anything.
    return f"{flag} {option.value!r}" if flag.endswith("column") else f"{flag} {option.value}"


class _Commands(click.Group):
    def main(self, args: Any = None, *more: Any, **options: Any) -> Any:
        if args is None:  # The process is ours, and not that of a program that calls us.
            gc.set_threshold(2_000_000)  # Scoring makes millions of small objects and almost no cycles.
            atexit.register(gc.freeze)  # Spares a last walk over them all.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A terminal knows its encoding. Files and pipes get UTF-8, which loses nothing.
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
        # A pattern in quotes names shards. Expanded by click, they would be taken for hypotheses.
        options["windows_expand_args"] = False
        return super().main(args, *more, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.UsageError(unknown_name("command", cmd_name, COMMANDS), ctx)
        module, name = ("protocols", cmd_name) if cmd_name in _OF_PROTOCOLS else (cmd_name, "command")
        command: click.Command = getattr(import_module(f"normwer.cli.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except NormwerError as error:
            raise BadInput(printable(error.message.reworded(as_flag))) from None
        except BrokenPipeError:
            raise  # click ends quietly.
        except OSError as error:
            raise BadInput(printable(f"{error.filename or 'output'}: {error.strerror or error}")) from None
        except KeyboardInterrupt:
            ctx.exit(130)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="normwer")
def main() -> None:
    """Score speech recognition fairly, fast and repeatably."""
