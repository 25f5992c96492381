"""One drawing of a page, and the answers that went into it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from painchance.diagnostics import InputError
from painchance.shell import command_line
from painchance.web.bench import Bench
from painchance.web.forms import Field, Options, for_game, read_options
from painchance.web.question import Answer, Question, Saved

T = TypeVar("T")

_EVERY_MODS = ("progs", "pak0", "decorate", "dehacked", "src")  # names that need their folder
_WITH_IWAD = ("check", "map", "encounter", "test")


class Visit:
    def __init__(self, bench: Bench, query: Mapping[str, str]) -> None:
        self.query = query
        self.asked: list[Question[Any]] = []
        self.commands: list[str] = []
        self.mistake = ""  # in the form
        self._bench = bench
        self._state = bench.saved, bench.refusal
        self._seen: dict[Question[Any], Answer[Any]] = {}

    @property
    def saved(self) -> Saved:
        assert self._bench.saved
        return self._bench.saved

    def is_current(self) -> bool:
        bench = self._bench
        is_same = self._state[0] is bench.saved and self._state[1] is bench.refusal
        return is_same and all(bench.answer(it) is seen for it, seen in self._seen.items())

    def is_waiting(self) -> bool:
        """For something that will be here in a moment."""
        quick = (self._seen[it] for it in self.asked if not it.is_long)
        return any(it.is_due for it in quick)

    def peek(self, question: Question[T]) -> Answer[T]:
        """Its answer so far, without hastening it."""
        self._seen[question] = answer = self._bench.answer(question)
        return answer

    def ask(self, question: Question[T], cite: bool = True) -> Answer[T]:
        self.asked.append(question)
        if cite:
            self.cite(question)
        return self.peek(question)

    def cite(self, question: Question[Any]) -> None:
        if words := question.words():
            self.commands.append(command_line(["painchance", *words, *self._mod(words[0])]))

    def get(self, name: str) -> str:
        return self.query.get(name, "").strip()

    def form(self, fields: Iterable[Field]) -> tuple[list[Field], Options | None]:
        """The fields to show, and what was put in them, or None if that cannot be read."""
        shown = for_game(fields, self.saved.profile)
        try:
            return shown, read_options(shown, self.query)
        except InputError as error:
            self.mistake = str(error)
            return shown, None

    def _mod(self, command: str) -> list[str]:
        """As it was given to `serve`: the same painchance.toml fills in the rest."""
        given = self._bench.given
        iwad = ["--iwad", given.iwad] if given.iwad and command in _WITH_IWAD else []
        ignored = [word for it in given.ignore if command == "check" for word in ("--ignore", it)]
        return [*given.words(), *iwad, *ignored]


def mod_name(bench: Bench) -> str:
    files = (bench.saved.settings if bench.saved else bench.given).files
    paths = (Path(os.path.abspath(it)) for it in files)
    names = ["/".join(it.parts[-2:]) if it.stem.lower() in _EVERY_MODS else it.name for it in paths]
    return " + ".join(names) or ("The stock game" if bench.saved else "Workbench")
