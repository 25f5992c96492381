"""The one client: how he joins, and how his keys move him. The rest is the mod's own code."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from painchance.engines.quake.sim import layout, vectors
from painchance.engines.quake.sim.layout import ON_GROUND
from painchance.engines.quake.sim.physics import links, movers, slide
from painchance.engines.quake.sim.physics.trace import GAP
from painchance.engines.quake.vm.state import PLAYER, WORLD, State

if TYPE_CHECKING:
    from painchance.engines.quake.sim.server import Server

RUN: Final = 400.0  # what a client sends for a key, when running; the server allows sv_maxspeed
_AIR_SPEED: Final = 30.0
_PUNCH_RECOVERY: Final = 10.0  # degrees a second


@final
class Keys:
    """What he holds down, apart from the buttons, which are fields of his entity."""

    def __init__(self) -> None:
        self.forward = 0.0
        self.side = 0.0  # to the right


def connect(server: Server) -> None:
    """Host_Spawn_f."""
    state = server.state
    at = state.program.fields
    state.has_client = True
    server.keys.forward = server.keys.side = 0.0
    state.put(PLAYER, at.netname, server.strings.name("player"))
    state.put(PLAYER, at.colormap, 1.0)
    state.put(PLAYER, at.team, 1.0)
    for name in ("SetNewParms", "ClientConnect", "PutClientInServer"):
        _call(server, state, state.program.find(name))


def _call(server: Server, state: State, function: i64) -> None:
    if function:
        state.act_as(PLAYER, state.clock)
        server.call(function)


def look(state: State, pitch: float, yaw: float) -> None:
    """A positive pitch looks down."""
    state.put_vector(PLAYER, state.program.fields.v_angle, pitch, yaw, 0.0)
    state.put(PLAYER, state.program.fields.fixangle, 0.0)


def run_client(server: Server, state: State) -> None:
    """SV_Physics_Client."""
    at = state.program.fields
    _call(server, state, server.pre_think)
    if movers.has_speed(state, PLAYER):
        movers.limit_speed(server, state, PLAYER)
    movetype = state.get(PLAYER, at.movetype)
    if movetype == layout.MOVE_WALK:
        movers.think(server, state, PLAYER)
        state.put(PLAYER, at.waterlevel, 0.0)
        state.put(PLAYER, at.watertype, layout.EMPTY)
        slide.free(server, PLAYER)
        if not _is_at_rest(state):
            movers.fall(server, state, PLAYER)
            slide.walk(server, PLAYER, server.seconds)
    elif movetype != layout.MOVE_FLY and movers.is_tossed(movetype):
        movers.toss(server, state, PLAYER)
    else:
        movers.think(server, state, PLAYER)
        if movetype == layout.MOVE_FLY:
            slide.slide(server, PLAYER, server.seconds)
        elif movetype == layout.MOVE_NOCLIP:
            movers.advance(state, PLAYER, at.origin, server.seconds)
    links.link_and_touch(server, PLAYER)
    _call(server, state, server.post_think)


def _is_at_rest(state: State) -> bool:
    """Then the floor would take back all that gravity gave, and no QuakeC would hear of it."""
    at = state.program.fields
    feet = state.get(PLAYER, at.origin + 2) + state.get(PLAYER, at.mins + 2)
    return (
        not movers.has_speed(state, PLAYER)
        and state.flags(PLAYER) & ON_GROUND != 0
        and 0.0 <= feet <= GAP
        and state.get(PLAYER, at.gravity) >= 0.0
        and state.cvars.gravity > 0.0
        and state.get(PLAYER, at.touch) == state.get(WORLD, at.touch) == 0.0
    )


def obey_keys(server: Server, state: State) -> None:
    """SV_ClientThink."""
    at = state.program.fields
    if state.get(PLAYER, at.movetype) == layout.MOVE_NONE:
        return
    _ease_punch(state, server.seconds)
    if not state.get(PLAYER, at.health) > 0.0:
        return
    if state.get(PLAYER, at.fixangle) == 0.0:
        pitch = state.get(PLAYER, at.v_angle) + state.get(PLAYER, at.punchangle)
        state.put(PLAYER, at.angles, pitch / -3.0)
        yaw = state.get(PLAYER, at.v_angle + 1) + state.get(PLAYER, at.punchangle + 1)
        state.put(PLAYER, at.angles + 1, yaw)
    is_on_ground = state.flags(PLAYER) & ON_GROUND != 0
    if is_on_ground:
        _brake(server, state)
    if server.keys.forward != 0.0 or server.keys.side != 0.0:
        _accelerate(server, state, is_on_ground)


def _ease_punch(state: State, seconds: float) -> None:
    """DropPunchAngle."""
    at: i64 = state.program.fields.punchangle
    x, y, z = state.get(PLAYER, at), state.get(PLAYER, at + 1), state.get(PLAYER, at + 2)
    if x != 0.0 or y != 0.0 or z != 0.0:
        size = vectors.length(x, y, z)
        kept = 1.0 - _PUNCH_RECOVERY * seconds / size if size > _PUNCH_RECOVERY * seconds else 0.0
        state.put_vector(PLAYER, at, x * kept, y * kept, z * kept)


def _brake(server: Server, state: State) -> None:
    """SV_UserFriction. The room has no edge to stand at."""
    at: i64 = state.program.fields.velocity
    x, y = state.get(PLAYER, at), state.get(PLAYER, at + 1)
    if x == 0.0 and y == 0.0:
        return
    cvars = state.cvars
    speed = vectors.length(x, y, 0.0)
    left = speed - server.seconds * max(speed, cvars.stop_speed) * cvars.friction
    kept = left / speed if left > 0.0 else 0.0
    state.put_vector(PLAYER, at, x * kept, y * kept, state.get(PLAYER, at + 2) * kept)


def _accelerate(server: Server, state: State, is_on_ground: bool) -> None:
    """SV_AirMove, SV_Accelerate, SV_AirAccelerate."""
    at, cvars, keys = state.program.fields, state.cvars, server.keys
    yaw = state.get(PLAYER, at.angles + 1) * vectors.RADIANS_PER_DEGREE
    forward = keys.forward * vectors.cosine(
        state.get(PLAYER, at.angles) * vectors.RADIANS_PER_DEGREE
    )
    east, north = vectors.cosine(yaw), vectors.sine(yaw)
    x, y = east * forward + north * keys.side, north * forward - east * keys.side
    size = math.sqrt(x * x + y * y)
    if not size > 0.0:
        return
    x, y, wish = x / size, y / size, min(size, cvars.top_speed)
    speed_x, speed_y = state.get(PLAYER, at.velocity), state.get(PLAYER, at.velocity + 1)
    lacking = (wish if is_on_ground else min(wish, _AIR_SPEED)) - (speed_x * x + speed_y * y)
    if lacking > 0.0:
        gain = min(cvars.acceleration * server.seconds * wish, lacking)
        state.put(PLAYER, at.velocity, speed_x + gain * x)
        state.put(PLAYER, at.velocity + 1, speed_y + gain * y)
