"""The kinds of moving player, and the body that an engine gives him."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

GLANCE: Final = 4  # he takes in the scene and decides once in this many tics


@final
class Kind:
    """One column of the table in docs/guide/players.md."""

    def __init__(
        self,
        *,
        reaction: i64,
        aim_error: float,
        turn_speed: float,
        view: float,
        pace: float,
        strafing: float,
        lapses: float,
        lead: float,
    ) -> None:
        self.reaction = reaction  # tics from first seeing a thing to acting on it
        self.aim_error = aim_error  # its standard deviation
        self.turn_speed = turn_speed
        self.view = view  # from edge to edge
        self.pace = pace  # as a share of his top speed
        self.strafing = strafing  # the share of the time in which he circles with no need to
        self.lapses = lapses  # the share of the time in which he heeds no new missile
        self.lead = lead  # the share of a target's movement that he allows for


KINDS: Final = {
    "casual": Kind(
        reaction=12,
        aim_error=3.0,
        turn_speed=8.0,
        view=90.0,
        pace=0.7,
        strafing=0.45,
        lapses=0.5,
        lead=0.5,
    ),
    "skilled": Kind(
        reaction=8,
        aim_error=1.0,
        turn_speed=20.0,
        view=106.0,
        pace=1.0,
        strafing=0.7,
        lapses=0.02,
        lead=1.0,
    ),
}
TURRET_REACTION: Final = 8  # where B is awake, he fires after this many tics


@final
class Body:
    """`agility` is the share of the gap to the velocity that he asks for which a tic closes."""

    def __init__(
        self,
        radius: float,
        height: float,
        gun_height: float,
        forward_speed: float,
        side_speed: float,
        agility: float,
    ) -> None:
        self.radius = radius
        self.height = height
        self.gun_height = gun_height
        self.forward_speed = max(forward_speed, 0.01)  # that a command of 1 comes to
        self.side_speed = max(side_speed, 0.01)
        self.agility = max(0.01, min(agility, 1.0))
