"""What `table`, `diff` and `map` share: the choice of cells, and the files to write."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, NamedTuple

from painchance.cli import html, options
from painchance.cli.options import flag, together, value
from painchance.cli.streams import print_data
from painchance.cli.terminal import say
from painchance.diagnostics import InputError
from painchance.report.text import printable_lines

if TYPE_CHECKING:
    from painchance.mods.outputs import Kind
    from painchance.report.post import Post

STDOUT = "-"


def _check_name(path: str) -> None:
    if path.startswith("--"):
        raise InputError(f"a file's name is missing before {path}: give one, or - for stdout")


def output(names: str, help: str) -> options.Decorator:
    return value(names, "FILE", help, check=_check_name)


no_cache = flag("--no-cache", "Play everything, and keep nothing for later runs.")
cells = together(
    value("--weapons", "NAMES", "Only these weapons, with commas between."),
    value("--monsters", "NAMES", "Only these monsters."),
    value("--error", "PERCENT", "Of each cell's mean shots and time, at 95%: 3% unless given."),
    value("--trials", "N", "Fights in each cell, in place of --error.", int),
    options.fight,
    no_cache,
)


def _as_files(command: Callable[..., Any]) -> Callable[..., Any]:
    """The command gets the options that name files as one argument, `files`."""

    @wraps(command)
    def run(**given: Any) -> Any:
        files = Files(*map(given.pop, Files._fields))
        return command(files=files, **given)

    return run


outputs = together(
    output("--csv", "Write CSV; - is stdout."),
    output("--markdown", "Write Markdown; - is stdout."),
    output("--bbcode", "Write BBCode, for a forum; - is stdout."),
    html.option,
    options.as_json,
    _as_files,
)


def say_cached(count: int, what: str = "cell") -> None:
    if count:
        cells = f"1 {what} is" if count == 1 else f"{count:,} {what}s are"
        say("note", f"{cells} from an earlier run of these files (--no-cache plays all)")


class Files(NamedTuple):
    """What the `outputs` options ask for."""

    csv: str | None
    markdown: str | None
    bbcode: str | None
    html: str | None

    def takes_stdout(self, as_json: bool) -> bool:
        return takes_stdout(*self, as_json)

    def to_guard(self) -> dict[Kind, str | None]:
        kinds: tuple[Kind, ...] = "csv", "markdown", "bbcode", "html"
        return {kind: file_of(it) for kind, it in zip(kinds, self, strict=True)}

    @property
    def has_sheets(self) -> bool:
        return (self.csv, self.markdown, self.bbcode) != (None, None, None)

    def write_sheets(self, csv: str, post: Post) -> None:
        write(self.csv, csv)
        write(self.markdown, post.markdown())
        if self.bbcode is not None:
            write(self.bbcode, post.bbcode())


def takes_stdout(*outputs: str | bool | None) -> bool:
    """Whether a file does. A flag such as --json stands for an output that always would."""
    if outputs.count(STDOUT) + outputs.count(True) > 1:
        raise InputError("only one output can go to stdout: give the other a file's name")
    return STDOUT in outputs


def file_of(path: str | None) -> str | None:
    return None if path == STDOUT else path


def write(path: str | None, text: str) -> None:
    from painchance.files import is_device, write_text

    if path == STDOUT:
        print_data(text)
    elif path is not None:
        write_text(path, printable_lines(text) if is_device(path) else text)
