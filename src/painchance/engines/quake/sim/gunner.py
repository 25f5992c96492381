"""The player's hands: he takes a weapon, aims and fires it, and never runs out of ammunition."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.quake.sim import client, layout, vectors
from painchance.engines.quake.sim.physics import links, movers
from painchance.engines.quake.sim.rules import Rules
from painchance.engines.quake.sim.server import FRAME, SETTLING_FRAME, Server
from painchance.engines.quake.vm.state import LEVEL_START, PLAYER, UNLINKED, State
from painchance.engines.quake.vm.words import whole

START_SPOT: Final = "info_player_start"
GIVE_ALL: Final = 9  # the impulse
MOST_PRESSES: Final = 4  # of one impulse, to go through the weapons that share it
GUN_HEIGHT: Final = 16.0  # above his origin
ENDLESS_HEALTH: Final = 100_000.0
_AMMUNITION: Final = 100.0
_STOCK_WEAPONS: Final = 4096 + 127  # their bits in `items`
_IDLE_FRAME: Final = 0.06  # 0.05 would drop him exactly onto the floor, with no gap
_BETWEEN_PRESSES: Final = 0.2
_GIVEN_AFTER: Final = 0.3  # seconds; some mods set a new player up in his first frames

# On the level's clock. By the last, every mod that was tried has settled its monsters.
JOINS_AT: Final = 1.5
SELECTS_AT: Final = 2.0
STARTS_AT: Final = 3.0


@final
class Handling:
    """How one of the mod's weapons is taken in hand and fired."""

    def __init__(self, impulse: i64, value: float) -> None:
        self.impulse = impulse
        self.value = value  # of `weapon`, while it is in hand
        self.uses_ammo = True
        self.holds_for: i64 = 0  # frames, before he lets go for one; 0 if he never needs to


def is_missile(state: State, entity: i64) -> bool:
    """Whether it flies, and does something to what it meets."""
    at = state.program.fields
    return (
        state.get(entity, at.solid) > layout.SOLID_TRIGGER
        and movers.is_tossed(state.get(entity, at.movetype))
        and state.get(entity, at.touch) != 0.0
        and state.flags(entity) & (layout.MONSTER | layout.CLIENT) == 0
    )


def run_until(server: Server, time: float) -> None:
    """In long frames, for which an idle level is none the worse, and then one of the usual."""
    state = server.state
    while time - state.clock > 1e-9:
        left = time - state.clock - FRAME
        server.frame(min(left, _IDLE_FRAME) if left > 1e-9 else FRAME)


def start_time(rules: Rules) -> float:
    """That of the first frame from STARTS_AT on. Ties between a mod's timers fall by it."""
    settled = LEVEL_START + SETTLING_FRAME * float(rules.long_frames)
    return settled + FRAME * float(math.ceil((STARTS_AT - settled) / FRAME))


def join(server: Server) -> None:
    """He comes in, and takes every weapon. No monster notices him."""
    client.connect(server)
    state = server.state
    state.set_flags(PLAYER, state.flags(PLAYER) | layout.NO_TARGET)
    run_until(server, state.clock + _GIVEN_AFTER)
    at = state.program.fields
    items = state.get(PLAYER, at.items)
    state.put(PLAYER, at.impulse, float(GIVE_ALL))
    server.frame(FRAME)
    if state.get(PLAYER, at.items) == items:  # the mod has no such cheat
        state.put(PLAYER, at.items, float(whole(items) | _STOCK_WEAPONS))
        refill(state)


def has_joined(state: State) -> bool:
    """Whether the mod's own code has made a living, solid player."""
    return state.is_alive(PLAYER) and state.linked_as[PLAYER] != UNLINKED


def make_dummy(state: State, entity: i64, x: float, y: float, z: float, top: float) -> None:
    """Into a box that takes damage, with the player's width and feet. `top` is its `maxs_z`."""
    at = state.program.fields
    state.put(entity, at.takedamage, layout.DAMAGE_AIM)
    state.put(entity, at.solid, layout.SOLID_SLIDEBOX)
    state.put_vector(entity, at.origin, x, y, z)
    state.put_vector(entity, at.mins, -16.0, -16.0, -24.0)
    state.put_vector(entity, at.maxs, 16.0, 16.0, top)
    links.resize(state, entity)


def select(state: State, handling: Handling) -> None:
    """In some mods the impulse of the weapon in hand brings up another."""
    at = state.program.fields
    if state.get(PLAYER, at.weapon) != handling.value:
        state.put(PLAYER, at.impulse, float(handling.impulse))


def take_up(server: Server, handling: Handling) -> None:
    """Presses again for as long as that brings up some other weapon."""
    state = server.state
    field: i64 = state.program.fields.weapon
    for _ in range(MOST_PRESSES):
        before = state.get(PLAYER, field)
        if before == handling.value:
            return
        select(state, handling)
        run_until(server, state.clock + _BETWEEN_PRESSES)
        if state.get(PLAYER, field) == before:
            return


@final
class Aim:
    """It keeps its last answer, since in most frames nothing has moved."""

    def __init__(self) -> None:
        self._x = self._y = self._z = self._pitch = self._yaw = 0.0

    def at(self, state: State, target: i64) -> None:
        """At the middle of its box, where that is now."""
        origin: i64 = state.program.fields.origin
        x = vectors.centre(state, target, 0) - state.get(PLAYER, origin)
        y = vectors.centre(state, target, 1) - state.get(PLAYER, origin + 1)
        z = vectors.centre(state, target, 2) - state.get(PLAYER, origin + 2) - GUN_HEIGHT
        if x != self._x or y != self._y or z != self._z:
            self._x, self._y, self._z = x, y, z
            self._pitch = vectors.arc(-z, vectors.length(x, y, 0.0)) / vectors.RADIANS_PER_DEGREE
            self._yaw = vectors.direction(x, y)
        client.look(state, self._pitch, self._yaw)


@final
class Gunner:
    def __init__(self, state: State, handling: Handling) -> None:
        self.handling = handling
        self.aim = Aim()
        self.spent = 0.0  # ammunition, in all
        self._held: i64 = 0
        self._busy_until = state.get(PLAYER, state.program.fields.attack_finished)
        self._is_firing = False
        state.set_flags(PLAYER, state.flags(PLAYER) & ~layout.NO_TARGET)
        refill(state)

    def press(self, state: State, fires: bool) -> None:
        """For the next frame."""
        self._held = self._held + 1 if fires else 0
        if 0 < self.handling.holds_for < self._held:
            self._held = 0
        self._is_firing = fires
        state.put(PLAYER, state.program.fields.button0, 1.0 if self._held > 0 else 0.0)

    def has_shot(self, state: State, has_struck: bool) -> bool:
        """After a frame. A weapon with no ammunition shows it by the wait until its next shot.

        `has_struck` is for a mod that keeps no such time.
        """
        spent = refill(state)
        self.spent += spent
        field: i64 = state.program.fields.attack_finished
        before, self._busy_until = self._busy_until, state.get(PLAYER, field)
        if self.handling.uses_ammo:
            return spent > 0.0
        return self._is_firing and self._busy_until > before if self._busy_until else has_struck


def refill(state: State) -> float:
    """Gives the most that any kind had fallen by. Some mods keep one kind in two fields."""
    spent = 0.0
    kinds = state.program.fields.ammunition
    for index in range(i64(len(kinds))):
        left = state.get(PLAYER, kinds[index])
        if left != _AMMUNITION:
            spent = max(spent, _AMMUNITION - left)
            state.put(PLAYER, kinds[index], _AMMUNITION)
    return spent if spent < 1e9 else 0.0


def keep_alive(state: State) -> None:
    """With as much for his limit, since some mods let health above that run down."""
    state.put(PLAYER, state.program.fields.health, ENDLESS_HEALTH)
    state.put(PLAYER, state.program.fields.max_health, ENDLESS_HEALTH)


def has_struck(server: Server) -> bool:
    """Whether in the last frame he launched a missile, or hurt something without one."""
    watch, state = server.watch, server.state
    for index in range(i64(0), i64(len(watch.spawns)), 2):
        if watch.spawns[index + 1] == PLAYER and is_missile(state, watch.spawns[index]):
            return True
    for hit in watch.hits:
        if hit.inflictor == PLAYER:
            return True
    return False
