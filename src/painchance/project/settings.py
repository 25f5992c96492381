"""What to load: the command line's choices, with painchance.toml's where it makes none."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Self

from painchance import spelling
from painchance.diagnostics import InputError, Position
from painchance.formats.leftovers import leftovers
from painchance.mods.decohack.build import find_build
from painchance.project.file import NAME, Project, file_in, find_project, read_project

_EMPTY = (None, ())
_RULES = ("rules", "complevel")  # two ways to say one thing


@dataclass(frozen=True)
class Settings:
    """Plain data. Keep the one that the command line gave, and `settle` it for each load."""

    files: tuple[str, ...] = ()
    rules: str | None = None
    complevel: int | None = None
    engine_pk3: str | None = None
    cvars: tuple[str, ...] = ()  # each is NAME=VALUE
    player_class: str | None = None
    damage_function: str | None = None
    iwad: str | None = None
    ignore: tuple[str, ...] = ()
    project_path: str | None = None  # --project
    no_project: bool = False
    # Set by `settle`:
    project: Project | None = None
    taken: tuple[str, ...] = ()  # the fields that have the file's values

    @property
    def keywords(self) -> dict[str, Any]:
        """For `load`, besides the rules."""
        for setting in (it for it in self.cvars if "=" not in it):
            raise InputError(f"--cvar takes NAME=VALUE, not {setting!r}")
        cvars = dict(it.split("=", 1) for it in self.cvars)
        names = "engine_pk3", "player_class", "damage_function"
        return {"cvars": cvars} | {it: getattr(self, it) for it in names}

    def words(self) -> list[str]:
        """The options that load the same mod again, from this folder. `iwad` is not among them."""
        names = "rules", "complevel", "engine_pk3", "player_class", "damage_function"
        given = [
            (f"--{it.replace('_', '-')}", getattr(self, it)) for it in names if it not in self.taken
        ]
        given += [("-f", it) for it in self.files if "files" not in self.taken]
        from_file = self.project.values["cvars"] if self.project and "cvars" in self.taken else ()
        given += [("--cvar", it) for it in self.cvars[len(from_file) :]]
        given += [("--project", self.project_path)]
        words = [str(word) for pair in given if pair[1] is not None for word in pair]
        return words + ["--no-project"] * self.no_project

    def project_file(self) -> str | None:
        if self.no_project and self.project_path is not None:
            raise InputError("choose one of --project and --no-project")
        if self.project_path is not None:
            return file_in(self.project_path)
        return None if self.no_project else find_project()

    def settle(self, without: Collection[str] = (), must_exist: bool = True) -> Self:
        """Reads the file anew. `without` are its keys for which a command has no use."""
        for path in (it for it in self.files if os.path.basename(it) == NAME):
            raise InputError(f"this is no mod: give it as --project {path}", Position(path))
        if (name := self.project_file()) is None:
            return self
        project = read_project(name)
        chosen = {key for key in project.values if getattr(self, key) not in _EMPTY}
        chosen |= set(_RULES) if any(getattr(self, it) is not None for it in _RULES) else set()
        # Cvars are chosen one by one, and the last of a name counts.
        passed = (chosen - {"cvars"}) | set(without)
        taken = {k: it for k, it in project.values.items() if k not in passed and it not in _EMPTY}
        if "cvars" in taken:
            taken["cvars"] += self.cvars
        for path in (it for it in taken.get("files", ()) if must_exist and not os.path.exists(it)):
            raise InputError(_missing(path), project.places["files", path])
        return replace(self, project=project, taken=tuple(taken), **taken)

    @property
    def notes(self) -> list[str]:
        """What came from which file, since an answer for the wrong mod looks like any other."""
        notes = []
        if self.project and self.taken:
            said = "; ".join(f"{key} {_shown(self.project.values[key])}" for key in self.taken)
            notes.append(f"from {self.project.path}: {said}")
        for build in filter(None, map(find_build, self.files)):
            if not build.is_read_as_given and all(map(os.path.exists, parts := build.files())):
                name = "this folder" if os.path.normpath(build.given) == "." else build.given
                notes.append(f"{name} stands for {spelling.some(parts)}")
        if self.project_path is None and not self.no_project:
            for folder in (it for it in self.files if os.path.isfile(os.path.join(it, NAME))):
                own = os.path.join(folder, NAME)
                if not (self.project and os.path.samefile(own, self.project.path)):
                    notes.append(f"{own} is read only in that folder, or with --project {folder}")
        return notes

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        """An error about a value that came from the file gets its line there."""
        try:
            yield
        except InputError as error:
            for key in self.taken if self.project and type(error) is InputError else ():
                value = getattr(self, key)
                assert self.project
                place = self.project.places[key, ""]
                if isinstance(value, str) and error.position == Position(value):
                    raise InputError(str(error), place) from None
                if error.position is None and _is_about(error.cause, key, self.project.values[key]):
                    raise InputError(error.cause, place) from None
            raise


def _is_about(cause: str, key: str, value: Any) -> bool:
    """Whether an error begins with a setting's option, or quotes its value."""
    if key == "cvars":
        names = "|".join(re.escape(it.partition("=")[0]) for it in value)
        return re.search(rf"^--cvar needs|cvar '?({names})\b", cause, re.IGNORECASE) is not None
    is_quoted = isinstance(value, str) and repr(value).lower() in cause.lower()
    is_named = cause.startswith(f"--{key.replace('_', '-')} ")
    return is_quoted or is_named or (key == "complevel" and key in cause)


def _shown(value: object) -> str:
    return ", ".join(value) if isinstance(value, tuple) else str(value)


def _missing(path: str) -> str:
    folder, name = os.path.split(path)
    if "*" in path:
        return f"{path}: no such file (list each file, since their order matters)"
    try:
        names = os.listdir(folder or ".")
        near = spelling.closest(name, sorted(set(names) - leftovers(names)), likeness=0.8)
    except (OSError, ValueError):
        near = []
    return f"{path}: no such file" + "".join(f" (did you mean {it}?)" for it in near)
