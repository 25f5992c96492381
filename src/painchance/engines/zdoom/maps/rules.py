"""How ZDoom and GZDoom play a map."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from painchance.engines.doom.maps import bosses, specials
from painchance.engines.doom.maps.specials import KEY_OF_CLASS
from painchance.engines.doom.mod import DoomMod
from painchance.engines.zdoom.graph import functions
from painchance.engines.zdoom.graph.flow import labels_of
from painchance.engines.zdoom.graph.survey import survey_of
from painchance.engines.zdoom.lumps.lockdefs import read_locks
from painchance.engines.zdoom.lumps.settings import MapSettings
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import has_flag, state_at
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import SAME_SPRITE
from painchance.formats.acs import has_scripts
from painchance.formats.layout import Layout, Line, Sector, Thing
from painchance.formats.wad import Wad
from painchance.model.catalog import Catalog, Kind, Outcome
from painchance.model.map_rules import (
    ANY_KEY,
    LANDING,
    Action,
    BossAction,
    MapRules,
    Physics,
    Picture,
    Traits,
    Words,
)
from painchance.mods.listing import ACS

_EFFECTS = {"lowerfloor": bosses.LOWER_FLOOR, "lowerfloortohighest": bosses.LOWER_FLOOR}
_EFFECTS |= {"opendoor": bosses.OPEN_DOOR}
# MAPINFO's flags, and the class or the boss flag that each waits for.
_AWAITED = {"baronspecial": "baronofhell", "cyberdemonspecial": "cyberdemon"}
_AWAITED |= {"spidermastermindspecial": "spidermastermind"}
_AWAITED |= {f"{it[:4].lower()}special": it for it in bosses.BY_FLAG if it.startswith("E")}
_CLASSES = {"MAP07BOSS1": "fatso", "MAP07BOSS2": "arachnotron", "E1M8BOSS": "baronofhell"}
_CLASSES |= dict.fromkeys(("E2M8BOSS", "E4M6BOSS"), "cyberdemon")
_CLASSES |= dict.fromkeys(("E3M8BOSS", "E4M8BOSS"), "spidermastermind")
_CLASSES |= {LANDING: "teleportdest", **{name: key for key, name in KEY_OF_CLASS.items()}}
_CUBES = "fatso arachnotron baronofhell MAP07BOSS1 MAP07BOSS2 E1M8BOSS doomimp demon spectre"
_CUBES += " painelemental cacodemon archvile revenant hellknight lostsoul"
_BRINGS = {"bosseye": frozenset(_CUBES.split()), "painelemental": frozenset(["lostsoul"])}
_ACTIONS = {"commanderkeen": bosses.OPEN_DOOR, "bossbrain": bosses.EXIT}
_PASSING = (flags.NOBLOCKMONST, flags.NOINTERACTION, flags.FLOORHUGGER, flags.THRUACTORS)
_MOVING = functions.MOVES - {"a_lookex", "a_wander"} | functions.keys(
    "A_ChangeFlag A_SetSize A_Teleport A_SkullAttack A_Die A_UnsetSolid SetOrigin TryMove"
)
_BODY_FIELDS = ("radius", "height", "vel", "bnoclip", "bsolid", "bfloat", "bdropoff", "speed")
_USUAL_SKILL = 4
_THING_BLOCK = re.compile(rb"^\s*thing\s+\d", re.IGNORECASE | re.MULTILINE)
_QUOTED = re.compile(rb"""["'](\w+)(?=["'])""")


class ZDoomMapRules(MapRules):
    takes_any_start = True

    def __init__(self, mod: DoomMod, stage: Stage, catalog: Catalog, iwad: Wad | None) -> None:
        self.catalog = catalog
        self._mod, self._stage, self._lumps = mod, stage, stage.loaded.lumps
        self._traits: dict[str, Traits] = {}
        self._episodes = bosses.Episodes(mod.wads, iwad)
        self.other_definitions = next(
            (it.name for it in mod.patch_files() if _THING_BLOCK.search(it.data)), ""
        )

    def places(self, layout: Layout, number: int, skill: int) -> tuple[Outcome, ...] | None:
        """The catalog runs each thing on each skill, for amounts that do not matter here."""
        replaces = any(it.replacements for it in self._lumps.mapinfo.skills)
        return self.catalog.places(number, skill if replaces else _USUAL_SKILL)

    def physics(self, layout: Layout) -> Physics:
        return Physics(
            monsters_stick_together=False,
            things_have_height=True,
            ledges_hold=False,
            has_friends=True,
        )

    @cached_property
    def _locks(self) -> specials.Locks:
        locks = dict(specials.LOCKS)
        for lock in read_locks(self._lumps.directory):
            if lock is None:
                locks.clear()
            else:
                groups = [[KEY_OF_CLASS.get(it, it) for it in group] for group in lock.keys]
                locks[lock.number] = tuple(map(frozenset, groups or [[ANY_KEY]]))
        return locks

    def action(self, layout: Layout, holder: Line | Thing) -> Action:
        found = specials.action_of(layout, holder, True, self._locks)
        if found.keys and not layout.specials_take_args:  # ZDoom gives each a lock's number
            number = next((n for n, it in specials.LOCKS.items() if {*it} == {*found.keys}), 0)
            return found._replace(keys=self._locks.get(number, found.keys))
        return found

    def sector_action(self, layout: Layout, sector: Sector) -> Action:
        return specials.sector_action(layout, sector)

    def _settings(self, layout: Layout) -> MapSettings | None:
        """The mod's own. The library has only Doom II's."""
        found = self._lumps.mapinfo.maps.get(layout.name)
        own = tuple(it.name for it in self._mod.mounted)
        return found if found and found.position and found.position.file.startswith(own) else None

    def boss_actions(self, layout: Layout) -> list[BossAction]:
        settings = self._settings(layout)
        if settings is None:
            listed = self._episodes.listed(layout.name, lambda it: it.class_name)
            usual = bosses.by_flags(bosses.flags_in(layout.name), f"{layout.name}'s special")
            return usual if listed is None else listed
        here, found = settings.position, []
        if "map07special" in settings.flags:
            found += bosses.by_flags(bosses.flags_in("MAP07"), "MAPINFO's map07special", here)
        elif named := sorted(settings.flags & _AWAITED.keys()):
            awaited = [_AWAITED[it] for it in named]
            effect = _EFFECTS.get(settings.boss_effect, bosses.EXIT)
            monster = _CLASSES.get(awaited[0], awaited[0])
            found += [
                BossAction(frozenset(awaited), effect, f"MAPINFO's {named[0]}", monster, here)
            ]
        if settings.compat.get("compat_anybossdeath"):
            found = [it._replace(boss=frozenset(bosses.BY_FLAG)) for it in found]
        for who, (special, *given) in settings.special_actions:
            args = [int(it) if re.fullmatch(r"-?[0-9]{1,9}", it) else 0 for it in given]
            action, source = specials.by_name(special, args), "MAPINFO's SpecialAction"
            found.append(BossAction(frozenset([who.key]), action, source, who.name, who.position))
        return found

    def scripts(self, layout: Layout) -> str:
        settings = self._settings(layout)
        if has_scripts(layout.scripts) or self._lumps.directory.with_name("LOADACS"):
            return "its ACS"
        if self._lumps.mapinfo.game.event_handlers or (settings and settings.event_handlers):
            return "an event handler"
        return "a LevelPostProcessor" if self._has_post_processor else ""

    @cached_property
    def _has_post_processor(self) -> bool:
        own = (it for it in self._stage.program.classes.values() if not it.namespace.is_library)
        return any(it.descends_from("LevelPostProcessor") for it in own)

    def other_source(self, layout: Layout, words: Words) -> str:
        settings = self._settings(layout) or MapSettings()
        is_key = not words & {LANDING, *bosses.BY_FLAG}
        if is_key and (
            settings.cluster in self._lumps.mapinfo.hubs or "keepfullinventory" in settings.flags
        ):
            return "it may come from another map of the hub"
        keys = {_CLASSES.get(it, it) for it in words} | (
            {*KEY_OF_CLASS} if ANY_KEY in words else set()
        )
        own = (it for it in self._stage.classes if not it.namespace.is_library)
        keys |= {it.key for it in own if any(each.key in keys for each in it.lineage)}
        if any(it.encode("latin-1", "replace") in self._named for it in keys):
            return "the mod's scripts name it"
        if self.other_definitions:
            return f"{self.other_definitions} is not run"
        return ""

    @cached_property
    def _named(self) -> set[bytes]:
        """All that the mod's scripts and ACS libraries have in quotes."""
        texts = (it for each in self._mod.members for it in each.loaded())
        found = {it.lower() for text in texts for it in _QUOTED.findall(text.data)}
        libraries = (it for each in self._mod.mounted for it in each.listed if it.namespace == ACS)
        return found | {it for each in libraries for it in (each.data or b"").lower().split(b"\0")}

    def traits(self, kind: Kind) -> Traits:
        if kind.name not in self._traits:
            self._traits[kind.name] = self._read_traits(kind)
        return self._traits[kind.name]

    def _read_traits(self, kind: Kind) -> Traits:
        found = self._stage.program.classes.get(kind.other_names[0] if kind.other_names else "")
        if found is None or found.info is None:
            return Traits()
        defaults, keys = found.defaults, {*kind.other_names, *(it.key for it in found.lineage)}
        passes = any(has_flag(defaults, it) for it in _PASSING)
        walks = kind.can_move and kind.is_monster and not passes
        return Traits(
            (defaults.floats[at.SPEED],) if walks else (),
            kind.floats or has_flag(defaults, flags.DROPOFF),
            not self.other_definitions and not (walks and self._changes_itself(found)),
            not found.namespace.is_library,
            frozenset(word for key in keys for word in _BRINGS.get(key, ())),
            tuple(_ACTIONS[it] for it in sorted(keys & _ACTIONS.keys())),
        )

    def _changes_itself(self, kind: Class) -> bool:
        if kind.namespace.is_library:
            return False
        survey, labels = survey_of(self._stage.program), labels_of(kind)
        alive = survey.flows.reach(kind, [labels[it] for it in ("spawn", "see") if it in labels])
        code = survey.code.summaries(kind, alive) + [it for _, it in survey.harms.scripts(kind)]
        return any(it.lost or it.changes(*_BODY_FIELDS) or it.called(*_MOVING) for it in code)

    def pictures(self, kind: Kind) -> Iterator[Picture]:
        found = self._stage.program.classes.get(kind.other_names[0] if kind.other_names else "")
        if found is not None and found.info is not None and kind.purpose is None:
            first = state_at(found.defaults, at.SPAWN_STATE)
            if first is not None and first.sprite > SAME_SPRITE and found.namespace.is_library:
                sprite = self._stage.program.sprites.text(first.sprite)
                yield Picture(sprite, first.frame, found.name, None, False)
