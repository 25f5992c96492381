"""The arena's world, under ZDoom's rules."""

from __future__ import annotations

from painchance.diagnostics import Problem
from painchance.engines.doom import defs, stock
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.pain.hooks import title
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import ThingType, Weapon
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.simulation import DoomSimulation, new_world
from painchance.engines.zdoom.fixed import names
from painchance.engines.zdoom.fixed.compiler.game import ClassLinker
from painchance.engines.zdoom.fixed.sim import harm, items, marks, states, ticker
from painchance.engines.zdoom.fixed.sim.actor import actor_of, has, scene_of, traits_of
from painchance.engines.zdoom.fixed.stage import Stage
from painchance.model.setup import Named
from painchance.model.simulation import WeaponView

_GRIP = 2048
_RAISED = 32


class ZDoomSimulation(DoomSimulation):
    def __init__(self, game: ClassLinker, seed: int, skill: int, fast: bool) -> None:
        self._game = game
        self._stage = Stage(game)
        super().__init__(new_world(game.content, game.rules, seed, skill, fast), stock.doom(), None)

    def begin(self) -> None:
        body = self._stage.place_player(self.world, 0, 100, 0)
        actor_of(body).put(marks.DONTTHRUST, False)
        self.wield(names.resolve_as(self._game, "pistol", "weapon"), 50)

    def wield(self, weapon: Named, ammo: int | None) -> None:
        world, kind = self.world, self._game.content.kind(weapon.number)
        world.player.weapon = self._slot_of(kind)
        with self.running():
            self._stage.arm(world, kind, weapon.berserk)
        scene_of(world).endless = set()
        if ammo is not None and (used := traits_of(kind).ammo) is not None:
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

    def weapon(self) -> WeaponView:
        player, held = self.world.player, scene_of(self.world).weapon
        assert held is not None
        frame, used = player.hands.frame.number, traits_of(held).ammo
        return WeaponView(
            held.name,
            self.label_of(held, frame),
            frame,
            player.hands.tics,
            player.flash.frame.number or None,
            None if used is None else items.count(player.body, used),
            (),
            None,
            int(player.hands.drop) - _RAISED,
        )

    def view_height(self) -> None:
        return None

    def alpha_of(self, thing: Thing) -> float:
        return actor_of(thing).alpha

    def place(self, kind: ThingType, x: int, y: int) -> Thing:
        states.usable(self.world, kind)
        z = spawning.ON_CEILING if kind.flags & flags.SPAWNCEILING else spawning.ON_FLOOR
        return states.place(self.world, kind, x, y, z)

    def hit(self, victim: Thing, source: Thing | None, amount: int) -> None:
        harm.hurt(self.world, victim, None, source, amount, "", 0)

    def tick(self, forward: int, side: int, turn: int, buttons: int) -> None:
        body = self.world.player.body
        body.angle = (body.angle + turn * UNIT) & 0xFFFFFFFF
        if body.health > 0 and body.z <= body.floor:
            damage.thrust(body, body.angle - trig.DEG90, side * _GRIP)
        ticker.tick(self.world, forward, buttons)

    def flags_of(self, thing: Thing) -> list[str]:
        own = [name for name, mark in vars(marks).items() if name.isupper() and has(thing, mark)]
        return defs.flag_names(thing.flags & ~flags.NOBLOCKMAP, defs.THING_FLAGS) + own

    def locate(self, problem: Problem) -> Problem:
        return self._stage.locate(problem)

    def states_of(self, kind: ThingType) -> dict[int, str]:
        """A frame belongs to the last label before it in its class."""
        game = self._game
        line = game.catalog.ancestry(game.key_of(kind))[0]
        layouts = [game.layout(line[: end + 1]) for end in range(len(line))]
        labels = {it.number: label for each in layouts for it, label in each.sequences.items()}
        return {at: title(it) if it.islower() else it for at, it in labels.items()}
