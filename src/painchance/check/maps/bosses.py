"""Boss actions whose monsters the map lacks."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.check.maps.bodies import Point
from painchance.check.maps.level import Flaw, Level
from painchance.check.maps.needs import SKILLS, Needs
from painchance.model.map_rules import DOOR, Action, BossAction, words_of
from painchance.results.check import ERROR, NOTE, WARNING

_KEEN = BossAction(frozenset(["keen"]), Action(DOOR, 666), "the game", "keen", None, False)


def check_bosses(needs: Needs, skill: int) -> Iterator[Flaw]:
    level = needs.level
    is_keens = all(it.action.tag != _KEEN.action.tag for it in level.bosses)
    for number, boss in enumerate(level.bosses + [_KEEN] * is_keens):
        sectors = level.moved_by(boss.action)
        if (sectors or not boss.action.moves) and not needs.has_boss(boss, skill):
            yield from filter(None, [_judge(needs, skill, number, boss, sectors)])


def _judge(
    needs: Needs, skill: int, number: int, boss: BossAction, sectors: list[int]
) -> Flaw | None:
    level = needs.level
    if boss.action in needs.actions(skill):  # each skill may have a boss of its own
        return None
    varies = any(needs.has_boss(boss, it) for it in SKILLS)
    mute = next((it for it in level.kinds(skill) if boss.boss & words_of(it)), None)
    if boss.action.exits:
        is_done = needs.exits_by_itself(skill) or any(it.action.exits for it in level.triggers)
    else:
        is_done = bool(sectors) and {*sectors} <= needs.moved(skill)
    if is_done and not (sectors or varies or mute or boss.position):
        return None  # the map has no use for its slot's special
    severity = (WARNING if varies or mute else NOTE) if is_done else ERROR
    if boss is _KEEN and not varies:  # the tag may be there by chance
        severity = NOTE
    elif not (sectors or boss.action.exits):
        severity = WARNING
    severity, doubt = needs.weighed(boss.boss, varies, severity)
    lack = f"{level.label(mute.name)} never calls A_BossDeath" if mute else "the map has none"
    lack += ", so only another special does" * is_done
    message = (
        f"{boss.source} {_effect(boss.action)} when the last {level.label(boss.monster)} dies, "
        f"and {lack}{doubt}"
    )
    borders = level.borders[sectors[0]] if sectors else []
    at = level.middle(borders[0].number) if borders else _usual_place(level, boss)
    here, culprit = boss.position or level.layout.position, mute.position if mute else None
    return Flaw("missing-boss", severity, number, message, at, here, culprit, boss.boss)


def _usual_place(level: Level, boss: BossAction) -> Point | None:
    """Where the boss is on another skill, or else where the player starts."""
    placed = (it for skill in SKILLS for it in level.placed(skill))
    things = [it.thing for it in placed if boss.boss & words_of(it.kind)]
    things += [] if level.start is None else [level.layout.things[level.start]]
    return things[0][:2] if things else None


def _effect(action: Action) -> str:
    if action.exits:
        return "ends the map"
    return f"moves the sectors tagged {action.tag}" if action.moves else "runs"
