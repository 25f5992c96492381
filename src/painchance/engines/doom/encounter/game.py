"""The ordinary game that an encounter is: the map with its start moved, and a patch for the kit."""

from __future__ import annotations

from dataclasses import dataclass, replace

from painchance.diagnostics import InputError
from painchance.engines.doom.demo.playback import Playback
from painchance.engines.doom.duel.export import ENCOUNTER_PATCH_NAME
from painchance.engines.doom.duel.patching import PatchWriter
from painchance.engines.doom.duel.staging import add_fillers
from painchance.engines.doom.encounter import place
from painchance.engines.doom.encounter.kit import Kit, Pile, read_kit
from painchance.engines.doom.encounter.map_lumps import MapEdit
from painchance.engines.doom.encounter.triggers import Press, add_triggers
from painchance.engines.doom.formats import gameconf
from painchance.engines.doom.graph import reach
from painchance.engines.doom.map_simulation import NO_IWAD, iwad_for, new_game
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import start
from painchance.formats.archives import Source
from painchance.formats.iwad import stand_in
from painchance.formats.mapdata import MapThing
from painchance.formats.wad import Lump, Wad
from painchance.model.encounter import EncounterSetup

_USUAL_MOST = 200  # health
_NOTICEABLE = 8  # units
# Of the other lumps, play needs only the names.
_READ = ("TEXTURE1", "TEXTURE2", "UMAPINFO", "EMAPINFO", "DEHACKED", "OPTIONS", *gameconf.LUMPS)


@dataclass(frozen=True, slots=True)
class MapGame:
    """It pickles, and needs no disk."""

    mod: DoomMod
    iwad: Wad
    rules: Rules
    setup: EncounterSetup
    kit: Kit
    start: MapThing
    lumps: list[tuple[str, bytes]]
    patch: str  # empty where the kit is handed over
    opening: list[Press]
    spare: list[int]
    fillers: tuple[int, int] | None
    notes: list[str]
    original: list[Lump]  # the map as it was, to draw

    def playback(self) -> Playback:
        setup, mod = self.setup, self.mod
        level = Wad(setup.map, False, [Lump(*it) for it in self.lumps])
        patches = [Source(ENCOUNTER_PATCH_NAME, self.patch.encode())] if self.patch else []
        staged = replace(mod, wads=[*mod.wads, level], patches=[*mod.patches, *patches])
        return new_game(staged, self.iwad, self.rules, setup.map, setup.skill, setup.fast)

    def slim(self) -> MapGame:
        """Without the sounds, pictures and other maps."""
        mod = replace(self.mod.for_the_room(), wads=list(map(_slim, self.mod.wads)))
        return replace(self, mod=mod, iwad=_slim(self.iwad), original=[])


def _slim(wad: Wad) -> Wad:
    lumps = (Lump(it.name, it.data if it.name in _READ else b"") for it in wad.lumps)
    return Wad(wad.name, wad.is_iwad, list(lumps))


def stage(mod: DoomMod, rules: Rules, setup: EncounterSetup) -> MapGame:
    found = iwad_for(mod, setup.map, setup.iwad)
    iwad = found or stand_in(setup.map)
    notes = [] if found else [f"{NO_IWAD[0].upper()}{NO_IWAD[1:]}."]
    plain = new_game(mod, iwad, rules, setup.map, setup.skill, setup.fast)
    definitions, world = plain.definitions, plain.new_world()
    original = plain.levels.lumps(setup.map)
    edit = MapEdit(plain.levels.read(setup.map), original)
    things = edit.data.things
    kit = read_kit(definitions, world, setup)
    starts = [number for number, it in enumerate(things) if it.editor_number == 1]
    if not starts:
        raise InputError("the map has no start for player 1", edit.data.position)
    start.begin(world)
    spot = things[starts[-1]]
    if setup.at is not None:
        x, y = place.find_room(world, *setup.at)
        spot = spot._replace(x=x, y=y, degrees=place.toward_monsters(world, x, y))
        if max(abs(x - setup.at[0]), abs(y - setup.at[1])) > _NOTICEABLE:
            notes.append(f"He has no room at {setup.at[0]},{setup.at[1]}, so he starts at {x},{y}.")
    if setup.angle is not None:
        spot = spot._replace(degrees=setup.angle)
    spot = things[starts[-1]] = spot._replace(degrees=spot.degrees % 360 // 45 * 45)
    opening = add_triggers(edit, world, spot, setup.triggers)
    text, spare, fillers = "", [0] * len(world.player.ammo), None
    if not rules.eternity_pointers:
        placed = {it.editor_number for it in things}
        kinds = [n for n, it in definitions.things.items() if it.editor_number in placed]
        patch = PatchWriter(
            definitions, reach.reach_of_fight(definitions, kinds, definitions.weapons)
        )
        pile = Pile(kit, definitions, world, patch)
        things += [MapThing(spot.x, spot.y, 0, it) for it in pile.editor_numbers]
        fillers = add_fillers(patch, rules)
        text, spare = patch.text("an encounter"), pile.spare
    elif kit.health > max(_USUAL_MOST, world.player.health):
        notes.append(f"A bonus or a sphere may bring his health down to {_USUAL_MOST}.")
    world.close()
    staged = edit.lumps(), text, opening, spare, fillers, notes, original[:11]
    return MapGame(mod, iwad, plain.rules, setup, kit, spot, *staged)
