"""The fields that scripts read on a State."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.vm import states
from painchance.engines.zdoom.vm.functions import Native
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.states import State


def _take_state(machine: Machine) -> State:
    state = machine.take_object()
    machine.take_int()  # the field's slot
    if not isinstance(state, State):
        raise machine.abort("tried to read a state from something that is not one")
    return state


def _next_state(machine: Machine) -> None:
    machine.push_ref(_take_state(machine).next)


def _sprite(machine: Machine) -> None:
    machine.push_int(_take_state(machine).sprite)


def _tics(machine: Machine) -> None:
    machine.push_int(_take_state(machine).tics)


def _tic_range(machine: Machine) -> None:
    machine.push_int(_take_state(machine).tic_range)


def _frame(machine: Machine) -> None:
    machine.push_int(_take_state(machine).frame)


def _use_flags(machine: Machine) -> None:
    machine.push_int(_take_state(machine).uses)


def _misc1(machine: Machine) -> None:
    machine.push_int(_take_state(machine).offset_x)


def _misc2(machine: Machine) -> None:
    machine.push_int(_take_state(machine).offset_y)


def _slow(machine: Machine) -> None:
    machine.push_bool(_take_state(machine).flags & states.SLOW != 0)


def _fast(machine: Machine) -> None:
    machine.push_bool(_take_state(machine).flags & states.FAST != 0)


def _fullbright(machine: Machine) -> None:
    machine.push_bool(_take_state(machine).flags & states.BRIGHT != 0)


def _no_delay(machine: Machine) -> None:
    machine.push_bool(_take_state(machine).flags & states.NO_DELAY != 0)


def _same_frame(machine: Machine) -> None:
    machine.push_bool(_take_state(machine).flags & states.SAME_FRAME != 0)


def _can_raise(machine: Machine) -> None:
    machine.push_bool(_take_state(machine).flags & states.CAN_RAISE != 0)


def _dehacked(machine: Machine) -> None:
    """No patch changes these states."""
    _take_state(machine)
    machine.push_bool(False)


NATIVES: Final[dict[str, Native]] = {
    "state.nextstate:get": _next_state,
    "state.sprite:get": _sprite,
    "state.tics:get": _tics,
    "state.ticrange:get": _tic_range,
    "state.frame:get": _frame,
    "state.useflags:get": _use_flags,
    "state.misc1:get": _misc1,
    "state.misc2:get": _misc2,
    "state.bslow:get": _slow,
    "state.bfast:get": _fast,
    "state.bfullbright:get": _fullbright,
    "state.bnodelay:get": _no_delay,
    "state.bsameframe:get": _same_frame,
    "state.bcanraise:get": _can_raise,
    "state.bdehacked:get": _dehacked,
}
