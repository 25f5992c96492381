"""What a fight needs to know of a class before it begins."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from painchance.engines.zdoom.graph import effects, functions
from painchance.engines.zdoom.graph.code import Code
from painchance.engines.zdoom.graph.effects import Harm
from painchance.engines.zdoom.graph.flow import Flows, labels_of
from painchance.engines.zdoom.graph.harm import Harms
from painchance.engines.zdoom.graph.replacements import Replacements
from painchance.engines.zdoom.graph.values import options
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import has_flag
from painchance.engines.zdoom.vm.actorinfo import find_flag, has_bit
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.states import State, find_state
from painchance.model.graph import reachable


class Survey:
    """A program's analysis, which grows as it is asked."""

    def __init__(self, program: Program) -> None:
        self.code = Code(program)
        self.flows = Flows(self.code)
        self.harms = Harms(self.code, self.flows, Replacements(program))

    def is_attack(self, harm: Harm) -> bool:
        """A missile that is only for show, such as blood, is none."""
        if isinstance(harm.thing, Class):
            return harm.kind == "missile" and self.harms.is_harmful(harm.thing, False)
        return harm.kind != "unknown" or harm.is_attack


class ItemsUsed(NamedTuple):
    needed: list[Class]  # what its code takes or tests
    given: list[Class]


@lru_cache(maxsize=2)  # `diff` has two
def survey_of(program: Program) -> Survey:
    return Survey(program)


def activity(program: Program, state: State) -> Literal["", "moves", "attacks", "faces"]:
    survey, kind = survey_of(program), state.owner
    summary = survey.code.summary(state.action, kind)
    keys = {it.key for it in summary.calls}
    if any(map(effects.is_attack, keys)) or any(
        map(survey.is_attack, survey.harms.of(kind, summary))
    ):
        return "attacks"
    if keys & functions.MOVES or any(functions.ROLES.get(it) in ("look", "chase") for it in keys):
        return "moves"
    return "faces" if keys & functions.FACES else ""


def is_harmful(program: Program, kind: Class) -> bool:
    """Whether it can hurt, or anything that comes of it. What ACS may do does not count."""
    return survey_of(program).harms.is_harmful(kind, False)


def items_used(program: Program, weapon: Class) -> ItemsUsed:
    survey = survey_of(program)
    states = survey.flows.reach(weapon, labels_of(weapon).values())
    summaries = survey.code.summaries(weapon, states)
    needed: dict[Class, None] = {}
    given: dict[Class, None] = {}
    for call in (it for each in summaries for it in each.calls):
        role = functions.ROLES.get(call.key)
        if role in ("give", "take") or call.key in functions.TESTS_ITEM:
            named = (it for it in options(call.arguments[0]) if isinstance(it, Class))
            (given if role == "give" else needed).update(dict.fromkeys(named))
    return ItemsUsed(list(needed), list(given))


def heirs(program: Program, monster: Class) -> list[Class]:
    """The monsters that its death spawns, at once or by way of other things."""
    survey = survey_of(program)
    labels = labels_of(monster)
    starts = (it for key, it in labels.items() if key.partition(".")[0] in ("death", "crash"))
    states = survey.flows.reach(monster, starts, labels.get("see"), labels.get("spawn"))
    summaries = survey.code.summaries(monster, states)
    summaries += (it for hook, it in survey.harms.scripts(monster) if hook.name.lower() == "die")
    things = (it.thing for each in summaries for it in survey.harms.of(monster, each))

    def after(kind: Class) -> Iterator[Class]:
        yield from () if is_monster(kind) else survey.harms.offspring(kind)

    found = reachable([it for it in things if isinstance(it, Class)], after, nearest_first=True)
    return list(filter(is_monster, found))


def may_breed(program: Program, kind: Class, corpse: State | None) -> bool:
    """Whether a monster can come of it, at once or by way of other things.

    For a dead monster, give its state. Then what cannot be worked out counts too.
    """
    survey = survey_of(program)
    harms, made = survey.harms, survey.harms.offspring(kind)
    if corpse is not None:
        summaries = survey.code.summaries(kind, survey.flows.reach(kind, [corpse]))
        summaries += (it for hook, it in harms.scripts(kind) if hook.name.lower() == "tick")
        done = [it for each in summaries for it in harms.of(kind, each)]
        if any(it.lost for it in summaries) or any(it.kind == "unknown" for it in done):
            return True
        made = [it.thing for it in done if isinstance(it.thing, Class)]
    return any(
        has_flag(it.defaults, flags.COUNTKILL) or (is_monster(it) and find_state(it, ["see"]))
        for it in reachable(made, harms.offspring, nearest_first=True)
    )


def leaves_trail(program: Program, missile: Class) -> bool:
    """Whether it spawns things or particles in flight, which show it though it has no sprite."""
    called = _called(program, missile, "spawn")
    return any("spawn" in it or it == "a_custommissile" for it in called)


def sprays(program: Program, missile: Class) -> bool:
    return "a_bfgspray" in _called(program, missile, "death")


def _called(program: Program, kind: Class, label: str) -> set[str]:
    """The keys of the functions that it calls from that label on, or in its overrides."""
    survey = survey_of(program)
    states = survey.flows.reach(kind, [labels_of(kind).get(label)])
    summaries = survey.code.summaries(kind, states) + [it for _, it in survey.harms.scripts(kind)]
    return {call.key for it in summaries for call in it.calls}


def is_monster(kind: Class) -> bool:
    return has_flag(kind.defaults, flags.ISMONSTER) and has_flag(kind.defaults, flags.SHOOTABLE)


def has_named_flag(kind: Class, key: str) -> bool:
    """One that a script declares, such as a weapon's."""
    flag = find_flag(kind, key)
    return flag is not None and flag.slot >= 0 and has_bit(kind.defaults, flag.slot, flag.bit)
