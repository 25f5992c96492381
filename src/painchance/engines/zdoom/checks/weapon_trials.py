"""What a weapon is put through. Each trial has a world to itself."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import cycle

from painchance.diagnostics import InputError
from painchance.engines.zdoom.checks.session import Session, is_alive
from painchance.engines.zdoom.graph.flow import labels_of
from painchance.engines.zdoom.graph.survey import items_used
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.duel.plan import ALT_ATTACK, ATTACK, RELOAD
from painchance.engines.zdoom.sim.duel.trigger import READY, weapon_state
from painchance.engines.zdoom.sim.fields import get_int, put_int
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.states import State

_BUTTONS = {
    **{"altfire": ALT_ATTACK, "reload": RELOAD, "zoom": 1 << 7},
    **{f"user{it}": 1 << (20 + it) for it in range(1, 5)},
}
_NAMES = {ATTACK: "fire", ATTACK | ALT_ATTACK: "both triggers"} | {
    v: k for k, v in _BUTTONS.items()
}
_NEAR, _FAR = 24, 200
_HELD, _RESTED = 45, 25
_LONGEST_RAISE = 105
_AFTERMATH = 70
_UP = 2000  # of pitch in a tic


class WeaponTrials:
    def __init__(self, stage: Stage, kind: Class, foe: Class) -> None:
        self._stage, self._kind, self._foe = stage, kind, foe
        # A script may read a button that has no label.
        has_alt = "altfire" in labels_of(kind) or not kind.namespace.is_decorate
        self._triggers = [ATTACK, ALT_ATTACK] if has_alt else [ATTACK]
        self._others = [
            it for key, it in _BUTTONS.items() if key in labels_of(kind) and it != ALT_ATTACK
        ]
        self._has_come_up = False
        self._tried: set[tuple[int, State | None]] = set()

    def all(self) -> list[Callable[[Session], None]]:
        return [self._misses, self._hits, self._runs_dry, self._is_put_away, self._outlives_owner]

    def _ammunition(self) -> list[Class]:
        needed = items_used(self._stage.program, self._kind).needed
        reserves = (it for it in needed if it.descends_from("Ammo"))
        return list(dict.fromkeys([*self._stage.ammunition(self._kind), *reserves]))

    def _draw(self, session: Session) -> None:
        world = session.world
        self._stage.arm(world, self._kind)
        for it in self._ammunition():
            life.give(world, it, get_int(it.defaults, "maxamount"))
        life.select(world, self._kind)
        for _ in range(_LONGEST_RAISE):
            session.tic()
            if self._held(session):
                self._has_come_up = True
                if world.player.ints[player_slots.WEAPON_STATE] & READY:
                    return
        if not self._has_come_up:
            raise InputError(f"the player is given {self._kind.name}, but it never comes up")

    def _held(self, session: Session) -> Actor | None:
        held = session.world.player.ready_weapon
        return held if held is not None and held.kind is self._kind else None

    def _presses(self, session: Session, button: int, doing: str) -> Iterator[int]:
        """It is held, let go, and tapped."""
        session.note(f"the player presses {_NAMES[button]}{doing}")
        yield from [button] * _HELD + [0] * _RESTED + [button, button, 0, 0] * 3 + [0] * 10

    def _misses(self, session: Session) -> None:
        self._draw(session)
        both = [ATTACK | ALT_ATTACK] * (len(self._triggers) > 1)
        for button in (*self._triggers, *self._others, *both):
            for it in self._presses(session, button, " with nothing in front of him"):
                session.tic(it)
        session.note("the player fires at the ceiling")
        for _ in range(_HELD):
            session.tic(ATTACK, pitch=_UP)
        session.wait(_RESTED)

    def _hits(self, session: Session) -> None:
        """Some of its victims vanish: with a shot on its way to them, or stuck in them."""
        self._draw(session)
        for gap in (_NEAR, _FAR):
            for button in self._triggers:
                foe, born = session.place(self._foe, gap), session.world.time
                for it in self._presses(session, button, f" at a {self._foe.name}"):
                    if session.world.time - born > _HELD * 2 // 3:
                        session.note(f"the {self._foe.name} that he is firing at is removed")
                        session.remove(foe)
                    if foe.is_destroyed:
                        foe, born = session.place(self._foe, gap), session.world.time
                    session.tic(it, foe)
                if is_alive(foe):
                    session.kill(foe, session.pawn)
        session.wait(_AFTERMATH)

    def _runs_dry(self, session: Session) -> None:
        self._draw(session)
        for kind in self._ammunition():
            if item := find_inventory(session.world, session.pawn, kind):
                put_int(item, "amount", min(get_int(item, "amount"), 2))
        for button in (*self._triggers, RELOAD, ATTACK):
            life.select(session.world, self._kind)
            for it in self._presses(session, button, " with his last ammunition"):
                session.tic(it)

    def _is_put_away(self, session: Session) -> None:
        """Each time a little further into its attack."""
        foe = session.place(self._foe, _FAR)
        for button, delay in zip(cycle(self._triggers), (2, 2, 8, 8, 20), strict=False):
            self._draw(session)
            for _ in range(delay):
                session.tic(button, None if foe.is_destroyed else foe)
            moment = button, weapon_state(session.world)
            if (held := self._held(session)) and moment not in self._tried:
                self._tried.add(moment)
                session.note("the player drops it in mid-attack")
                _drop(session, held)
            session.wait(_RESTED)
        session.wait(_RESTED)

    def _outlives_owner(self, session: Session) -> None:
        self._draw(session)
        foe = session.place(self._foe, _FAR)
        for _ in range(_HELD // 3):
            session.tic(ATTACK, None if foe.is_destroyed else foe)
        session.kill_player(None)
        session.wait(_AFTERMATH)


def _drop(session: Session, weapon: Actor) -> None:
    """As the key for it does."""
    world, function = session.world, session.pawn.kind.find("dropinventory")
    if isinstance(function, Function):
        world.push_ref(session.pawn)
        world.push_ref(weapon)
        world.push_int(1)
        world.call(function)
