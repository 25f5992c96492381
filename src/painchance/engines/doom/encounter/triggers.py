"""Setting a map's lines off at the start, as a demo can: through copies at the player's feet."""

from __future__ import annotations

import math

from painchance.diagnostics import InputError
from painchance.engines.doom.encounter.map_lumps import MapEdit
from painchance.engines.doom.sim.map import placement
from painchance.engines.doom.sim.map.geometry import TWO_SIDED
from painchance.engines.doom.sim.player.player import USE
from painchance.engines.doom.sim.specials import doors, effect, generalized, numbered, triggers
from painchance.engines.doom.sim.specials.effect import Effect, Special
from painchance.engines.doom.sim.world import World
from painchance.formats.mapdata import MapLine, MapThing

Press = tuple[int, int, int]  # forward, side and buttons

_HOW = 7  # the bits of a generalized special that say how it is set off; 0 is once, by walking
_LAST_TAG = 32767
_MOST_PARTS = 65530


def add_triggers(
    edit: MapEdit, world: World, start: MapThing, lines: tuple[int, ...]
) -> list[Press]:
    """Gives the commands that set them off. The first also picks up what he stands on."""
    x, y, radians = start.x, start.y, math.radians(start.degrees)
    cosine, sine = math.cos(radians), math.sin(radians)
    presses: list[Press] = [(round(2 * cosine), round(2 * sine), 0), (0, 0, 0), (0, 0, 0)]
    sector = placement.sector_at(world, x << 16, y << 16)
    # In vanilla an open line would make a moving sector its own neighbour.
    flags = 0 if sector.tag and world.rules.loose_neighbours else TWO_SIDED
    for number in lines:
        special, tag = _once(edit, world, number)
        copy = MapLine(0, 0, flags, special, tag, 0)
        found = triggers.look_up(world, special)
        if found is not None and found.how == effect.WALK:  # he sways over it, to the east
            edit.add_line((x, y + 1), (x, y - 1), sector.index, copy)
        else:
            left = x + round(3 * (cosine - sine)), y + round(3 * (sine + cosine))
            right = x + round(3 * (cosine + sine)), y + round(3 * (sine - cosine))
            edit.add_line(left, right, sector.index, copy)
            presses += [(0, 0, USE), (0, 0, 0)]
    return presses


def _once(edit: MapEdit, world: World, number: int) -> tuple[int, int]:
    """A special and a tag that do what the line does, once, and with no key."""
    data = edit.data
    if number >= len(world.geometry.lines):
        last = len(world.geometry.lines) - 1
        raise InputError(f"there is no line {number}: the map's last is {last}", data.position)
    if max(len(data.sides), len(data.vertices) + len(data.tree.added_vertices)) > _MOST_PARTS:
        raise InputError("the map is too full for a line to be set off", data.position)
    line = data.lines[number]

    def refusal(cause: str) -> InputError:
        return InputError(f"line {number} cannot be set off: {cause}", data.position)

    special = triggers.look_up(world, line.special)
    if special is None or (special.needs_boom and not world.rules.boom_specials):
        what = f"its special, {line.special}, is no trigger under the {world.rules.name} rules"
        raise refusal(what if line.special else "it has no special")
    if isinstance(special.effect, numbered.Exit):
        raise refusal("it ends the map")
    if numbered.is_teleporter(special.effect):
        raise refusal("it is a teleporter. To start at its landing, use --at")
    tag = line.tag
    if special.how == effect.PUSH or isinstance(special.effect, doors.PushDoor):
        door = world.geometry.lines[number].back
        tag = _own_tag(edit, door) if door >= 0 else 0
    if tag == 0:
        raise refusal("it has no tag that names just the sectors to move")
    if special.once:
        data.lines[number] = line._replace(special=0)
    if generalized.LOCKED_DOORS <= line.special < generalized.DOORS:
        # The same speed and kind, and the usual wait.
        return generalized.DOORS | line.special & 0x38 | 0x100, tag
    if generalized.is_generalized(line.special):
        return line.special & ~_HOW, tag
    equals = [it for it in numbered.SPECIALS.items() if _will_do(world, it[1], special.effect)]
    if not equals:
        raise refusal(f"no line of these rules does just once what special {line.special} does")
    return min(equals, key=lambda it: it[1].how)[0], tag


def _will_do(world: World, special: Special, wanted: Effect) -> bool:
    ours = special.effect
    is_same = ours is wanted
    if isinstance(wanted, doors.PushDoor):
        is_same = isinstance(ours, doors.MoveDoor) and ours.type == wanted.type
        is_same = is_same and isinstance(ours, doors.MoveDoor) and ours.speed == wanted.speed
    is_known = world.rules.boom_specials or not special.needs_boom
    is_plain = special.once and not special.keys and special.how in (effect.WALK, effect.SWITCH)
    return is_same and is_known and is_plain


def _own_tag(edit: MapEdit, sector: int) -> int:
    """0 if it shares its tag."""
    sectors = edit.data.sectors
    if tag := sectors[sector].tag:
        return tag if sum(it.tag == tag for it in sectors) == 1 else 0
    taken = {it.tag for it in sectors} | {it.tag for it in edit.data.lines}
    tag = next((it for it in range(_LAST_TAG, 0, -1) if it not in taken), 0)
    sectors[sector] = sectors[sector]._replace(tag=tag)
    return tag
