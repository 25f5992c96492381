"""An actor. Its fields are in its banks, where scripts read them; `slots.actor` numbers them."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.zdoom.sim.level.geometry import Line, Sector
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import command as command_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.thinker import Thinker
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import wrap
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import State


def has_flag(source: Obj, flag: i64) -> bool:
    """Of a class's defaults, which are no Actor."""
    word = flag >> 5
    return (source.ints[word] >> (flag & 31)) & 1 != 0


def _mask(flag: i64) -> i64:
    return wrap(i64(1) << (flag & 31))


def actor_at(source: Obj, slot: i64) -> Actor | None:
    found = source.refs[slot]
    return found if isinstance(found, Actor) and not found.is_destroyed else None


def state_at(source: Obj, slot: i64) -> State | None:
    found = source.refs[slot]
    return found if isinstance(found, State) else None


@final
class BlockLink:
    """FBlockNode: one actor in one block."""

    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self.block: i64 = 0
        self.next: BlockLink | None = None  # in the block
        self.previous: BlockLink | None = None
        self.sibling: BlockLink | None = None  # the actor's next


@final
class Player(Obj):
    """PlayerInfo; `slots.player` numbers its fields."""

    def __init__(self, kind: Class, command: Obj, original_command: Obj) -> None:
        super().__init__(kind)
        self.command = command
        self.original_command = original_command
        self.weapon_slots: list[list[Class]] = []
        # Turns that wait for the next tic (SPF_SCALEDNOLERP): angle, pitch and roll.
        self.late_turns = [0.0, 0.0, 0.0]

    @property
    def mo(self) -> Actor | None:
        return actor_at(self, player_slots.MO)

    @property
    def ready_weapon(self) -> Actor | None:
        return actor_at(self, player_slots.READY_WEAPON)

    @property
    def cheats(self) -> i64:
        return self.ints[player_slots.CHEATS]

    @property
    def is_steering(self) -> bool:
        ints = self.command.ints
        return ints[command_slots.FORWARD_MOVE] != 0 or ints[command_slots.SIDE_MOVE] != 0


@final
class Actor(Thinker):
    def __init__(self, kind: Class, sector: Sector) -> None:
        super().__init__(kind)
        self.sector = sector  # scripts have their own pointer to it
        self.serial: i64 = 0  # in the order of spawning, from 1
        self.block_link: BlockLink | None = None
        self.is_in_sector = False
        self.previous_in_sector: Actor | None = None
        self.behaviors: list[Obj] | None = None

    def has(self, flag: i64) -> bool:
        word = flag >> 5  # with a plain index, mypyc counts no reference to the bank
        return (self.ints[word] >> (flag & 31)) & 1 != 0

    def set(self, flag: i64) -> None:
        self.ints[flag >> 5] |= _mask(flag)

    def clear(self, flag: i64) -> None:
        self.ints[flag >> 5] &= ~_mask(flag)

    def put(self, flag: i64, is_set: bool) -> None:
        if is_set:
            self.set(flag)
        else:
            self.clear(flag)

    def stop(self) -> None:
        self.floats[at.VEL_X] = self.floats[at.VEL_Y] = self.floats[at.VEL_Z] = 0.0

    @property
    def top(self) -> float:
        return self.floats[at.Z] + self.floats[at.HEIGHT]

    @property
    def center(self) -> float:
        return self.floats[at.Z] + self.floats[at.HEIGHT] / 2

    @property
    def is_sentient(self) -> bool:
        return self.ints[at.HEALTH] > 0 and self.refs[at.SEE_STATE] is not None

    @property
    def is_zero_damage(self) -> bool:
        return self.ints[at.DAMAGE] == 0 and self.refs[at.DAMAGE_FUNCTION] is None

    @property
    def player(self) -> Player | None:
        found = self.refs[at.PLAYER]
        return found if isinstance(found, Player) else None

    @property
    def own_player(self) -> Player | None:
        """None for a voodoo doll too."""
        found = self.refs[at.PLAYER]
        return found if isinstance(found, Player) and found.refs[player_slots.MO] is self else None

    @property
    def state(self) -> State | None:
        return state_at(self, at.CUR_STATE)

    @property
    def blocking_line(self) -> Line | None:
        found = self.refs[at.BLOCKING_LINE]
        return found if isinstance(found, Line) else None

    @property
    def blocker(self) -> Actor | None:
        """BlockingMobj, even if the contact destroyed it."""
        found = self.refs[at.BLOCKING_MOBJ]
        return found if isinstance(found, Actor) else None

    @property
    def inventory(self) -> Actor | None:
        """Its first item; or of an item, the owner's next."""
        return actor_at(self, at.INV)

    @property
    def x(self) -> float:
        return self.floats[at.X]

    @x.setter
    def x(self, value: float) -> None:
        self.floats[at.X] = value

    @property
    def y(self) -> float:
        return self.floats[at.Y]

    @y.setter
    def y(self, value: float) -> None:
        self.floats[at.Y] = value

    @property
    def z(self) -> float:
        return self.floats[at.Z]

    @z.setter
    def z(self, value: float) -> None:
        self.floats[at.Z] = value

    @property
    def vel_x(self) -> float:
        return self.floats[at.VEL_X]

    @vel_x.setter
    def vel_x(self, value: float) -> None:
        self.floats[at.VEL_X] = value

    @property
    def vel_y(self) -> float:
        return self.floats[at.VEL_Y]

    @vel_y.setter
    def vel_y(self, value: float) -> None:
        self.floats[at.VEL_Y] = value

    @property
    def vel_z(self) -> float:
        return self.floats[at.VEL_Z]

    @vel_z.setter
    def vel_z(self, value: float) -> None:
        self.floats[at.VEL_Z] = value

    @property
    def angle(self) -> float:
        return self.floats[at.ANGLE]

    @angle.setter
    def angle(self, value: float) -> None:
        self.floats[at.ANGLE] = value

    @property
    def pitch(self) -> float:
        return self.floats[at.PITCH]

    @pitch.setter
    def pitch(self, value: float) -> None:
        self.floats[at.PITCH] = value

    @property
    def radius(self) -> float:
        return self.floats[at.RADIUS]

    @radius.setter
    def radius(self, value: float) -> None:
        self.floats[at.RADIUS] = value

    @property
    def height(self) -> float:
        return self.floats[at.HEIGHT]

    @height.setter
    def height(self, value: float) -> None:
        self.floats[at.HEIGHT] = value

    @property
    def floor_z(self) -> float:
        return self.floats[at.FLOOR_Z]

    @floor_z.setter
    def floor_z(self, value: float) -> None:
        self.floats[at.FLOOR_Z] = value

    @property
    def ceiling_z(self) -> float:
        return self.floats[at.CEILING_Z]

    @ceiling_z.setter
    def ceiling_z(self, value: float) -> None:
        self.floats[at.CEILING_Z] = value

    @property
    def speed(self) -> float:
        return self.floats[at.SPEED]

    @speed.setter
    def speed(self, value: float) -> None:
        self.floats[at.SPEED] = value

    @property
    def health(self) -> i64:
        return self.ints[at.HEALTH]

    @health.setter
    def health(self, value: i64) -> None:
        self.ints[at.HEALTH] = value

    @property
    def tics(self) -> i64:
        return self.ints[at.TICS]

    @tics.setter
    def tics(self, value: i64) -> None:
        self.ints[at.TICS] = value

    @property
    def target(self) -> Actor | None:
        return actor_at(self, at.TARGET)

    @target.setter
    def target(self, value: Actor | None) -> None:
        self.refs[at.TARGET] = value

    @property
    def master(self) -> Actor | None:
        return actor_at(self, at.MASTER)

    @master.setter
    def master(self, value: Actor | None) -> None:
        self.refs[at.MASTER] = value

    @property
    def tracer(self) -> Actor | None:
        return actor_at(self, at.TRACER)

    @tracer.setter
    def tracer(self, value: Actor | None) -> None:
        self.refs[at.TRACER] = value
