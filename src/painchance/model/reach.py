"""What a duel's fights can depend on, so that a cell survives a change to the rest of the mod."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from hashlib import blake2b
from typing import TYPE_CHECKING, Generic, NamedTuple, Self, TypeVar

from painchance.diagnostics import Problem

if TYPE_CHECKING:
    from painchance.model.setup import DuelSetup

Vertex = TypeVar("Vertex", bound=Hashable)


class Tangled(Exception):
    """Where something leads cannot be told without playing, so it may lead anywhere."""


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

    def has_rare_turns(self, setup: DuelSetup) -> bool:
        """Whether the mod's own dice may now and then make a fight quite unlike the rest."""
        return True


class Walk(Generic[Vertex]):
    """A digest of all that some roots lead to.

    A vertex counts by its values and by when it was met, so renumbering changes nothing.
    """

    def __init__(self, read: Callable[[Vertex], tuple[bytes, Sequence[Vertex | None]]]) -> None:
        """`read` gives a vertex's values, and those that it leads to."""
        self._read = read
        self.places: dict[Vertex, int] = {}
        self.digest = b""

    def further(self, roots: Iterable[Vertex | None]) -> Self:
        """This walk stays as it is, to be shared."""
        walk, digest = type(self)(self._read), blake2b(self.digest, digest_size=16)
        places = walk.places = self.places.copy()
        met, edges = list[Vertex](), list[int]()

        def meet(vertices: Iterable[Vertex | None]) -> None:
            for it in vertices:
                if it is not None and it not in places:
                    places[it] = len(places)
                    met.append(it)
                edges.append(-1 if it is None else places[it])

        meet(roots)
        for vertex in met:
            values, leads_to = self._read(vertex)
            digest.update(b"%d %d %b" % (len(leads_to), len(values), values))
            meet(leads_to)
        digest.update(repr(edges).encode())
        walk.digest = digest.digest()
        return walk
