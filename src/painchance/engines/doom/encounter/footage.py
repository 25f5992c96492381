"""One fight of an encounter, noted for a page to draw on its map."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from painchance.engines.doom.rover.fight import MapFight
from painchance.engines.doom.rover.scene import Foe
from painchance.engines.doom.sim.content import NO_AMMO
from painchance.engines.doom.sim.thing import Thing
from painchance.model.setup import Role
from painchance.results.encounter import ENDS, Footage, Path

_STRIDE = 4  # tics
_FAR, _FAR_STRIDE = 1280 << 16, 32  # what is so far from him is noted less often
_MOST_POINTS = 120_000  # about 2 MB of a page
_ASLEEP, _AWAKE, _DEAD, _GONE = range(4)


def record(
    fight: MapFight, trial: int, spare: list[int], label: Callable[[str, Role], str]
) -> Footage:
    world, scene, footage = fight.world, fight.scene, Footage(trial)
    paths: dict[Thing, Path] = {}
    flying: list[Thing] = []  # these two are as of the last look
    foes: list[Foe] = []
    count = 0

    def note(thing: Thing, role: Literal["player", "monster", "missile"], state: int) -> None:
        nonlocal count
        if thing not in paths:
            name = label(thing.kind.name, "thing") if role == "monster" else ""
            paths[thing] = Path(name, role, thing.kind.radius >> 16, [])
        points = paths[thing].points
        degrees = thing.angle * 360 >> 32 if role != "missile" else 0
        point = world.time, thing.x >> 16, thing.y >> 16, degrees, state
        body = world.player.body
        is_far = max(abs(thing.x - body.x), abs(thing.y - body.y)) > _FAR
        if points and points[-1][4] == state and is_far and world.time % _FAR_STRIDE:
            return
        if not points or points[-1][1:] != point[1:]:
            points.append(point)
            count += 1

    def look() -> None:
        player, now = world.player, [it.thing for it in scene.missiles]
        note(player.body, "player", _DEAD if player.dead else _AWAKE)
        for it in dict.fromkeys(foes + scene.foes):
            state = _DEAD if it.thing.health <= 0 else _AWAKE if it.has_woken else _ASLEEP
            if it.lives() or it.thing in paths:
                note(it.thing, "monster", _GONE if it.thing.removed else state)
        for thing in dict.fromkeys(flying + now):
            note(thing, "missile", _AWAKE if thing in now else _GONE)
        flying[:], foes[:] = now, scene.foes
        ammo, rounds = player.weapon.ammo, None
        if ammo != NO_AMMO and 0 <= ammo < len(spare):
            rounds = max(player.ammo[ammo] - spare[ammo], 0)
        weapon = label(player.weapon.name, "weapon")
        status = world.time, player.health, player.armor, weapon, rounds, scene.kills
        if not footage.status or footage.status[-1][1:] != status[1:]:
            footage.status.append(status)
        footage.last = world.time

    goes_on = True
    while goes_on:
        goes_on = fight.run(_STRIDE)
        footage.is_cut = count >= _MOST_POINTS
        if not footage.is_cut:
            look()
    footage.end, footage.paths = list(ENDS)[fight.end], list(paths.values())
    return footage
