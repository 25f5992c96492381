"""The arena's world, under ZDoom's rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from painchance.diagnostics import InputError
from painchance.engines.doom.duel.room import HALF_WIDTH
from painchance.engines.zdoom.demo.ledger import Ledger
from painchance.engines.zdoom.graph.states import Numbers
from painchance.engines.zdoom.labels import is_held, label_of
from painchance.engines.zdoom.sim import flags, ticker
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.actors.relations import angle_to
from painchance.engines.zdoom.sim.duel.plan import ATTACK
from painchance.engines.zdoom.sim.duel.roster import actors_in
from painchance.engines.zdoom.sim.fields import get_int, get_ref, put_int
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.player.psprites import FLASH, WEAPON, find_layer
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as layer_slots
from painchance.engines.zdoom.stage import Stage, place, unsupported_in, world_seed
from painchance.engines.zdoom.vm.states import State
from painchance.model.setup import Named
from painchance.model.simulation import Command, SectorView, Simulation, ThingView, WeaponView
from painchance.results.events import Event

_USE = 2
_RAISED = 32
_FLAGS = {name: it for name, it in vars(flags).items() if name.isupper()}


class ZDoomSimulation(Simulation):
    def __init__(self, stage: Stage, seed: int, skill: int, fast: bool) -> None:
        self._stage, self._numbers = stage, Numbers()
        self._actors: dict[int, Actor] = {}  # all whose ids have been given out
        self._has_failed = False
        with stage.running():
            self.world = stage.world(world_seed(seed, 0), skill, fast)
        self._ledger = self.world.watcher = Ledger(self.world, self._numbers.of)
        assert self.world.player.mo is not None
        self._pawn = self.world.player.mo
        self._pawn.ints[at.REACTION_TIME] = 0  # a level begins by holding him still
        self.player = self._id_of(self._pawn)

    @contextmanager
    def _running(self) -> Iterator[None]:
        if self._has_failed:
            raise InputError("a script has stopped this world, so it cannot go on")
        self._has_failed, self._ledger.tic = True, self.world.time
        with self._stage.running():
            yield
        self._has_failed = False
        self._ledger.note_prints()

    def _id_of(self, actor: Actor) -> int:
        self._actors[actor.serial] = actor
        return actor.serial

    @property
    def tic(self) -> int:
        return self.world.time

    def things(self) -> list[int]:
        return sorted(self._id_of(it) for it in actors_in(self.world) if not is_held(it))

    def view(self, thing: int) -> ThingView:
        it = self._actors[thing]
        life = it.health, it.health > 0 and not it.is_destroyed
        frame = self._numbers.of(it.state), it.tics
        target, tracer = (each and self._id_of(each) for each in (it.target, it.tracer))
        place = it.x, it.y, it.z, it.angle % 360
        view = ThingView(it.kind.name, *life, *frame, *place, target, tracer)
        view = view._replace(momentum=(it.vel_x, it.vel_y, it.vel_z), radius=it.radius)
        return view._replace(height=it.height, damage=max(it.ints[at.DAMAGE], 0))

    def state(self, thing: int) -> str:
        it = self._actors[thing]
        return "Removed" if it.is_destroyed else self._label(it, it.state)

    def _label(self, owner: Actor, state: State | None) -> str:
        label = "?" if state is None else label_of(owner.kind, state).rpartition("+")[0]
        return label or f"Frame {self._numbers.of(state)}"

    def flags(self, thing: int) -> Iterable[str]:
        return [name for name, it in _FLAGS.items() if self._actors[thing].has(it)]

    def alpha(self, thing: int) -> float:
        return self._actors[thing].floats[at.ALPHA]

    def spawn(self, actor: Named, x: float, y: float, angle: float | None, friendly: bool) -> int:
        if not (abs(x) < HALF_WIDTH and abs(y) < HALF_WIDTH):
            raise InputError(f"({x}, {y}) is outside the room, which ends at {HALF_WIDTH}")
        self._stage.require_whole(self._stage.classes[actor.number])
        with self._running():
            made = place(self.world, self._stage.classes[actor.number], float(x), float(y), 0.0)
        made.angle = angle_to(made, self._pawn) if angle is None else float(angle)
        if friendly:
            made.set(flags.FRIENDLY)
        return self._id_of(made)

    def hurt(self, victim: int, amount: int, source: int | None) -> None:
        if not self._actors[victim].is_destroyed:
            by = self._actors[source] if source else None
            with self._running():
                hurt(self.world, self._actors[victim], None, by, amount, 0)

    def wield(self, weapon: Named, ammo: int | None) -> None:
        """It rises at once, as at the start of a level."""
        world, kind = self.world, self._stage.classes[weapon.number]
        self._stage.require_whole(kind)
        with self._running():
            self._stage.arm(world, kind, weapon.berserk)
            if (held := find_inventory(world, self._pawn, kind)) is None:
                return
            if ammo is not None and (used := get_ref(held, "ammo1")) is not None:
                put_int(used, "amount", ammo)
            world.player.refs[player_slots.PENDING_WEAPON] = held
            world.invoke(self._pawn, life.BRING_UP_WEAPON)

    def weapon(self) -> WeaponView:
        held = self.world.player.ready_weapon
        layer = find_layer(self.world, self.world.player, WEAPON)
        if held is None or layer is None:
            raise InputError("the player has no weapon in his hands")
        state, used = state_at(layer, layer_slots.CUR_STATE), get_ref(held, "ammo1")
        flash = find_layer(self.world, self.world.player, FLASH)
        return WeaponView(
            held.kind.name,
            self._label(held, state),
            self._numbers.of(state),
            layer.ints[layer_slots.TICS],
            None if flash is None else self._numbers.of(state_at(flash, layer_slots.CUR_STATE)),
            None if used is None else get_int(used, "amount"),
            (),
            self.world.player.ints[player_slots.EXTRA_LIGHT],
            layer.floats[layer_slots.Y] - _RAISED,
        )

    def view_height(self) -> float:
        return self.world.player.floats[player_slots.VIEW_HEIGHT]

    def sector_count(self) -> int:
        return len(self.world.level.sectors)

    def sector(self, number: int) -> SectorView:
        it = self.world.level.plan.data.sectors[number]  # nothing can move them
        return SectorView(it.floor, it.ceiling, it.light, it.special, it.tag)

    def step(self, command: Command, tics: int) -> None:
        turn = round(command.turn % 360 * 65536 / 360)
        buttons = (ATTACK if command.fire else 0) | (_USE if command.use else 0)
        for _ in range(tics):
            with self._running():
                self._ledger.tic += 1
                life.command(self.world, command.forward << 8, command.side << 8, turn, 0, buttons)
                ticker.tick(self.world)

    def events(self) -> list[Event]:
        events, self._ledger.events = self._ledger.events, []
        return events

    def unsupported(self) -> list[str]:
        return unsupported_in(self.world) + self._stage.doubts()
