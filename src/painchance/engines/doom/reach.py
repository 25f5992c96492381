"""The part of a DeHackEd or EDF game that a duel can reach, as a digest.

Frames are known by where they stand in the walk and not by their numbers, so a key survives
DECOHack's renumbering. Only the numbers that the engine itself tests count.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from functools import cache, cached_property, partial
from hashlib import blake2b
from itertools import islice, product, starmap
from typing import NamedTuple

from painchance.diagnostics import InputError, Problem
from painchance.engines.doom import blame
from painchance.engines.doom.duel import staging
from painchance.engines.doom.duel.patching import OPENERS, SPARE_FRAMES, SPARE_THINGS
from painchance.engines.doom.eternity_defs import EdfDefinitions
from painchance.engines.doom.graph.links import Links, Vertex
from painchance.engines.doom.graph.nodes import Nodes
from painchance.engines.doom.graph.odds import has_rare_turn
from painchance.engines.doom.graph.reach import Uses
from painchance.engines.doom.sim.content import Frame, ThingType, Weapon
from painchance.engines.doom.sim.ids import kinds
from painchance.model.reach import Key, Reach, Tangled, Walk
from painchance.model.setup import DuelSetup, Names

_BLOCK = re.compile(r"^(Thing|Frame) ([0-9]+)$", re.MULTILINE)


class _Part(NamedTuple):
    """A walk, and what a key needs to know of all that it has met."""

    walk: Walk[Vertex]
    things: tuple[int, ...] = ()
    frames: frozenset[int] = frozenset()
    weapons: tuple[Weapon, ...] = ()
    flash_offsets: frozenset[int] = frozenset()
    names: bytes = b""


class DoomReach(Reach):
    def __init__(self, nodes: Nodes, names: Names) -> None:
        self._game, self._content, self._rules = nodes.definitions, nodes.content, nodes.rules
        self._links = Links(nodes, names)
        # A table asks for each monster and for each weapon many times.
        self._of_things = cache(self._walk_things)
        self._uses = Uses()
        self._has_rare_turn = cache(partial(has_rare_turn, nodes))

    def key(self, setup: DuelSetup) -> Key:
        try:
            part = self._part(setup)
            staged = self._staged(setup, part)
        except Tangled:
            return Key()
        order = sorted(range(len(part.things)), key=part.things.__getitem__)  # as notes list them
        play = part.walk.digest + repr((order, staged)).encode()
        # In an infight the monsters also run borrowed frames, whose numbers a message would give.
        return Key(play, part.names if setup.a.weapon else None)

    def locate(self, problem: Problem) -> Problem:
        return blame.locate(self._game, problem)

    def has_rare_turns(self, setup: DuelSetup) -> bool:
        things = map(self._content.kind, (*setup.a.things, *setup.b.things))
        weapons = (self._content.weapons[it.number] for it in setup.a.weapons)
        return any(self._has_rare_turn(it, setup.kill_all) for it in (*things, *weapons))

    def reached(self, setup: DuelSetup) -> Collection[Vertex]:
        """Raises Tangled where that may be everything."""
        return self._part(setup).walk.places.keys()

    def _part(self, setup: DuelSetup) -> _Part:
        props = () if setup.a.weapon else (*OPENERS.values(), kinds.TELEPORT_LANDING)
        part = self._of_things((*setup.a.things, *setup.b.things, *props))
        return self._further(part, [self._content.weapons[it.number] for it in setup.a.weapons])

    @cached_property
    def _of_game(self) -> _Part:
        links = self._links
        walk = Walk[Vertex](lambda it: links.of(it)[:2])
        walk.digest, roots, *_ = links.of_game()
        return self._further(_Part(walk), roots)

    def _walk_things(self, numbers: tuple[int, ...]) -> _Part:
        return self._further(self._of_game, map(self._content.kinds.get, numbers))

    def _further(self, old: _Part, roots: Iterable[Vertex | None]) -> _Part:
        walk = old.walk.further(roots)
        met = list(islice(walk.places, len(old.walk.places), None))
        links = list(map(self._links.of, met))
        new = _Part(
            walk,
            (*old.things, *(it.number for it in met if isinstance(it, ThingType))),
            old.frames.union(it.number for it in met if isinstance(it, Frame)),
            (*old.weapons, *(it for it in met if isinstance(it, Weapon))),
            old.flash_offsets.union(*(it.flashes for it in links)),
            blake2b(b"".join([old.names, *(it.names for it in links)]), digest_size=16).digest(),
        )
        if (new.weapons, new.flash_offsets) == (old.weapons, old.flash_offsets):
            return new
        # A codepointer finds a flash by adding to the number of whichever weapon is in hand.
        flashes = product(new.weapons, sorted(new.flash_offsets))
        return self._further(new, starmap(self._links.flash, flashes))

    def _staged(self, setup: DuelSetup, part: _Part) -> list[bool]:
        """Which of its things the staging takes to be out of use, and so leaves as they are.

        The staging borrows things and frames, chosen from the whole patch, and overwrites them.
        Which it takes makes no difference, unless the fight can reach one after all.
        """
        if isinstance(self._game, EdfDefinitions):
            return []
        fighters, weapons = (*setup.a.things, *setup.b.things), setup.a.weapons
        used = self._uses.of_fight(self._game, fighters, [it.number for it in weapons])
        things, frames = set(part.things) - used.things, part.frames - used.frames
        if any(it in SPARE_THINGS for it in things) or any(it in SPARE_FRAMES for it in frames):
            try:
                patch = staging.stage(self._game, self._rules, setup, self._uses).patch
            except InputError:
                raise Tangled from None
            for block, number in _BLOCK.findall(patch):
                if int(number) in (things if block == "Thing" else frames):
                    raise Tangled
        return [it in things for it in part.things]
