"""A player who gets about: he steers a demo's random commands while our simulator plays them."""

from __future__ import annotations

import math
import random
from collections import deque

from painchance.engines.doom.demo.playback import Playback
from painchance.engines.doom.formats.demo import FIRE, USE, Command, write_demo
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from tools.cases import ours
from tools.cases.case import Case

_CIRCLE = 1 << 16
_PATIENCE = 8  # tics without headway before he tries the wall and turns from it
_NEAR = 600 << 16


class _Pilot:
    """In spells, he explores, hunts the nearest monster, or leaves the random commands alone."""

    def __init__(self, playback: Playback, rng: random.Random) -> None:
        self.playback = playback
        self.rng = rng
        self.mood = "explore"
        self.prey: Thing | None = None
        self.trail: deque[tuple[int, int]] = deque(maxlen=_PATIENCE)
        self.plan: deque[Command] = deque()

    def __call__(self, world: World, tic: int) -> None:
        commands, tape = self.playback.demo.commands, self.playback.tape
        if tape.played == tape.length:
            return
        if tic % 70 == 0:
            self.mood = self.rng.choice(("explore", "explore", "explore", "hunt", "idle"))
            self.prey = _nearest_monster(world)
        command = self._choose(world, commands[tape.played])
        if not self.playback.demo.long_turns:
            command = command._replace(turn=command.turn & ~0xFF)
        commands[tape.played] = command
        tape.replace_next(*command)

    def _choose(self, world: World, given: Command) -> Command:
        body = world.player.body
        self.trail.append((body.x >> 16, body.y >> 16))
        if self.plan:
            return self.plan.popleft()
        if self.mood == "idle" or world.player.dead:
            return given
        if self.mood == "hunt" and self.prey and self.prey.health > 0:
            bearing = math.atan2(self.prey.y - body.y, self.prey.x - body.x) / math.tau
            turn = (round(bearing * _CIRCLE) - (body.angle >> 16) + 0x8000) % _CIRCLE - 0x8000
            return given._replace(turn=turn, buttons=given.buttons | FIRE)
        if len(self.trail) == _PATIENCE and math.dist(self.trail[0], self.trail[-1]) < 12:
            turn = self.rng.choice((-1, 1)) * self.rng.randint(_CIRCLE // 8, _CIRCLE * 3 // 8)
            self.plan += [Command(25), Command(25, buttons=USE)]
            self.plan += [Command(25)] * self.rng.choice((0, 0, 35))  # time for a door to open
            self.plan += [Command(50, turn=turn), *[Command(50)] * _PATIENCE]
        return Command(50, 0, given.turn // 8, given.buttons)


def steer(case: Case, seed: str) -> None:
    """Replace the case's demo with a piloted one of the same length."""
    playback = ours.prepare(case)
    try:
        playback.run(watcher=_Pilot(playback, random.Random(seed)), onward=case.onward)
    finally:
        (case.folder / case.demo).write_bytes(write_demo(playback.demo))


def _nearest_monster(world: World) -> Thing | None:
    body = world.player.body

    def distance(thing: Thing) -> int:
        return abs(thing.x - body.x) + abs(thing.y - body.y)

    near = [t for t in world.things() if t.flags & flags.SHOOTABLE and 0 < distance(t) < _NEAR]
    return min(near, key=distance, default=None)
