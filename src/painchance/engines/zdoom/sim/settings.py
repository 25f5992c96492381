"""What the lumps and the user decide about a game."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.diagnostics import InputError
from painchance.engines.zdoom.lumps.settings import Lumps
from painchance.engines.zdoom.sim.rules import RULES, Rules
from painchance.engines.zdoom.vm.maths import single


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

    def __init__(
        self,
        lumps: Lumps,
        skill: int = 3,
        map_name: str = "MAP01",
        rules: Rules = RULES["gzdoom"],
        fast: bool = False,
    ) -> None:
        skills = lumps.mapinfo.skills
        if not 1 <= skill <= len(skills):
            raise InputError(f"there is no skill {skill}: the game has {len(skills)}")
        self.lumps = lumps
        self.rules = rules
        self.skill_number = skill
        self.skill = skills[skill - 1]
        self.game = lumps.mapinfo.game
        self.map = lumps.mapinfo.map(map_name)
        self.fast_monsters = fast or self.skill.fast_monsters or self.number("sv_fastmonsters") != 0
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
        self.aggressiveness = self.skill.aggressiveness
        self.autoaim = self.number("autoaim") if 0 <= self.number("autoaim") <= 35 else 35.0
        if self.number("sv_noautoaim"):
            self.autoaim = 0.0
        self.fast_weapons: i64 = int(self.number("sv_fastweapons"))
        self.infinite_ammo = self.number("sv_infiniteammo") != 0
        is_doubled = self.number("sv_doubleammo") != 0
        by_skill = self.skill.double_ammo_factor if is_doubled else self.skill.ammo_factor
        self.ammo_factor = by_skill * single(self.number("sv_ammofactor"))
        self.degeneration = self.number("sv_degeneration") != 0
        self.damage_to_players = single(self.number("sv_damagefactorplayer"))
        self.damage_to_monsters = single(self.number("sv_damagefactormobj"))
        self.damage_to_friends = single(self.number("sv_damagefactorfriendly"))
        self.move_bob = single(self.number("movebob"))
        self.still_bob = single(self.number("stillbob"))
        self.may_jump = self.allows("jump")
        self.may_crouch = self.allows("crouch")
        self.may_look = self.allows("freelook")

    def allows(self, what: str) -> bool:
        """IsJumpingAllowed and its kin."""
        is_allowed = f"no{what}" not in self.map.flags or self.number(f"sv_allow{what}") != 0
        return is_allowed and not self.number(f"sv_no{what}")

    def number(self, key: str) -> float:
        """A console variable's value at the start."""
        found = self.lumps.cvars.get(key)
        return 0.0 if found is None or isinstance(found.value, str) else float(found.value)
