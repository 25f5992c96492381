"""The Python API. The commands are thin wrappers on it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Unpack

from painchance.diagnostics import InputError, Position
from painchance.formats.archives import Member, PathLike, unpack
from painchance.formats.progs import looks_like_progs

if TYPE_CHECKING:
    from painchance.lab.pain_result import PainOptions, PainResult, PainTable
    from painchance.lab.quake.mod import QuakeMod
    from painchance.link.mod import Mod

__all__ = ["Game", "load"]


def load(*files: PathLike, rules: str | None = None, complevel: int | None = None) -> Game:
    """The stock game with these mods on it, in load order. Raises InputError for a bad one.

    `rules` and `complevel` are two ways to choose the engine whose behaviour is simulated.
    """
    return Game(files, rules, complevel)


class Game:
    """A game with its mods loaded. Nothing changes it, so several can be compared."""

    def __init__(
        self, files: Sequence[PathLike] = (), rules: str | None = None, complevel: int | None = None
    ) -> None:
        self.files = tuple(os.fspath(file) for file in files)
        self._wanted_rules = rules
        self._wanted_complevel = complevel
        self._progs = _find_progs(self.files)  # set for a Quake mod

    def __repr__(self) -> str:
        return f"<painchance.Game {', '.join(self.files) or 'stock'}>"

    def pain(self, monster: str, **options: Unpack[PainOptions]) -> PainResult:
        """How a monster reacts to a hit, or to a stream of them.

        The keywords are those of the command, with `fields={...}` for `--set`. With no `skill`
        the result is for normal, and its `skills` hold all four.
        """
        return self._quake.pain(monster, **options)

    def pain_table(self, **options: Unpack[PainOptions]) -> PainTable:
        """`pain` for every monster of the mod: on normal and nightmare, or on one `skill`."""
        return self._quake.pain_table(**options)

    @cached_property
    def _quake(self) -> QuakeMod:
        from painchance.lab.quake.mod import QuakeMod

        if self._progs is None:
            where = (
                f"there is none in {', '.join(self.files)}" if self.files else "name one with -f"
            )
            raise InputError(f"`pain` reads Quake mods only, and needs a progs.dat: {where}")
        if self._wanted_rules not in (None, "quake") or self._wanted_complevel is not None:
            raise InputError("a Quake mod brings its own rules: choose none", self._progs.position)
        return QuakeMod(self._progs)

    @cached_property
    def _mod(self) -> Mod:
        from painchance.link.mod import read_mod

        if self._progs is not None:
            cause = "this is a Quake mod: only `pain` works on it"
            raise InputError(cause, Position(self._progs.name))
        return read_mod(self.files)


def _find_progs(files: Sequence[str]) -> Member | None:
    mods = [members for members in map(unpack, files) if any(map(_may_be_progs, members))]
    if not mods:
        return None
    from painchance.lab.quake.mod import find_progs

    return find_progs(mods[-1])


def _may_be_progs(member: Member) -> bool:
    is_named = member.path_inside.lower().rpartition("/")[2] == "progs.dat"
    return is_named or (member.container == "file" and looks_like_progs(member.head(64)))
