"""The message at the player's death. Scripts choose it, and may draw random numbers to do so."""

from __future__ import annotations

import re
from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.combat.common import PLAYER_ATTACK
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.natives.formats import print_line

GET_OBITUARY: Final = handles.hook("Actor.GetObituary")
GET_SELF_OBITUARY: Final = handles.hook("Actor.GetSelfObituary")
BY_TYPE: Final = {
    "suicide": "$OB_SUICIDE", "falling": "$OB_FALLING", "crush": "$OB_CRUSH", "exit": "$OB_EXIT",
    "drowning": "$OB_WATER", "slime": "$OB_SLIME", "fire": "$OB_LAVA",
}  # fmt: skip
WORDS: Final = {
    "%g": "he", "%h": "him", "%p": "his", "%s": "his", "%r": "he's", "%o": "Player", "%k": "Player",
}  # fmt: skip


def announce_death(
    world: World,
    pawn: Actor,
    source: Actor | None,
    inflictor: Actor | None,
    options: i64,
    means: i64,
) -> None:
    """ClientObituary."""
    if pawn.own_player is None or not world.game.settings.number("show_obituaries"):
        return
    strings, cause = world.game.settings.lumps.strings, world.program.names.text(means).lower()
    message = "$OB_KILLEDSELF" if source is pawn else BY_TYPE.get(cause, "$")
    defined = world.program.damage_types.get(means)
    if source is None and defined is not None:
        message = defined.obituary or message
    elif source is pawn:
        message = _ask(world, pawn, None, inflictor, options, means) or message
    elif source is not None:
        label = f"Obituary_{source.kind.name}"
        given = strings.find(f"{label}_{cause}") or strings.find(label)
        message = given or _ask(world, source, pawn, inflictor, options, means) or message
    text = strings.find(message[1:]) if message.startswith("$") else message
    if text is None:
        text = strings.find("OB_DEFAULT")
    if text:
        print_line(world, re.sub(r"%[ghpsrok]", lambda it: WORDS[it[0]], text))


def _ask(
    world: World,
    killer: Actor,
    victim: Actor | None,
    inflictor: Actor | None,
    options: i64,
    means: i64,
) -> str:
    """With no victim, he killed himself."""
    function = world.virtual(killer, GET_SELF_OBITUARY if victim is None else GET_OBITUARY)
    if function is None or (function.body is None and function.native is None):
        return ""
    world.push_ref(killer)
    if victim is not None:
        world.push_ref(victim)
    world.push_ref(inflictor)
    world.push_int(means)
    if victim is not None:
        world.push_bool(options & PLAYER_ATTACK != 0)
    world.call(function)
    return world.take_text()
