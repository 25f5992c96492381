"""MAPINFO and ZMAPINFO, with their includes, over those of the library."""

from __future__ import annotations

from dataclasses import replace

from painchance.diagnostics import Position
from painchance.engines.zdoom.lumps import definitions, maps
from painchance.engines.zdoom.lumps.blocks import Blocks
from painchance.engines.zdoom.lumps.files import File, Files
from painchance.engines.zdoom.lumps.scanner import LumpError
from painchance.engines.zdoom.lumps.settings import MapInfo, MapSettings
from painchance.engines.zdoom.syntax.log import Log
from painchance.spelling import closest

MAX_INCLUDE_DEPTH = 64
MAX_INCLUDES = 10_000
MAX_SKILLS = 1000
_BASE = "mapinfo/doom2.txt"
_NEW_ONLY = (
    *("gameinfo", "intermission", "doomednums", "damagetype", "spawnnums", "conversationids"),
    *("automap", "automap_overlay"),
)
_OTHERS = (
    *("include", "gamedefaults", "defaultmap", "adddefaultmap", "map", "cluster", "clusterdef"),
    *("episode", "clearepisodes", "skill", "clearskills"),
)
_HEXEN_FLAGS = {"infiniteflightpowerup", "monsterfallingdamage", "activateowndeathspecials"}


def read_mapinfo(files: Files, log: Log) -> MapInfo:
    """G_ParseMapInfo. An archive that has a ZMAPINFO has its MAPINFO passed over."""
    reader = _Reader(files, log)
    if base := files.find(_BASE, last_archive=0):
        reader.read(base, None, 0)
    newer = files.named("ZMAPINFO")
    older = [it for it in files.named("MAPINFO") if all(it.archive != z.archive for z in newer)]
    known = len(log.errors)
    for file in sorted(newer + older, key=lambda it: it.archive):
        reader.read(file, True if file in newer else None, 0)
    for word, where in reader.emptied.items() if len(log.errors) == known else ():
        cause = f"no {word} is defined after clear{word}s"
        log.error(where.file, where.line, cause, f"Define at least one {word} after it.")
    return reader.info


def _copy(settings: MapSettings) -> MapSettings:
    return replace(
        settings,
        flags=set(settings.flags),
        compat=dict(settings.compat),
        event_handlers=list(settings.event_handlers),
    )


class _Reader:
    def __init__(self, files: Files, log: Log) -> None:
        self.files = files
        self.log = log
        self.info = MapInfo()
        self.game_defaults = MapSettings()
        self.defaults = MapSettings()
        self.emptied: dict[str, Position] = {}  # the lists that were cleared, and not filled again
        self.includes = 0

    def read(self, file: File, is_new: bool | None, depth: int) -> None:
        """The rest of a file is not read after an error."""
        blocks = Blocks(self.files.as_meant(file, "MAPINFO", self.log), file.name, self.log, is_new)
        self.defaults = _copy(self.game_defaults)
        try:
            while blocks.next():
                key = blocks.word.lower()
                if key == "include":
                    self.include(blocks, file, depth)
                elif key in _NEW_ONLY:
                    self.new_block(blocks, key)
                else:
                    self.block(blocks, key)
        except LumpError as error:
            self.log.error(file.name, error.where.line, error.cause, error.fix)

    def include(self, blocks: Blocks, file: File, depth: int) -> None:
        found = self.files.included(blocks.take("a path"), file, blocks.position.line, self.log)
        self.includes += 1
        if depth >= MAX_INCLUDE_DEPTH or self.includes > MAX_INCLUDES:
            self.includes = MAX_INCLUDES
            raise blocks.error("the includes do not end", "Let no file include itself.")
        if found is not None:
            self.read(found, blocks.is_new, depth + 1)

    def block(self, blocks: Blocks, key: str) -> None:
        if key == "map":
            self.map(blocks)
        elif key == "gamedefaults":
            self.game_defaults = MapSettings()
            maps.read_map(blocks, self.game_defaults)
            self.defaults = _copy(self.game_defaults)
        elif key in ("defaultmap", "adddefaultmap"):
            self.defaults = _copy(self.game_defaults if key == "defaultmap" else self.defaults)
            maps.read_map(blocks, self.defaults)
        elif key == "clusterdef" or (key == "cluster" and blocks.is_new is not False):
            number = blocks.whole()
            self.info.hubs.discard(number)
            if "hub" in dict(blocks.properties("cluster", maps.CLUSTER)):
                self.info.hubs.add(number)
        elif key == "episode":
            blocks.take("a map")
            if blocks.accept("teaser"):
                blocks.take("a map")
            list(blocks.properties("episode", maps.EPISODE))
            self.emptied.pop(key, None)
        elif key == "skill":
            if len(self.info.skills) >= MAX_SKILLS:
                raise blocks.error(f"more than the limit of {MAX_SKILLS} skills", "Define fewer.")
            definitions.read_skill(blocks, self.info)
            self.emptied.pop(key, None)
        elif key == "clearskills":
            self.info.skills = []
            self.emptied["skill"] = blocks.position
        elif key == "clearepisodes":
            self.emptied["episode"] = blocks.position
        else:
            near = closest(key, _NEW_ONLY + _OTHERS)
            fix = f"Did you mean {near[0]}?" if near else "Look for a mistake just before it."
            raise blocks.error(f"{blocks.quoted} begins no definition of MAPINFO", fix)

    def map(self, blocks: Blocks) -> None:
        settings = _copy(self.defaults)
        number = blocks.accept_whole()
        name = blocks.take("a map") if number is None else blocks.word
        if number is not None and not blocks.is_new:  # as Hexen's own lump has them
            name, blocks.is_new = f"MAP{number:02}", False
            settings.falling_damage = "hexen"
            settings.flags |= _HEXEN_FLAGS
        settings.name, settings.position = name.upper(), blocks.position
        settings.number = MapInfo().map(name).number
        settings.title = "$" * blocks.accept("lookup") + blocks.take("the map's title")
        self.info.maps[settings.name] = settings
        maps.read_map(blocks, settings)

    def new_block(self, blocks: Blocks, key: str) -> None:
        if blocks.is_new is False:
            fix = "Write the whole lump with braces, or move this to a lump of its own."
            raise blocks.error(f"{key} needs the new syntax, and this lump is in the old", fix)
        blocks.is_new = True
        if key == "doomednums":
            definitions.read_editor_numbers(blocks, self.info)
        elif key == "damagetype":
            definitions.read_damage_type(blocks, self.info)
        elif key == "spawnnums":
            definitions.read_class_numbers(blocks, self.info.spawn_numbers)
        elif key == "conversationids":
            definitions.read_class_numbers(blocks, self.info.conversation_ids)
        else:  # the engine reads these by the tokens of its scripts
            if key == "intermission":
                blocks.take("a name")
            was_c, blocks.is_c, blocks.strings_span_lines = blocks.is_c, True, True
            if key == "gameinfo":
                definitions.read_gameinfo(blocks, self.info.game)
            else:
                blocks.expect("{")
                blocks.skip_block()
            blocks.is_c, blocks.strings_span_lines = was_c, False
