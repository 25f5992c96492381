"""What a duel's fights can depend on, so that a cell survives a change to the rest of the mod."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from painchance.diagnostics import Problem

if TYPE_CHECKING:
    from painchance.model.setup import DuelSetup


class Key(NamedTuple):
    """Digests of a part of a mod. None stands for all of it."""

    play: bytes | None = None  # where this is equal, so is every fight and every note
    wording: bytes | None = None  # and where this is too, every warning and fault, once located


class Reach:
    """With this one, any change may reach any duel.

    A stale figure is worse than a slow one: when in doubt, a thing is reachable.
    """

    def key(self, setup: DuelSetup) -> Key:
        """The caller adds the sides' names and titles, the settings and the rules' name."""
        return Key()

    def locate(self, problem: Problem) -> Problem:
        """One that a game with the same key had, at its line in this game."""
        return problem

    def has_strayed(self) -> bool:
        """Whether a fight of this game has run code that could go beyond its key."""
        return False
