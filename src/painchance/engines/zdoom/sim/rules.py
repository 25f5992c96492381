"""Where ZDoom 2.8.1 plays otherwise than GZDoom, each way named for the behaviour."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from painchance.engines.zdoom.vm.maths import to_int


@final
@dataclass(frozen=True)
class Rules:
    """The defaults are GZDoom's."""

    name: str = "gzdoom"
    fixed_point_factors: bool = False  # so 10 damage times 0.1 is 0, and ten fades leave a little
    rough_distances: bool = False  # monsters judge range by P_AproxDistance
    forced_damage_hurts_spectral: bool = True
    # A hit is blocked where invulnerability, armour or a factor leaves none of its damage.
    blocked_hits_wound: bool = True
    forces_pain_through_armor: bool = True  # and through invulnerability
    harmless_hits_roll: bool = False  # one that had no damage, or lost it to NODAMAGE
    pain_type_picks_chance: bool = True  # and not only the state

    def rounded(self, factor: float) -> float:
        """As the engine keeps it."""
        if self.fixed_point_factors:
            return float(to_int(factor * 65536.0)) / 65536.0
        return factor


RULES: Final = {
    "gzdoom": Rules(),
    "zdoom": Rules(
        "zdoom",
        fixed_point_factors=True,
        rough_distances=True,
        forced_damage_hurts_spectral=False,
        blocked_hits_wound=False,
        forces_pain_through_armor=False,
        harmless_hits_roll=True,
        pain_type_picks_chance=False,
    ),
}
