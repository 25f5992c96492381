"""The checks on one class. Code that cannot be followed may do anything."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, partial

from painchance import spelling
from painchance.diagnostics import Position
from painchance.engines.zdoom.graph import functions
from painchance.engines.zdoom.graph.flow import Flow, labels_of
from painchance.engines.zdoom.graph.states import Numbers, position_of, spellings
from painchance.engines.zdoom.graph.survey import Survey
from painchance.engines.zdoom.graph.values import NULL, constant
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import has_flag
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.syntax import declarations as decl
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import NO_DELAY, State
from painchance.model.graph import StateGraph, reachable
from painchance.results.check import NOTE, WARNING, Finding
from painchance.results.codes import found

# The labels that the engine enters by itself, up to any dot.
ENTERED = (
    *("spawn", "idle", "see", "melee", "missile", "pain", "wound", "death", "crash", "raise"),
    *("heal", "select", "ready", "deselect", "fire", "hold", "altfire", "althold", "flash"),
    *("altflash", "reload", "zoom", "user1", "user2", "user3", "user4"),
)
_MAY_LACK = (*ENTERED, "_a_chase_default", "none", "*")
_NEEDED = {"raise": "A_Raise", "ready": "A_WeaponReady", "lower": "A_Lower"}
_NEEDS = {"select": "raise", "ready": "ready", "fire": "ready", "deselect": "lower"}
_SWITCH_STEPS = 16  # from the top of the screen to the bottom, at the usual speed
_AT_BIRTH = ("beginplay", "postbeginplay", "tick")
_PICKS_STATES = ("getreadystate", "getupstate", "getdownstate", "getatkstate")
_WEAPON_FIELDS = ("weaponstate", "readyweapon", "pendingweapon", "curstate", "tics")


class ClassGraph(StateGraph):
    """It answers from the class's own states, and builds none of those that `show` needs."""

    def __init__(self, survey: Survey, kind: Class, heirs: Mapping[Class, list[Class]]) -> None:
        is_parent, self._heirs = kind in heirs, heirs
        super().__init__(kind.name, {}, lambda _: None)
        self.is_weapon = kind.descends_from("Weapon") and not is_parent
        self._survey, self._kind, self._is_parent = survey, kind, is_parent
        self._numbers = Numbers()
        self._flow = partial(survey.flows.of, kind)
        self._starts = labels_of(kind)
        self._label_of: dict[State, str] = {}  # a label from which the engine gets to each state
        seen: set[State] = set()
        for key, start in self._starts.items():
            if key.partition(".")[0] in ENTERED:
                new = reachable([start], self._after, seen)
                self._label_of.update(dict.fromkeys(new, key))

    def _after(self, state: State) -> list[State]:
        flow = self._flow(state)
        leaves = flow.always and "refire" not in flow.roles
        if leaves or (flow.roles and (self._ends_switch(state) or self._is_spent(flow))):
            return [*flow.jumps, *flow.flashes]
        return flow.after(state)

    def _is_spent(self, flow: Flow) -> bool:
        """Whether the weapon takes itself away, and its states with it."""
        takes = (
            it for it, times in flow.calls() if times and functions.ROLES.get(it.key) == "take"
        )
        return any(it.arguments[0] is self._kind for it in takes)

    def _ends_switch(self, state: State) -> bool:
        """Whether the weapon is all the way up or down by now, and so goes no further."""
        moves = self._flow(state).roles & {"raise", "lower"}
        if not moves or state.owner.info is None:
            return False
        before = state.owner.info.states[max(state.index - 2 * _SWITCH_STEPS, 0) : state.index + 1]
        return sum(bool(self._flow(it).roles & moves) for it in before) >= _SWITCH_STEPS

    @cached_property
    def _overrides(self) -> set[str]:
        return {it.name.lower() for it in self._survey.harms.overrides(self._kind)}

    @cached_property
    def _acting(self) -> list[State]:
        """One for each of the mod's actions that play can come to."""
        states = (it for it in self._label_of if it.action and not it.owner.namespace.is_library)
        return list({it.action: it for it in states}.values())

    def gaps(self) -> Iterator[str]:
        return filter(None, (self._flow(it).summary.lost for it in self._acting))

    # Loops

    def entered(self) -> Iterable[int]:
        return (self._numbers.of(it) for it in self._label_of if self._at_once(it))

    def at_once(self, number: int) -> int | None:
        return self._numbers.of(self._at_once(self._numbers.state(number))) or None

    def _at_once(self, state: State) -> State | None:
        flow = self._flow(state)
        if flow.summary.is_busy or flow.forks or flow.is_lost or (state.tics and not flow.jumps):
            return None
        if flow.summary.changes("tics"):
            return None
        if flow.jumps:
            return flow.always if flow.jumps == [flow.always] and not flow.roles else None
        return state.next if state.tics == 0 and not state.tic_range else None

    def blame_loop(self, cycle: list[int]) -> Iterator[Finding]:
        states = [self._numbers.state(it) for it in cycle]
        is_from_birth = all(self._label_of[it] == "spawn" for it in states)
        if is_from_birth and self._overrides.intersection(_AT_BIRTH):
            return  # it may never get to its states
        first, last = self._span(states)
        message = f"the states on lines {first.line}-{last} loop with no time passing"
        yield found(
            "zero-tic-loop", first, f"{message}: the game hangs", path=self._path(states[0])
        )

    def _span(self, cycle: list[State]) -> tuple[Position, int]:
        """From the label before a cycle to the word that closes it."""
        own = sorted(filter(position_of, cycle), key=lambda it: (it.owner.depth, it.index))
        if not own:
            return Position(self._kind.file, self._kind.line), self._kind.line
        owner = own[-1].owner
        first, last = next(it for it in own if it.owner is owner), own[-1]
        start, end, index = first.line, last.line, 0
        before: decl.StateLine | None = None
        for line in (
            it for block in (owner.info.blocks if owner.info else ()) for it in block.lines
        ):
            if before is not None and line.form == decl.FRAMES and index == first.index:
                start = before.line if before.form == decl.LABEL else start
            elif before and before.form == decl.FRAMES and index == last.index + 1:
                end = line.line if line.form > decl.FRAMES else end
            index, before = index + len(line.letters), line
        return Position(first.file, start), end

    def _retests(self) -> Iterator[Finding]:
        """Jumps that come back to their own test, which then holds again."""
        for state in self._acting:
            flow = self._flow(state)
            calls = list(flow.summary.calls)
            is_lone = len(calls) == 1 and flow.summary.is_direct and not flow.summary.writes
            if not is_lone or calls[0].key not in functions.RETESTS or not _is_one_call(state):
                continue
            if state in reachable(flow.jumps, self._idly_after):
                message = (
                    f"{calls[0].function.name} jumps back to itself with no time passing: once "
                    "its test holds, the game hangs"
                )
                fix = "Let a state of 1 tic or more pass before the test."
                path = self._path(state)
                yield found("zero-tic-loop", position_of(state), message, path=path, help=fix)

    def _idly_after(self, state: State) -> list[State]:
        flow = self._flow(state)
        is_idle = not flow.roles and not flow.summary.writes
        return [after] if is_idle and (after := self._at_once(state)) else []

    # Weapons

    def roles_from(self, label: str) -> set[str] | None:
        flows = self._survey.flows
        states = flows.reach(self._kind, [self._starts.get(label)])
        summaries = [self._flow(it).summary for it in states]
        if not states or any(self._flow(it).is_lost for it in states):
            return None
        if any(it.changes(*_WEAPON_FIELDS) or it.called("destroy") for it in summaries):
            return None
        found = {role for it in states for role in self._flow(it).roles}
        if _NEEDS[label] in found:
            return found
        if self._is_steered:
            return None
        # Another layer goes on whatever this one does, and may be what reads the buttons.
        layers = flows.reach(
            self._kind, (to for it in self._acting for to in self._flow(it).flashes)
        )
        others = {role for it in layers for role in self._flow(it).roles} & _NEEDED.keys()
        return found | others

    @cached_property
    def _is_steered(self) -> bool:
        """Whether its overrides may move it from state to state."""
        steers = (*functions.SETS_STATE, *functions.LAYERS)
        return bool(self._overrides.intersection(_PICKS_STATES)) or any(
            it.lost or it.called(*steers) or it.changes(*_WEAPON_FIELDS)
            for _, it in self._survey.harms.scripts(self._kind)
        )

    def blame_weapon(self, code: str, label: str, role: str) -> Finding:
        message = f"the {label.title()} states of {self.name} never call {_NEEDED[role]}"
        # A weapon that takes itself away is put down by the engine.
        is_spent = "take" in (self.roles_from(label) or ())
        position = position_of(self._starts[label]) or Position(self._kind.file, self._kind.line)
        return found(code, position, message, severity=WARNING * is_spent)

    # The rest

    def findings(self) -> Iterable[Finding]:
        parts = self._code, self._after_death, self._first_state, self._retests, self._breeding
        return (it for part in (*parts, self._pain, self._homing) for it in part())

    def _code(self) -> Iterator[Finding]:
        for state in self._acting:
            flow = self._flow(state)
            for position in flow.summary.zero_divisors:
                message = "this divides by zero, which stops the game"
                yield found("zero-divisor", position, message, path=self._path(state))
            # Code that many classes share may well try a label that only some have.
            for label in flow.missing if flow.summary.is_direct else ():
                family = (labels_of(it) for it in self._heirs.get(state.owner, ()))
                word = label.partition(".")[0]
                if word not in _MAY_LACK and not any(word in it for it in family):
                    message = f"{state.owner.name} has no state {label!r} to jump to"
                    message += spelling.hint(label, self._starts)
                    yield found(
                        "undefined-label", position_of(state), message, path=self._path(state)
                    )

    def _after_death(self) -> Iterator[Finding]:
        def after(state: State) -> list[State]:
            flow = self._flow(state)
            revives = (
                flow.is_lost
                or flow.summary.changes("health")
                or flow.summary.called(*functions.REVIVES)
            )
            to = None if revives or state.tics < 0 else flow.always or state.next
            return [to] if to else []

        if "death" in self._starts and "see" in self._starts and "die" not in self._overrides:
            for state in filter(position_of, reachable([self._starts["death"]], after)):
                if "look" in self._flow(state).roles:
                    message = f"{self.name} calls A_Look after it has died"
                    yield found("misplaced-ai", position_of(state), message)

    def _first_state(self) -> Iterator[Finding]:
        first = self._starts.get("spawn")
        if (
            first is None
            or first.action is None
            or first.flags & NO_DELAY
            or not position_of(first)
        ):
            return
        # An override may enter the state again, and a line's other frames do run its action.
        if self._overrides or first.action.state_count > 1:
            return
        others = [it for key, it in self._starts.items() if key != "spawn"]
        again = self._survey.flows.reach(self._kind, [first.next, *others])
        flows = list(map(self._flow, again))
        if first not in again and not any(
            it.is_lost or it.roles & {"look", "chase"} for it in flows
        ):
            message = f"the action of {self.name}'s first Spawn state never runs"
            fix = "Write NoDelay before the action."
            yield found("spawn-action", position_of(first), message, help=fix)

    def _breeding(self) -> Iterator[Finding]:
        """Its Spawn states are followed for two laps, up to the first that could do much else."""
        births: list[State] = []
        laps: Counter[State] = Counter()
        state = self._starts.get("spawn")
        # A monster is not spawned where there is no room for it.
        if has_flag(self._kind.defaults, flags.ISMONSTER) or self._overrides:
            return
        while state and state.tics >= 0 and (state := state.next) and laps[state] < 2:
            laps[state] += 1
            flow = self._flow(state)
            if flow.summary.is_busy or flow.summary.writes or flow.jumps or flow.roles:
                break
            calls = flow.summary.called("a_spawnitem", "a_spawnitemex")
            chances = (it.given("failchance") for it in calls)
            if calls and all(it is NULL or constant(it) == 0 for it in chances):
                made = self._survey.harms.of(self._kind, flow.summary)
                births += [state] * sum(
                    min(it.times or 0, 2) for it in made if it.thing is self._kind
                )
        if len(births) > 1:
            message = (
                f"each {self.name} spawns more than one of its own kind, until the game chokes"
            )
            yield found("endless-spawning", position_of(births[0]), message)

    @cached_property
    def _written(self) -> dict[str, Position]:
        own = self._kind.info.written if self._kind.info else []
        plain = (it for it in own if len(it.values) < 2)  # and not for one type of damage
        return {it.name.lower(): Position(it.file, it.line) for it in plain}

    def _is_scripted(self) -> bool:
        """Whether code may change its flags, or do their work."""
        states = self._survey.flows.reach(self._kind, self._starts.values())
        flows = map(self._flow, states)
        changes = (it.is_lost or it.summary.writes or "add flags" in it.roles for it in flows)
        return self._is_parent or bool(self._overrides) or any(changes)

    def _pain(self) -> Iterator[Finding]:
        name, defaults, own = self.name, self._kind.defaults, self._written
        if has_flag(defaults, flags.PAINLESS):
            for word, flag in (("FORCEPAIN", flags.FORCEPAIN), ("CAUSEPAIN", flags.CAUSEPAIN)):
                position = own.get(f"+{word.lower()}") or own.get("+painless")
                if has_flag(defaults, flag) and position:
                    message = f"{name} has PAINLESS, so its {word} does nothing"
                    yield found("pain-flags-cancel", position, message)
        if "painchance" not in own or defaults.ints[at.PAIN_CHANCE] <= 0:
            return
        position = own["painchance"]
        if has_flag(defaults, flags.NOPAIN) and not self._is_scripted():
            message = f"{name} has NOPAIN, so its PainChance does nothing"
            yield found("pain-flags-cancel", position, message)
        elif all(it.partition(".")[0] != "pain" for it in self._starts) and not self._is_scripted():
            message = f"{name} has a PainChance but no Pain state, so it never flinches"
            fix = "Add a Pain state, or take the PainChance away."
            yield found("pain-without-frame", position, message, help=fix, severity=NOTE)

    def _homing(self) -> Iterator[Finding]:
        position = self._written.get("+seekermissile")
        steers = (self._flow(it).roles & {"steer"} for it in self._label_of)
        if position and not any(steers) and not self._is_scripted():
            message = f"{self.name} has SEEKERMISSILE, but none of its states steers it"
            fix = "Call A_SeekerMissile in its Spawn states."
            yield found("no-homing", position, message, help=fix)

    def _path(self, state: State) -> str:
        key = self._label_of.get(state, "")
        return f"{self.name}, from {self._spellings.get(key, key)}"

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return spellings(self._kind)


def _is_one_call(state: State) -> bool:
    return bool(state.action and state.action.body and state.action.body.read().form == tree.CALL)
