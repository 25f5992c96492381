"""Locked lines whose keys the map lacks."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.check.maps.level import Flaw, Trigger
from painchance.check.maps.needs import SKILLS, Needs
from painchance.model.map_rules import ANY_KEY, Words
from painchance.results.check import ERROR, NOTE, WARNING


def check_locks(needs: Needs, skill: int) -> Iterator[Flaw]:
    level = needs.level
    locked = [it for it in level.triggers if it.action.keys and it.action.for_players]
    lacking = {it for each in locked for it in each.action.keys}
    lacking = {it for it in lacking if needs.lacks(it, skill)}
    shut = [it for it in locked if lacking.intersection(it.action.keys)]
    opened = needs.moved(skill, shut) if shut else set()
    for group in needs.groups(shut, lambda it: it.action.keys):
        words = next(it for it in group[0].action.keys if it in lacking)
        yield _judge(needs, skill, group, words, opened)


def _judge(needs: Needs, skill: int, group: list[Trigger], words: Words, opened: set[int]) -> Flaw:
    level = needs.level
    met = [it for it in group if needs.is_met(it, needs.reached(skill))]
    first = (met or group)[0]
    if not words:  # which ZDoom's mappers use for a door that is never to open
        message = f"line {first.number} has a lock that is not defined, so nothing opens it"
        return needs.flaw("missing-key", NOTE, first, message, words)
    doors = {door for it in group for door in level.moved_by(it.action, it.number)}
    varies = any(not needs.lacks(words, it) for it in SKILLS)
    severity, lack = ERROR, "which the map lacks"
    if not varies and needs.is_for_multiplayer(words):
        lack = "which the map has only in multiplayer"
        severity = ERROR if needs.cuts_off_exit(skill, doors - opened) else WARNING
    if first.action.moves and not doors:
        severity, lack = NOTE, f"{lack}, but it moves no sector anyway"
    elif not met:
        severity, lack = NOTE, f"{lack}, but the player may never come to it"
    elif doors and doors <= opened:
        severity, lack = WARNING if varies else NOTE, f"{lack}, so only another special opens it"
    severity, doubt = needs.weighed(words, varies, severity)
    message = f"line {first.number} needs {_key_names(words)}, {lack}{doubt}"
    return needs.flaw("missing-key", severity, first, message, words)


def _key_names(words: Words) -> str:
    colors = {it.partition("-")[0] for it in words}
    if len(words) == 2 and len(colors) == 1:
        return f"a {colors.pop()} key"
    names = " or ".join(sorted(it.replace("-", " ") for it in words))
    return "a key" if ANY_KEY in words else f"the {names}"
