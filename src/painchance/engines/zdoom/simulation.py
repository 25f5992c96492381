"""The arena, under ZDoom's rules."""

from __future__ import annotations

from painchance.arena import Arena
from painchance.diagnostics import InputError, Position
from painchance.engines.doom import defs, stock
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.pain.hooks import title
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import ThingType, Weapon
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.player.player import FIRE
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom import names
from painchance.engines.zdoom.compiler.game import ClassLinker
from painchance.engines.zdoom.sim import harm, marks, states, ticker
from painchance.engines.zdoom.sim.actor import actor_of, has, scene_of, traits_of
from painchance.engines.zdoom.stage import Stage

_GRIP = 2048


class ZDoomArena(Arena):
    def __init__(self, game: ClassLinker, seed: int, skill: int | str, fast: bool) -> None:
        self._game = game
        self._stage = Stage(game)
        super().__init__(stock.doom(), game.content, game.rules, seed, skill, fast)

    def wield(self, weapon: str, *, ammo: int | None = None) -> None:
        key, named = names.resolve(self._game, weapon)
        if named.kind != "weapon":
            raise InputError(f"{weapon!r} is no weapon")
        world, kind = self._world, self._game.kind(key)
        world.player.weapon = self._slot_of(kind)
        with self._running():
            self._stage.arm(world, kind, named.berserk)
        scene_of(world).endless = set()
        if ammo is not None and (used := traits_of(kind).ammo) is not None:
            self._check_ammo(ammo)
            actor_of(world.player.body).owned().items[used] = ammo

    def _slot_of(self, kind: ThingType) -> Weapon:
        """Events name a weapon by its slot."""
        content = self._game.content
        for slot in content.weapons:
            if slot.extra is kind:
                return slot
        slot = content.add_weapon()
        slot.name, slot.extra = kind.name, kind
        return slot

    def _begin(self) -> None:
        body = self._stage.place_player(self._world, 0, 100, 0)
        actor_of(body).put(marks.DONTTHRUST, False)
        self.wield("pistol", ammo=50)

    def _kind_named(self, thing: str) -> ThingType:
        return self._game.kind(names.resolve(self._game, thing)[0])

    def _place(self, kind: ThingType, x: int, y: int) -> Thing:
        states.usable(self._world, kind)
        z = spawning.ON_CEILING if kind.flags & flags.SPAWNCEILING else spawning.ON_FLOOR
        return states.place(self._world, kind, x, y, z)

    def _hurt(self, victim: Thing, source: Thing | None, amount: int) -> None:
        harm.hurt(self._world, victim, None, source, amount, "", 0)

    def _tick(self, forward: int, side: int, turn: int, fire: bool) -> None:
        body = self._world.player.body
        body.angle = (body.angle + turn * UNIT) & 0xFFFFFFFF
        if body.health > 0 and body.z <= body.floor:
            damage.thrust(body, body.angle - trig.DEG90, side * _GRIP)
        ticker.tick(self._world, forward, FIRE if fire else 0)

    def _flags_of(self, thing: Thing) -> list[str]:
        own = [name for name, mark in vars(marks).items() if name.isupper() and has(thing, mark)]
        return defs.flag_names(thing.flags & ~flags.NOBLOCKMAP, defs.THING_FLAGS) + own

    def _position_of(self, message: str) -> Position | None:
        return self._stage.position_of(message)

    def _states_of(self, number: int) -> dict[int, str]:
        """A frame belongs to the last label before it in its class."""
        if number not in self._states:
            game = self._game
            line = game.catalog.ancestry(game.key_of(game.content.kind(number)))[0]
            layouts = [game.layout(line[: end + 1]) for end in range(len(line))]
            labels = {it.number: label for each in layouts for it, label in each.sequences.items()}
            self._states[number] = {
                at: title(it) if it.islower() else it for at, it in labels.items()
            }
        return self._states[number]
