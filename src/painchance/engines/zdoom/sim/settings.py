"""What the lumps and the user decide about a game, as plain data."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.zdoom.vm.types import Type


@final
class Skill:
    def __init__(self, name: str) -> None:
        self.name = name
        self.title = ""
        self.ammo_factor = 1.0
        self.double_ammo_factor = 2.0
        self.drop_ammo_factor = -1.0
        self.damage_factor = 1.0
        self.armor_factor = 1.0
        self.health_factor = 1.0
        self.kickback_factor = 1.0
        self.aggressiveness = 1.0  # as the engine keeps it: 1 less what MAPINFO says
        self.monster_health = 1.0
        self.friendly_health = 1.0
        self.fast_monsters = False
        self.slow_monsters = False
        self.instant_reaction = False
        self.no_pain = False
        self.disable_cheats = False
        self.auto_use_health = False
        self.easy_boss_brain = False
        self.easy_key = False
        self.player_respawn = False
        self.spawn_multi = False
        self.spawn_multi_coop_only = False
        self.infighting: i64 = 0  # -1 for none, and 1 for total
        self.respawn_tics: i64 = 0
        self.respawn_limit: i64 = 0
        self.spawn_filter: i64 = 4
        self.acs_return: i64 = 2
        self.replacements: dict[str, str] = {}  # by the classes' keys


@final
class Variable:
    """A console variable. Its type says which of the values is its own."""

    def __init__(self, type: Type, number: float, text: str) -> None:
        self.type = type
        self.number = number
        self.text = text


@final
class Settings:
    """Until they are changed, those of Doom II on its third skill."""

    def __init__(self) -> None:
        self.skill = Skill("normal")
        self.player_class = "doomplayer"
        self.player_classes = ["doomplayer"]
        self.event_handlers: list[str] = []  # the classes' keys
        self.editor_numbers: dict[int, str] = {}  # from MAPINFO; DECORATE's are in the classes
        self.spawn_numbers: dict[int, str] = {}
        self.variables: dict[str, Variable] = {}  # by key
        self.default_variables: dict[str, Variable] = {}
        self.strings: dict[str, str] = {}  # by key
        # GameInfoStruct's fields, by key
        self.game_numbers: dict[str, float] = {"gametype": 1.0, "gibfactor": 1.0}
        self.game_numbers["defkickback"] = 100.0
        self.game_numbers["defaultdropstyle"] = 1.0
        self.game_texts: dict[str, str] = {"backpacktype": "Backpack"}
        self.game_texts["basicarmorclass"] = "BasicArmor"
        self.game_texts["hexenarmorclass"] = "HexenArmor"
        self.weapon_slots: dict[int, list[str]] = {}  # for a player whose class gives none
        self.slot_commands: list[list[str]] = []  # KEYCONF's, each as its words
        self.unsupported: list[str] = []  # what the lumps ask for, and is not simulated
