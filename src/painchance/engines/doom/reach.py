"""The part of a DeHackEd or EDF game that a duel can reach, as a digest.

Frames are known by where they stand in the walk and not by their numbers, so a key survives
DECOHack's renumbering. Only the numbers that the engine itself tests count.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from copy import copy
from functools import cache
from hashlib import blake2b

from painchance.diagnostics import InputError, Problem
from painchance.engines.doom import blame
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.duel import staging
from painchance.engines.doom.duel.patching import OPENERS, SPARE_FRAMES, SPARE_THINGS
from painchance.engines.doom.eternity_defs import EdfDefinitions
from painchance.engines.doom.graph.links import Links, Tangled, Vertex
from painchance.engines.doom.graph.nodes import Nodes
from painchance.engines.doom.graph.reach import Reach as Used
from painchance.engines.doom.graph.reach import reach_of, reach_of_fight
from painchance.engines.doom.sim.content import Frame, ThingType, Weapon
from painchance.engines.doom.sim.ids import kinds
from painchance.model.reach import Key, Reach
from painchance.model.setup import DuelSetup, Names

_BLOCK = re.compile(r"^(Thing|Frame) ([0-9]+)$", re.MULTILINE)


class _Walk:
    """All that some roots lead to, in the order in which it is met."""

    def __init__(self, links: Links) -> None:
        self._links = links
        self._places: dict[Vertex, int] = {}
        self.things: list[ThingType] = []
        self.frames: list[Frame] = []
        self._weapons: list[Weapon] = []
        self._flash_offsets: list[int] = []
        self.play, self.wording = blake2b(digest_size=16), blake2b(digest_size=16)

    def further(self, roots: Iterable[Vertex | None]) -> _Walk:
        walk = copy(self)
        vars(walk).update({k: v.copy() for k, v in vars(self).items() if v is not self._links})
        walk._visit(roots)
        # A codepointer finds a flash by adding to the number of whichever weapon is in hand.
        pairs = 0
        while pairs < (pairs := len(walk._weapons) * len(walk._flash_offsets)):
            flash, offsets = self._links.flash, walk._flash_offsets
            walk._visit([flash(weapon, it) for weapon in walk._weapons for it in offsets])
        return walk

    def _visit(self, roots: Iterable[Vertex | None]) -> None:
        places, met, edges = self._places, list[Vertex](), list[int]()

        def meet(vertices: Iterable[Vertex | None]) -> None:
            for it in vertices:
                if it is not None and it not in places:
                    places[it] = len(places)
                    met.append(it)
                edges.append(-1 if it is None else places[it])

        meet(roots)
        for vertex in met:
            link = self._links.of(vertex)
            self.play.update(link.values)
            self.wording.update(link.names)
            meet(link.leads_to)
            self._flash_offsets += (it for it in link.flashes if it not in self._flash_offsets)
        self.play.update(repr(edges).encode())
        self.things += (it for it in met if isinstance(it, ThingType))
        self.frames += (it for it in met if isinstance(it, Frame))
        self._weapons += (it for it in met if isinstance(it, Weapon))


class DoomReach(Reach):
    def __init__(self, nodes: Nodes, names: Names) -> None:
        self._game: Definitions = nodes.definitions
        self._content, self._rules = nodes.content, nodes.rules
        self._links = Links(nodes, names)
        # A table asks for each monster and for each weapon many times.
        self._of_game = cache(self._walk_game)
        self._of_things = cache(self._walk_things)
        self._used = cache(self._find_used)

    def key(self, setup: DuelSetup) -> Key:
        things = (*setup.a.things, *setup.b.things)
        weapons = tuple(it.number for it in setup.a.weapons)
        props = () if weapons else (*OPENERS.values(), kinds.TELEPORT_LANDING)
        try:
            walk = self._of_things(things + props)
            walk = walk.further([self._content.weapons[it] for it in weapons])
            numbers = [it.number for it in walk.things]
            staged = self._staged(setup, walk, self._used(things, ()), self._used((), weapons))
        except Tangled:
            return Key()
        # Notes list things by number.
        order = sorted(range(len(numbers)), key=numbers.__getitem__)
        walk.play.update(repr((order, staged)).encode())
        # In an infight the monsters also run borrowed frames, whose numbers a message would give.
        return Key(walk.play.digest(), walk.wording.digest() if weapons else None)

    def locate(self, problem: Problem) -> Problem:
        return blame.locate(self._game, problem)

    def _walk_game(self) -> _Walk:
        link = self._links.of_game()
        walk = _Walk(self._links).further(link.leads_to)
        walk.play.update(link.values)
        return walk

    def _walk_things(self, numbers: tuple[int, ...]) -> _Walk:
        return self._of_game().further(map(self._content.kinds.get, numbers))

    def _find_used(self, things: tuple[int, ...], weapons: tuple[int, ...]) -> Used:
        if things:
            return reach_of(self._game, things)
        return reach_of_fight(self._game, [], [self._game.weapons[it] for it in weapons])

    def _staged(self, setup: DuelSetup, walk: _Walk, one: Used, other: Used) -> list[bool]:
        """Which of its things the staging takes to be in use, and so may change.

        The staging borrows things and frames, chosen from the whole patch, and overwrites them.
        Which it takes makes no difference, unless the fight can reach one after all.
        """
        if isinstance(self._game, EdfDefinitions):
            return []
        things = {it.number for it in walk.things} - one.things - other.things
        frames = {it.number for it in walk.frames} - one.frames - other.frames
        if any(it in SPARE_THINGS for it in things) or any(it in SPARE_FRAMES for it in frames):
            try:
                patch = staging.stage(self._game, self._rules, setup).patch
            except InputError:
                raise Tangled from None
            for block, number in _BLOCK.findall(patch):
                if int(number) in (things if block == "Thing" else frames):
                    raise Tangled
        return [it.number in things for it in walk.things]
