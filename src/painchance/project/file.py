"""Finding and reading painchance.toml. It is data: nothing in it is run."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from painchance.diagnostics import InputError, Position
from painchance.files import PathLike
from painchance.formats.archives import read_path
from painchance.formats.text import decode_text
from painchance.project.goals import GOAL_KEYS, Goal, read_goals
from painchance.project.keys import TABLE, TABLES, TEXT, TEXTS, WHOLE, Table
from painchance.project.toml import BACKSLASH, Document
from painchance.results.codes import look_up

NAME = "painchance.toml"
_KEYS = {
    **{"files": TEXTS, "rules": TEXT, "complevel": WHOLE, "iwad": TEXT, "engine_pk3": TEXT},
    **{"cvars": TABLE, "player_class": TEXT, "damage_function": TEXT, "ignore": TEXTS},
    "expect": TABLES,
}


@dataclass(frozen=True)
class Project:
    """A painchance.toml. Its paths, `path` too, are from the current folder."""

    path: str
    values: Mapping[str, Any]  # by the fields of `Settings`
    places: Mapping[tuple[str, str], Position | None]  # by key and value, and by key and ""
    goals: tuple[Goal, ...]


def find_project() -> str | None:
    """In the current folder, or the nearest above it."""
    try:
        here = Path.cwd()
    except OSError:
        return None
    found = (it / NAME for it in (here, *here.parents) if os.path.lexists(it / NAME))
    return next(map(_from_here, found), None)


def file_in(path: PathLike) -> str:
    """For a project that is named by its folder or by its file."""
    return os.path.join(path, NAME) if os.path.isdir(path) else os.fspath(path)


def read_project(path: PathLike) -> Project:
    """Whether the files that it names are there is not asked yet: a command may name others."""
    name = file_in(path)
    document = Document(decode_text(read_path(name).data, name).text, name)
    for key in (it for it in document.values if it in GOAL_KEYS and it not in _KEYS):
        raise InputError(f"{key} belongs under an [[expect]] line", document.position(key))
    top = Table(document.values, _KEYS, document)
    folder = os.path.realpath(os.path.dirname(name))
    values = {key: it for key, it in top.values.items() if key != "expect"}
    places = {(key, ""): top.position(key) for key in values}
    if "rules" in values and "complevel" in values:
        raise InputError("give rules or a complevel, not both", top.position("complevel"))

    if "files" in values:
        files = []
        for index, written in enumerate(values["files"]):
            files.append(_path(written, folder, top.position("files", index)))
            places["files", files[-1]] = top.position("files", index)
        values["files"] = tuple(files)
    for key in values.keys() & {"iwad", "engine_pk3"}:
        found = _path(values[key], folder, top.position(key))
        is_bare = not re.search(r"[/\\]", values[key])
        # A bare IWAD is looked for where ports look, and "none" is the built-in library.
        if key == "iwad" and is_bare and not os.path.isfile(found):
            continue
        values[key] = values[key] if values[key] == "none" else found
    for index, code in enumerate(values.get("ignore", ())):
        try:
            [look_up(it) for it in code.split(",")]
        except InputError as error:
            raise InputError(error.cause, top.position("ignore", index)) from None
    if "cvars" in values:
        values["cvars"] = tuple(_cvar(top, *it) for it in values["cvars"].items())

    goals = read_goals(top.values.get("expect", ()), document, _KEYS)
    return Project(name, values, places, goals)


def _cvar(top: Table, name: str, value: object) -> str:
    if not isinstance(value, str | int | float):
        cause = f"the cvar {name} takes a number, text, true or false"
        raise InputError(cause, top.position("cvars", name))
    return f"{name}={int(value) if isinstance(value, bool) else value}"


def _path(written: str, folder: str, here: Position | None) -> str:
    if re.search(r"[\x00-\x1f]", written):  # as "mods\new.deh" is read
        raise InputError(BACKSLASH, here)
    if not written.strip():
        raise InputError("the path is empty", here)
    path = os.path.expanduser(written.replace("\\", "/"))
    is_absolute = os.path.isabs(path) or re.match("[A-Za-z]:", path)
    return path if is_absolute else _from_here(os.path.join(folder, path))


def _from_here(path: PathLike) -> str:
    try:
        return os.path.relpath(path)
    except (OSError, ValueError):  # it is on another drive
        return os.fspath(path)
