"""What the lumps and the user decide about a game."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.diagnostics import InputError
from painchance.engines.zdoom.lumps.settings import Lumps


@final
class Variable:
    """A console variable. A string's own value is `text`, and any other's `number`."""

    def __init__(self, type: str, number: float, text: str) -> None:
        self.type = type
        self.number = number
        self.text = text


@final
class Settings:
    """The lumps' own records are slow to read, so what every tic needs is copied out of them."""

    def __init__(self, lumps: Lumps, skill: int = 3, map_name: str = "MAP01") -> None:
        skills = lumps.mapinfo.skills
        if not 1 <= skill <= len(skills):
            raise InputError(f"there is no skill {skill}: the game has {len(skills)}")
        self.lumps = lumps
        self.skill_number = skill
        self.skill = skills[skill - 1]
        self.game = lumps.mapinfo.game
        self.map = lumps.mapinfo.map(map_name)
        self.fast_monsters = self.skill.fast_monsters or self.number("sv_fastmonsters") != 0
        self.slow_monsters = self.skill.slow_monsters
        self.instant_reaction = self.skill.instant_reaction
        self.monster_health = self.skill.monster_health
        self.friendly_health = self.skill.friendly_health
        self.replacements = self.skill.replacements
        self.respawn_tics: i64 = self.skill.respawn_tics
        if not self.respawn_tics and self.number("sv_monsterrespawn"):
            self.respawn_tics = 35 * self.game.respawn_seconds
        # GetInfighting: -1 for none, and 1 for total.
        self.infighting: i64 = (
            self.map.infighting or self.skill.infighting or int(self.number("infighting"))
        )
        self.fast_weapons: i64 = int(self.number("sv_fastweapons"))

    def number(self, key: str) -> float:
        """A console variable's value at the start."""
        found = self.lumps.cvars.get(key)
        return 0.0 if found is None or isinstance(found.value, str) else float(found.value)
