"""A class's states, in the terms that every engine shares."""

from __future__ import annotations

from functools import partial

from painchance.diagnostics import Position
from painchance.engines.zdoom.graph import functions
from painchance.engines.zdoom.graph.effects import Harm
from painchance.engines.zdoom.graph.flow import Flow, labels_of
from painchance.engines.zdoom.graph.harm import Harms
from painchance.engines.zdoom.graph.replacements import AskedReplacements
from painchance.engines.zdoom.graph.summary import Call
from painchance.engines.zdoom.graph.survey import has_named_flag, survey_of
from painchance.engines.zdoom.graph.text import text
from painchance.engines.zdoom.graph.values import constant
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import has_flag
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.syntax import declarations as decl
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.verdict import as_text
from painchance.engines.zdoom.vm import states as vm
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.model.effects import Effect, unknown
from painchance.model.graph import NULL, State, StateGraph, reachable
from painchance.model.setup import Named

_NO_PRIMARY, _NO_SECONDARY = 4, 8  # of A_WeaponReady's flags
_TIMING = ("tics", "curstate")


class Numbers:
    """A graph knows states by number."""

    def __init__(self) -> None:
        self._numbers: dict[vm.State, int] = {}
        self._states: list[vm.State] = []

    def of(self, state: vm.State | None) -> int:
        if state is None:
            return NULL
        if state not in self._numbers:
            self._states.append(state)
            self._numbers[state] = len(self._states)
        return self._numbers[state]

    def state(self, number: int) -> vm.State:
        return self._states[number - 1]


def position_of(state: vm.State) -> Position | None:
    return None if state.owner.namespace.is_library else Position(state.file, state.line)


def spellings(kind: Class) -> dict[str, str]:
    """Each label as it is written, by its key."""
    blocks = (block for it in kind.lineage if it.info for block in it.info.blocks)
    labels = (it.text for block in blocks for it in block.lines if it.form == decl.LABEL)
    return {key: as_text(it) for it in labels for key in vm.label_keys(it)[-1:]}


class Graphs:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._program = stage, stage.program
        self._survey = survey_of(stage.program)
        self._numbers = Numbers()
        self._graphs: dict[Class, StateGraph] = {}
        self.harms = Harms(self._survey.code, self._survey.flows, AskedReplacements(stage))

    def of(self, kind: Class) -> StateGraph:
        if kind not in self._graphs:
            harms, written = self.harms, spellings(kind)
            starts = labels_of(kind).items()
            labels = {written.get(key, key.title()): self._numbers.of(it) for key, it in starts}
            is_paced = not any(
                it.changes(*_TIMING) or it.called("a_settics") for _, it in harms.scripts(kind)
            )
            read = partial(self._read, kind, is_paced)
            graph = self._graphs[kind] = StateGraph(kind.name, labels, read)
            graph.is_weapon = kind.descends_from("Weapon")
            graph.autofires = not has_named_flag(kind, "noautofire")
            graph.is_missile = has_flag(kind.defaults, flags.MISSILE)
            graph.impact = self._effect(impact) if (impact := harms.impact(kind)) else None
            graph.obscure = self._obscurity(kind)
        return self._graphs[kind]

    def state(self, number: int) -> vm.State:
        return self._numbers.state(number)

    def _obscurity(self, kind: Class) -> str:
        harms = self.harms
        if kind.is_opaque:
            first = next(it for it in kind.lineage if it.is_opaque)
            lacking = first.name if first.namespace.is_library else f"the parent of {first.name}"
            return f"the built-in library lacks {lacking}"
        if kind.descends_from("RandomSpawner") and harms.is_harmful(kind, True):
            return "a RandomSpawner decides what comes"
        hook = harms.hurting_override(kind)
        return f"what {hook.title} does is not worked out" if hook else ""

    def _effect(self, harm: Harm) -> Effect:
        thing = harm.thing
        named = (
            Named("thing", self._stage.numbers[thing], thing.name)
            if isinstance(thing, Class)
            else None
        )
        return Effect(harm.kind, harm.damage, harm.times, named, harm.radius, harm.case, harm.note)

    def _read(self, kind: Class, is_paced: bool, number: int) -> State:
        own, numbers = self._numbers.state(number), self._numbers
        flow = self._survey.flows.of(kind, own)
        summary = flow.summary
        state = State(number, own.tics, numbers.of(own.next), position=position_of(own))
        state.sprite = self._program.sprites.text(own.sprite)
        state.letter = "#" if own.flags & vm.SAME_FRAME else chr(ord("A") + own.frame)
        state.keywords = tuple(word for word, bit in vm.KEYWORDS.items() if own.flags & bit)
        if own.tic_range:
            state.duration = f"random({own.tics}, {own.tics + own.tic_range})"
        state.effects = [self._effect(it) for it in self.harms.of(kind, summary)]
        state.effects += [unknown(summary.lost)] if summary.lost else []
        state.jumps = list(map(numbers.of, flow.jumps))
        state.flashes = list(map(numbers.of, flow.flashes))
        state.always = numbers.of(flow.always) or None
        state.forks, state.is_opaque = flow.forks or flow.is_lost, flow.is_lost
        state.mutates = self.harms.mutates(kind, summary)
        sets_tics = summary.changes(*_TIMING) or "set tics" in flow.roles
        state.is_timed = not (own.tic_range or sets_tics) and (is_paced or own.tics < 0)
        if flow.is_lost and not summary.lost:  # it may go anywhere
            state.is_timed = False
        for call, times in flow.calls():
            self._steer(state, kind, own, flow, call, times is not None and not call.case)
        if own.action and own.action.body:
            self._write(state, kind, own.action, own.action.body.read())
        return state

    def _steer(
        self, state: State, kind: Class, own: vm.State, flow: Flow, call: Call, is_sure: bool
    ) -> None:
        role = functions.ROLES.get(call.key)
        if role == "refire":
            state.role, state.forks = role, state.forks or not is_sure
        elif role == "ready":
            given = constant(call.given("flags"))
            barred = (given or 0) & (_NO_PRIMARY | _NO_SECONDARY)
            state.role = state.role if barred & _NO_PRIMARY else role
            is_plain = is_sure and given is not None and own.tics != 0 and not flow.forks
            # A graph has one role for both triggers.
            is_split = barred in (_NO_PRIMARY, _NO_SECONDARY) and own in _run_of(kind, "altfire")
            if is_split or (state.role == role and not is_plain):
                state.is_timed = False
        elif role == "chase":
            state.role, state.forks = role, True
        elif role == "die" and is_sure:
            state.role = role
        elif role in ("die", "lower", "raise") or call.key in functions.REMOVES:
            state.forks = True

    def _write(self, state: State, kind: Class, action: Function, node: Node) -> None:
        """A lone call has its arguments named, and a jump by a number of states gets its label."""
        if node.form != tree.CALL:
            state.action = as_text(text(node))
            return
        state.action, called = node.text, action.owner.find(node.key)
        wanted = called.parameters if isinstance(called, Function) else []
        is_open = isinstance(called, Function) and called.has_ellipsis
        labels = [
            it for call in self._survey.code.summary(action, kind).calls for it in call.labels()
        ]
        linked = [self._program.labels[it.number] for it in labels if not it.is_rare]
        offsets = {it.state.index - action.state_index: it.state for it in linked if it.state}
        for place, part in enumerate(node.parts):
            name = wanted[place].name if place < len(wanted) - is_open else str(place + 1)
            if part.form == tree.NAMED:
                name, part = part.text, part.parts[0]
            is_label = (
                bool(wanted) and wanted[min(place, len(wanted) - 1)].type.name == "StateLabel"
            )
            to = offsets.get(part.whole) if is_label and part.form == tree.INT else None
            state.arguments[name] = self._numbers.of(to) or as_text(text(part))


def _run_of(kind: Class, label: str) -> set[vm.State]:
    """The states from a label on, up to Ready, if no jump is taken."""
    labels = labels_of(kind)
    ends = {labels["ready"]} if "ready" in labels else set()
    starts = [labels[label]] if label in labels else []
    return set(reachable(starts, lambda it: [it.next] if it.next else [], ends))
