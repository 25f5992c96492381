"""Which class is spawned in place of another."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim import events, handles
from painchance.engines.zdoom.sim.fields import get_int, get_ref, put_bool, put_ref
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import Class

CHECK_REPLACEMENT: Final = handles.hook("StaticEventHandler.CheckReplacement")
CHECK_REPLACEE: Final = handles.hook("StaticEventHandler.CheckReplacee")


def replacement_of(world: World, kind: Class) -> Class:
    """PClassActor::GetReplacement."""
    info = kind.info
    is_plain = info is None or info.replacement is None
    if is_plain and not world.game.settings.replacements:
        if not events.listens(world, CHECK_REPLACEMENT):
            return kind
    return _follow(world, kind, True)


def replacee_of(world: World, kind: Class) -> Class:
    """PClassActor::GetReplacee."""
    return _follow(world, kind, False)


def _follow(world: World, kind: Class, is_forward: bool) -> Class:
    by_skill: Class | None = None
    for old, new in world.game.settings.replacements.items():
        if kind.key == (old if is_forward else new):
            by_skill = world.program.classes.get(new if is_forward else old)
    hook = CHECK_REPLACEMENT if is_forward else CHECK_REPLACEE
    asked, answer = ("replacee", "replacement") if is_forward else ("replacement", "replacee")
    passed: list[Class] = []
    while True:
        world.spend(20 + len(passed))
        info = kind.info
        found: Class | None = None
        if info is not None and kind not in passed:
            found = info.replacement if is_forward else info.replacee
        is_final = False
        for handler in world.static_handlers + world.handlers:
            if world.override(handler, hook) is not None:
                event = world.game.fresh("replaceevent" if is_forward else "replacedevent")
                put_ref(event, asked, kind.defaults)
                put_ref(event, answer, None if found is None else found.defaults)
                put_bool(event, "isfinal", is_final)
                events.send_to(world, [handler], hook, event)
                given = get_ref(event, answer)
                if given is not kind.defaults:
                    found = None if given is None else given.kind
                is_final = get_int(event, "isfinal") != 0
        if is_final:
            return found or kind
        found = by_skill or found
        if found is None:
            return kind
        passed.append(kind)
        kind, by_skill = found, None
