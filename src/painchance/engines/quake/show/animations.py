"""A monster's animations. The code says which frame follows which, and running it, how soon."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from painchance.diagnostics import Fault
from painchance.engines.quake import views
from painchance.engines.quake.checks.scene import Scene
from painchance.engines.quake.show.code import Code
from painchance.engines.quake.vm.state import State
from painchance.results.show import Animation

ROLES = ("stand", "walk", "run", "melee", "missile", "pain", "die")  # each has a th_ field
_ASLEEP = ("stand", "walk")
_CYCLES = (*_ASLEEP, "run")
_USUAL_HOLD = 0.1
_NEVER = 1e8
_MOST_FRAMES = 300
_MOST_ANIMATIONS = 60


class _Step(NamedTuple):
    frame: float
    hold: float | None  # seconds; None if the function faults
    next: int  # 0 if it does not think again


def find_animations(scene: Scene) -> tuple[Animation, ...]:
    """The scene's monster is asleep."""
    return _Finder(scene).find()


class _Finder:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._code = code = Code(scene.program)
        self._asleep = self._awake = scene.server.save()
        at = scene.program.fields
        self._fields = {it: code.function(scene.get(getattr(at, f"th_{it}"))) for it in ROLES}
        with suppress(Fault):
            scene.wake()
            self._awake = scene.server.save()
        self._roles: dict[int, str] = {}  # by first function
        for role, function in self._fields.items():
            for first in self._firsts(role, function) if function else ():
                self._roles.setdefault(first, role)
        self._covered: set[int] = set()

    def find(self) -> tuple[Animation, ...]:
        code = self._code
        found: list[Animation] = []
        waiting = list(self._roles.items())
        while waiting and len(found) < _MOST_ANIMATIONS:
            first, role = waiting.pop(0)
            if role or first not in self._covered:
                animation, functions = self._follow(first, role)
                found += [animation] * bool(animation.frames)
                self._covered.update(functions)
                # The hell knight's charge, for one, begins in a frame of its run.
                others = (it for each in functions for it in code.frames_called(each))
                waiting += [(it, "") for it in others if code.source(it) == code.source(first)]
        return tuple(found)

    def _firsts(self, role: str, function: int) -> list[int]:
        """A th_ function may be a frame, or may choose among some, or may count frames itself."""
        if self._code.frame(function):
            return [function]
        called = self._code.frames_called(function, 1 if role in _CYCLES else 2)
        return called or [function] * (role != "pain")

    def _follow(self, first: int, role: str) -> tuple[Animation, list[int]]:
        saved = self._asleep if role in _ASLEEP else self._awake
        self._scene.resume(saved)
        steps: dict[tuple[int, float], _Step] = {}
        function, end = first, "unknown"
        while len(steps) < _MOST_FRAMES:
            step = self._step(function, saved)
            if step is None:
                end = "stop"
                break
            if (function, step.frame) in steps:
                is_last = (function, step.frame) == list(steps)[-1]
                end = "stay" if is_last and len(steps) > 1 else "loop"
                break
            if steps and self._is_back_at_start(steps, step):
                function, end = first, "loop"
                break
            steps[function, step.frame] = step
            if not step.next:
                end = "unknown" if step.hold is None else "stop"
                break
            function = step.next
            if function != first and self._is_elsewhere(function):
                end = "goto"
                break
        holds = [it.hold for it in steps.values() if it.hold is not None]
        seconds = round(sum(holds), 3) if len(holds) == len(steps) and end != "unknown" else None
        name = self._scene.program.name
        frames = tuple(it.frame for it in steps.values())
        following = name(function) if end in ("goto", "loop") else None
        source = self._code.source(first)
        animation = Animation(role, name(first), source, frames, seconds, end, following)
        return animation, list(dict.fromkeys(it for it, _ in steps))

    def _is_back_at_start(self, steps: dict[tuple[int, float], _Step], step: _Step) -> bool:
        """For a cycle that one function begins and another counts through."""
        (first, _), opening = next(iter(steps.items()))
        is_same = (step.frame, step.next) == (opening.frame, opening.next)
        return is_same and not self._code.frame(first)

    def _is_elsewhere(self, function: int) -> bool:
        is_start = function in self._roles or function in self._fields.values()
        return is_start or (function in self._covered and bool(self._code.frame(function)))

    def _step(self, function: int, saved: State) -> _Step | None:
        """Run one think. None if it is no frame, and ends the monster's thinking."""
        scene, at = self._scene, self._scene.program.fields
        state, monster, written = scene.state, scene.monster, self._code.frame(function)
        number = written.number if written and abs(written.number) < _NEVER else 0.0
        state.put(monster, at.nextthink, 0.0)
        if "attack_finished" in scene.program.field_named:
            state.put(monster, at.attack_finished, _NEVER)  # so that a run is not cut short
        state.fuel = saved.fuel
        state.act_as(monster, state.clock)
        try:
            scene.server.call(function)
        except Fault:
            scene.resume(saved)
            return _Step(number, None, written.next if written else 0)
        due = views.number(state, monster, at.nextthink)
        think = self._code.function(scene.get(at.think)) if due > 0 else 0
        if not state.in_use(monster) or not think:
            return _Step(number, 0.0, 0) if written else None
        hold = max(due - state.clock, 0.0)
        if written and think != written.next:  # it took a branch
            think, hold = written.next, _USUAL_HOLD
        state.clock += hold
        return _Step(number if written else views.number(state, monster, at.frame), hold, think)
