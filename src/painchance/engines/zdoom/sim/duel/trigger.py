"""The player's finger: when he holds the trigger, lets go, and reloads."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.duel.plan import ALT_ATTACK, ATTACK, RELOAD, Handling, Supply
from painchance.engines.zdoom.sim.player.psprites import WEAPON, find_layer
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as layer_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.states import State
from painchance.model.score import LET_GO, RELOADED, TAPPED

AMOUNT: Final = handles.field("Inventory.Amount")
SISTER: Final = handles.field("Weapon.SisterWeapon")

# Of a player's WeaponState
READY: Final = 1
READY_ALT: Final = 4
RELOAD_OK: Final = 32
ANY_SIGNAL: Final = 0x3F

_FIRING: Final = 0
_RELEASED: Final = 1
_PUMPING: Final = 2
_ASKING: Final = 3  # he holds the reload key
_RELOADING: Final = 4

_LONGEST_RELEASE: Final = 70
_KEY_TICS: Final = 4  # for which he holds the key on a weapon that stays at rest
_LONGEST_RELOAD: Final = 10 * 35


def amount_of(world: World, pawn: Actor, supply: Supply) -> i64:
    item = find_inventory(world, pawn, supply.kind)
    return 0 if item is None else world.int_field(item, AMOUNT)


def holds_weapon(world: World, handling: Handling) -> bool:
    """Or its powered form."""
    held = world.player.ready_weapon
    if held is None or held.kind is handling.weapon:
        return held is not None
    sister = world.ref_field(held, SISTER)
    return sister is not None and sister.kind is handling.weapon


def weapon_state(world: World) -> State | None:
    layer = find_layer(world, world.player, WEAPON)
    return None if layer is None else state_at(layer, layer_slots.CUR_STATE)


@final
class Trigger:
    def __init__(self, world: World, handling: Handling) -> None:
        self.world = world
        self.handling = handling
        self.notes: i64 = 0  # as in `Score.notes`
        self.signals: i64 = 0  # all that A_WeaponReady has set in the last tic
        self._ready: i64 = READY if handling.trigger == ATTACK else READY_ALT
        self._mode: i64 = _FIRING
        self._tics: i64 = 0  # in this mode, or since the last shot
        self._rested: i64 = 0  # tics at rest, on end
        self._pulls: i64 = 0  # since the last shot
        self._has_fired = False  # in the last tic
        self._was_held = False
        self._needs_pump = False
        self._is_reloaded = False  # since the last shot
        self._has_tried_key = False  # since the last shot
        self._shots: i64 = -1  # since he reloaded, if he has
        self._capacity: i64 = 0  # as he has counted it, where the weapon does not show it
        self._loaded: list[int] = []  # by supply
        self._unloaded: i64 = 0  # from magazines
        self._drawn: i64 = 0  # of the ammunition that never runs out

    def take_up(self, pawn: Actor) -> None:
        """At the start of the fight, and when he changes to this weapon."""
        self._begin(_FIRING)
        self._was_held = False
        self._loaded = [amount_of(self.world, pawn, it) for it in self.handling.supplies]

    def count_ammunition(self, pawn: Actor, refilled: i64) -> None:
        """After each tic."""
        self._drawn += refilled
        for index, it in enumerate(self.handling.supplies):
            if not it.is_endless and it.use > 0:
                amount, before = amount_of(self.world, pawn, it), i64(self._loaded[index])
                if amount < before:
                    self._unloaded += before - amount
                elif amount > before and self._has_fired:
                    self._unloaded += it.use  # it was filled and fired in one tic
                self._loaded[index] = amount

    def ammunition_used(self) -> i64:
        """What has left the magazine, if the weapon has one that can be seen."""
        return self._unloaded or self._drawn

    def note_signals(self) -> None:
        self.signals |= self.world.player.ints[player_slots.WEAPON_STATE]

    def note_shot(self) -> None:
        self._has_fired = True
        self._needs_pump = self.handling.pump != 0
        if self._is_reloaded and (self.handling.has_reload_key or self._tics < _LONGEST_RELEASE):
            self.notes |= RELOADED
        self._is_reloaded = False
        if self._shots >= 0:
            self._shots += 1

    def reach_for_key(self) -> None:
        self._pulls, self._rested = 0, 0
        self._has_tried_key = True
        self._begin(_ASKING)

    def top_up(self) -> None:
        """In a lull, if the weapon has a key for that."""
        if self.handling.has_reload_key and self._mode == _FIRING and not self._has_tried_key:
            self.reach_for_key()

    def fullness(self, pawn: Actor) -> float:
        """Of its magazine, from 0 to 1."""
        for it in self.handling.supplies:
            if not it.is_endless and it.use > 0 and it.amount > 0:
                return float(amount_of(self.world, pawn, it)) / float(it.amount)
        return 1.0 if self._capacity == 0 else 1.0 - float(self._shots) / float(self._capacity)

    def is_reloading(self) -> bool:
        return self._mode >= _ASKING

    def is_resting(self) -> bool:
        if self.handling.signals_ready:
            return self.signals & self._ready != 0
        return weapon_state(self.world) in self.handling.rests

    def buttons(self, pawn: Actor, shoots: bool = True) -> i64:
        """For the next tic. If he does not mean to shoot, he still reloads, and ends a charge."""
        waits = not shoots and not (self.handling.charge != 0 and self._was_held)
        is_ready = self.world.player.ints[player_slots.WEAPON_STATE] & self._ready != 0
        is_resting = self.is_resting()
        self._rested = self._rested + 1 if is_resting else 0
        if not waits or self._mode != _FIRING:
            self._tics += 1
        if self._has_fired:
            self._pulls = 0
            self._has_tried_key = False
        if self._mode == _FIRING:
            self._fire(pawn, is_resting and not is_ready)
        elif self._mode == _RELEASED:
            if is_resting or self._tics > _LONGEST_RELEASE:
                self._begin(_PUMPING if self._needs_pump else _FIRING)
        elif self._mode == _PUMPING:
            if self._tics >= self.handling.pump:
                self._needs_pump = False
                self._begin(_RELEASED)
        else:
            self._reload(pawn, is_resting)
        self._has_fired = False
        # A weapon that stays ready under his finger wants a fresh press.
        self._was_held = self._mode == _FIRING and not (waits or (is_ready and self._was_held))
        if self._mode == _PUMPING:
            return (ATTACK | ALT_ATTACK) & ~self.handling.trigger
        return self.handling.trigger if self._was_held else RELOAD if self._mode == _ASKING else 0

    def _begin(self, mode: i64) -> None:
        self._mode, self._tics = mode, 0

    def _fire(self, pawn: Actor, has_pulled: bool) -> None:
        handling = self.handling
        if self._has_fired:
            if handling.taps:
                self.notes |= 0 if handling.pump else TAPPED
                self._begin(_RELEASED)
                return
            self._tics = 0
        elif has_pulled and self._was_held and handling.signals_ready:
            self._pulls += 1
        is_empty = handling.has_reload_key and not self._has_tried_key and self._is_empty(pawn)
        clicks = self._pulls > 2 and handling.has_reload_key
        if clicks and self._shots > 1:
            self._capacity = self._shots
        if is_empty or clicks or 0 < handling.patience < self._tics:
            self.reach_for_key()
        elif handling.charge != 0 and self._tics >= handling.charge:
            self.notes |= LET_GO
            self._begin(_RELEASED)

    def _reload(self, pawn: Actor, is_resting: bool) -> None:
        if self._tics > _LONGEST_RELOAD or (self._mode == _RELOADING and self._is_full(pawn)):
            self._begin(_FIRING)
        elif self._mode == _RELOADING:
            is_back = is_resting and weapon_state(self.world) in self.handling.rests
            if is_back or self._rested > _LONGEST_RELEASE:
                self._begin(_FIRING)
        elif self._rested >= _KEY_TICS or (not is_resting and self._is_full(pawn)):
            self._begin(_FIRING)
        elif self._has_taken_key(is_resting):
            self._is_reloaded = True
            self._shots = 0
            self._begin(_RELOADING)

    def _has_taken_key(self, is_resting: bool) -> bool:
        if self.handling.signals_ready and self.handling.has_reload_key:
            now = self.world.player.ints[player_slots.WEAPON_STATE]
            return self.signals & RELOAD_OK != 0 and now & RELOAD_OK == 0
        return not is_resting and self._tics > _KEY_TICS

    def _is_empty(self, pawn: Actor) -> bool:
        for it in self.handling.supplies:
            if not it.is_endless and amount_of(self.world, pawn, it) < it.use:
                return True
        return 0 < self._capacity <= self._shots

    def _is_full(self, pawn: Actor) -> bool:
        """False where the weapon keeps its count to itself."""
        is_full = False
        for it in self.handling.supplies:
            if not it.is_endless and it.use > 0:
                if amount_of(self.world, pawn, it) < it.amount:
                    return False
                is_full = True
        return is_full
