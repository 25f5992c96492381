"""`check --watch`: checking again at each save, and saying what changed."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from painchance import spelling
from painchance.cli.options import Mod
from painchance.cli.terminal import say
from painchance.diagnostics import InputError, Position
from painchance.project.changes import compare
from painchance.project.watch import Watcher
from painchance.report.check import show_check, show_findings, verdict
from painchance.report.terminal import Terminal
from painchance.report.text import counted
from painchance.results.check import CheckResult, Finding

# It gives the findings, and the error if the mod does not load.
Check = Callable[[Mod], tuple[CheckResult | None, InputError | None]]

_MOST_GONE = 10


def watch(given: Mod, check: Check, everything: bool) -> None:
    """Until Ctrl-C, which is how it is meant to end. `given` is not yet settled."""
    with suppress(KeyboardInterrupt):
        watcher, session = Watcher(given), _Session(given, check, everything)
        session.check_again([])
        while True:
            session.check_again(watcher.wait())
    if sys.stdout.isatty():
        print()  # after the ^C


class _Session:
    def __init__(self, given: Mod, check: Check, everything: bool) -> None:
        self._given, self._check, self._everything = given, check, everything
        self._last: CheckResult | None = None  # of the last save that loaded
        self._notes: list[str] = []

    def check_again(self, saved: list[str]) -> None:
        out = Terminal(sys.stdout)
        if saved:
            out.line()
            out.paragraph(f"[{time.strftime('%H:%M:%S')}] {spelling.some(saved, 3)}", "bold cyan")
        try:
            result, error = self._run()
        except (InputError, OSError) as refusal:  # the second, if a file moves as it is read
            result, error = None, InputError(str(refusal))
        with out:
            if result is not None and error is None:
                self._show(result, out)
            elif result and result.findings:
                show_findings(result, out, self._everything)
                out.paragraph("The mod does not load.", "red")
            else:
                out.message("error", str(error), "red")
            if not saved:
                out.paragraph("Watching for a save. Ctrl-C ends it.", "dim")
        sys.stdout.flush()

    def _run(self) -> tuple[CheckResult | None, InputError | None]:
        mod = self._given.settle()
        notes, said = mod.notes, self._notes
        self._notes = notes
        for note in notes if notes != said else ():
            say("note", note)
        with mod.locating_errors():
            return self._check(mod)

    def _show(self, result: CheckResult, out: Terminal) -> None:
        last, self._last = self._last, result
        if last is None:
            show_check(result, out, self._everything)
            return
        came, went = compare(last.findings, result.findings)
        show_findings(replace(result, findings=tuple(came)), out, self._everything)
        shown = went if self._everything else went[:_MOST_GONE]
        for finding in shown:
            out.message(f"gone[{finding.code}]", _was(finding), "green")
        if len(went) > len(shown):
            out.paragraph(f"And {len(went) - len(shown):,} more are gone.", "green")
        counts = [f"{counted(len(came), 'new finding')}"] * bool(came)
        counts += [f"{counted(len(went), 'finding')} gone"] * bool(went)
        # What was not checked is said again only if it has changed.
        is_same = result.not_checked == last.not_checked
        total = verdict(replace(result, not_checked=()) if is_same else result)
        total += " Parts are still not checked." * bool(is_same and result.not_checked)
        out.paragraph(f"{', '.join(counts) or 'No change'}. {total}")
        for sentence in () if is_same else result.not_checked:
            out.paragraph(f"* {sentence}", "yellow", 2)


def _was(finding: Finding) -> str:
    place = finding.place or (finding.file and str(Position(finding.file, finding.line)))
    return finding.message + (f" ({place})" if place else "")
