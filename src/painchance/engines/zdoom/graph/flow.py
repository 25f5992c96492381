"""Where a state's action can send its actor or its weapon."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from painchance.engines.zdoom.graph import functions
from painchance.engines.zdoom.graph.code import Code
from painchance.engines.zdoom.graph.summary import Call, Summary
from painchance.engines.zdoom.graph.values import ITEM, NULL, SELF, Label, Value, options
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import State, find_state
from painchance.model.graph import reachable

_WEAPON_LAYER = 1
_COMMON = ("actor", "inventory")  # whose own states are the engine's business


@dataclass(slots=True)
class Flow:
    summary: Summary
    jumps: list[State] = field(default_factory=list)
    flashes: list[State] = field(default_factory=list)  # other layers that it starts
    always: State | None = None  # where it goes for sure, if it has its target and ammunition
    forks: bool = False
    is_lost: bool = False  # it may go to a state that is not known
    missing: list[str] = field(default_factory=list)  # labels that the class lacks
    roles: frozenset[str] = frozenset()

    def after(self, state: State) -> list[State]:
        """All that may follow a state that has this action."""
        goes_on = state.tics >= 0 or state.tic_range or "set tics" in self.roles
        return [*self.jumps, *self.flashes, *([state.next] if state.next and goes_on else [])]

    def calls(self) -> Iterator[tuple[Call, int | None]]:
        """Those that the actor makes on itself."""
        return (it for it in self.summary.calls.items() if it[0].this in (SELF, ITEM))


class Flows:
    def __init__(self, code: Code) -> None:
        self._code = code
        self._program = code.program
        self._kind: Class | None = None
        self._flows: dict[object, Flow] = {}  # of the last class alone, since a mod has thousands
        self._shared: dict[object, Flow] = {}  # those that no label or override can change
        self._has_looked_up = False

    def of(self, kind: Class, state: State) -> Flow:
        action = state.action
        if (found := self._shared.get(action)) is not None:
            return found
        if kind is not self._kind:
            self._kind, self._flows = kind, {}
        if (found := self._flows.get(action)) is None:
            self._has_looked_up = False
            found = self._read(kind, state)
            is_same_for_all = not (self._has_looked_up or found.summary.asked)
            (self._shared if is_same_for_all else self._flows)[action] = found
        return found

    def reach(
        self, kind: Class, starts: Iterable[State | None], *ends: State | None
    ) -> list[State]:
        seen = set(filter(None, ends))
        return list(reachable(filter(None, starts), lambda it: self.of(kind, it).after(it), seen))

    def _read(self, kind: Class, state: State) -> Flow:
        summary = self._code.summary(state.action, kind)
        flow = Flow(summary, is_lost=bool(summary.lost))
        returns = state.action.returns if state.action else []
        if returns and returns[0] is self._code.state_type:
            self._jump(flow, kind, summary.result, True)
        for call, times in summary.calls.items():
            self._steer(flow, kind, call, times is not None and not call.case)
        if summary.calls:
            flow.roles = frozenset(
                filter(None, (functions.ROLES.get(it.key) for it, _ in flow.calls()))
            )
        flow.jumps = list(dict.fromkeys(flow.jumps))
        return flow

    def _steer(self, flow: Flow, kind: Class, call: Call, is_sure: bool) -> None:
        key, function = call.key, call.function
        if key in functions.SETS_STATE:
            is_layer = function.owner.key == "psprite"
            if is_layer or call.this is self._code.own(kind):
                self._jump(flow, kind, call.arguments[0], is_sure and not is_layer)
        elif key in functions.LAYERS:
            layer, start = call.given("layer", "id"), call.given("start", "stat", "flashstate")
            if layer is not NULL and (layer == _WEAPON_LAYER or not isinstance(layer, int)):
                self._jump(flow, kind, start, is_sure and layer == _WEAPON_LAYER)
            if layer != _WEAPON_LAYER:
                self._flash(flow, self._states(flow, kind, start), is_sure)
        elif call.this not in (SELF, ITEM):
            return
        elif key in functions.FLASHES:
            found = self._states(flow, kind, call.given("flashlabel"))
            self._flash(flow, found or list(filter(None, [find_state(kind, ["flash"])])), is_sure)
        elif functions.ROLES.get(key) == "refire":
            flow.jumps += (found := self._states(flow, kind, call.given("flash")))
            flow.always = flow.always or next(iter(found), None)
        elif not function.returns or function.returns[0] is not self._code.state_type:
            for label in call.labels():
                self._jump(flow, kind, label, False)

    def _flash(self, flow: Flow, found: list[State], is_sure: bool) -> None:
        """A graph takes a lone flash as sure to start, so one that may not is listed twice."""
        flow.flashes += found if is_sure else found * 2

    def _jump(self, flow: Flow, kind: Class, to: Value, is_sure: bool) -> None:
        flow.jumps += self._states(flow, kind, to)
        usual = [it for it in options(to) if not (isinstance(it, Label) and it.is_rare)]
        ends = [
            self._program.state_at(kind, it.number) if isinstance(it, Label) else None
            for it in usual
        ]
        if is_sure and ends and all(ends):
            flow.forks = flow.forks or len(set(ends)) > 1 or flow.always is not None
            flow.always = ends[0]
        else:
            flow.forks = flow.forks or any(ends)

    def _states(self, flow: Flow, kind: Class, given: Value) -> list[State]:
        found, self._has_looked_up = [], True
        for it in options(given):
            if not isinstance(it, Label):
                flow.is_lost = flow.is_lost or it is not NULL
            elif state := self._program.state_at(kind, it.number):
                found.append(state)
            else:
                flow.missing += self._program.labels[it.number].keys[-1:]
        return found


def labels_of(kind: Class) -> dict[str, State]:
    """By key. Those that every actor or item has are left out."""
    labels = kind.info.labels.items() if kind.info else ()
    common = () if kind.key in _COMMON else _COMMON
    found = {key: it for key, it in labels if it is not None and it.owner.key not in common}
    if "oldfire" in found and found["oldfire"].owner.namespace.is_library:
        del found["oldfire"]  # the beta's BFG, to which only a patch leads
    return found
