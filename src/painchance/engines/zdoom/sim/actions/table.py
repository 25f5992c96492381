"""Every native of this folder."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim.actions import (
    checks,
    damage,
    family,
    hunting,
    missiles,
    monsters,
    placing,
    quakes,
    shots,
    status,
    traces,
)
from painchance.engines.zdoom.sim.world import WorldNative

ACTIONS: Final[dict[str, WorldNative]] = {
    **checks.NATIVES,
    **damage.NATIVES,
    **family.NATIVES,
    **hunting.NATIVES,
    **missiles.NATIVES,
    **monsters.NATIVES,
    **placing.NATIVES,
    **quakes.NATIVES,
    **shots.NATIVES,
    **status.NATIVES,
    **traces.NATIVES,
}
