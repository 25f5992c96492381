"""The sprites and sounds that a mod needs, and has no lump for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from painchance.files import PathLike
from painchance.formats.archives import Member, unpack
from painchance.formats.iwad import find_iwad
from painchance.formats.sprites import Sprites
from painchance.formats.text import path_key
from painchance.model.map_rules import Picture, Sound
from painchance.mods.decohack.build import with_resources
from painchance.mods.members import key_of
from painchance.mods.mod import Mod
from painchance.results.check import WARNING, Finding
from painchance.results.codes import found
from painchance.spelling import some

_LETTERS = 29  # from A to ]
_IN_GZDOOM = ("AFLY", "AMRK", "DOGS", "ICEC", "PIST", "RSMK", "SGRN", "SPKR", "TLGL", "UNKN")
_DEFINITIONS = ("TEXTURES", "MODELDEF", "VOXELDEF")
_COMMENT = re.compile(r"//[^\n]*")
_INCLUDE = re.compile(r'#INCLUDE[ \t]+"([^"\n]+)"')
_TEXTURE = re.compile(r'\bSPRITE\s+(?:OPTIONAL\s+)?"?([^\s"]{4})([A-\]])\w(?:([A-\]])\w)?')
_MODEL = re.compile(r'\bFRAME(?:INDEX)?\s+"?([^\s"]{4})"?\s+"?([A-\]]+)')
_VOXEL = re.compile(r"\b(\w{4})([A-Z]?)\b")


class Lumps:
    """All that the IWAD and the mod's files hold. They are opened when first asked about."""

    def __init__(self, files: Sequence[str], mod: Mod, iwad: PathLike | None) -> None:
        self._iwad = [] if iwad is None else [find_iwad(iwad)]
        self._files = files
        self.has_iwad = iwad is not None or any(wad.is_iwad for wad in mod.wads)

    @cached_property
    def _members(self) -> list[Member]:
        paths: list[PathLike] = [*self._iwad, *with_resources(self._files)]
        return [member for path in paths for member in unpack(path)]

    @cached_property
    def _sprites(self) -> Sprites:
        return Sprites(self._members)

    @cached_property
    def _drawn(self) -> set[str]:
        return set(_drawn_otherwise(self._members))

    @cached_property
    def _names(self) -> set[str]:
        """In lower case. A port also finds a file by its path, with or without the extension."""
        paths = [key_of(it) for it in self._members if it.wad is None]
        names = {it.lump_name.lower() for it in self._members}
        stems = [it.rpartition(".")[0] for it in paths]
        return {*names, *paths, *stems, *(it.rpartition("/")[2][:8] for it in stems)}

    @cached_property
    def has_stock_art(self) -> bool:
        """Whether the IWAD is a whole game, so that a stock lump that it lacks is truly missing."""
        return self.has_iwad and "dspistol" in self._names and self._sprites.has("PLAY", 0)

    def lost_pictures(self, pictures: Iterable[Picture]) -> list[Picture]:
        lost = (it for it in pictures if not self._sprites.has(it.sprite, it.subframe))
        return [
            it
            for it in lost
            if it.is_vital or self._drawn.isdisjoint((it.sprite, picture_name(it)))
        ]

    def lost_sounds(self, sounds: Iterable[Sound]) -> list[Sound]:
        def is_held(name: str) -> bool:
            key = path_key(name.replace("\\", "/"))
            return key in self._names or ("/" not in key and key[:8] in self._names)

        return [it for it in sounds if not any(map(is_held, it.lumps))]


def check_sprites(pictures: Iterable[Picture], lumps: Lumps) -> tuple[list[Finding], list[str]]:
    """The findings, and what was not checked."""
    lost = lumps.lost_pictures(pictures)
    if lost and not lumps.has_iwad:
        sentence = (
            f"Sprite lumps were not checked for {some(map(picture_name, lost))}, which the mod "
            "shows and does not hold: name the IWAD with --iwad."
        )
        return [], [sentence]
    firsts = {it.sprite: it for it in reversed(lost)}.values()
    return [_missing(it, [each for each in lost if each.sprite == it.sprite]) for it in firsts], []


def check_sounds(sounds: Iterable[Sound], lumps: Lumps) -> tuple[list[Finding], list[str]]:
    """As `check_sprites`. Without an IWAD, the sounds that Doom II has are taken to be there."""
    sounds = (it for it in sounds if not it.is_stock or lumps.has_stock_art)
    lost = lumps.lost_sounds(sounds)
    unsure = [] if lumps.has_iwad else [it for it in lost if it.lumps]
    firsts = {
        it.lumps or it.played_by: it for it in reversed(lost) if lumps.has_iwad or not it.lumps
    }
    sentence = (
        f"Sound lumps were not checked for {some(it.lumps[0] for it in unsure)}, which the mod "
        "plays and does not hold: name the IWAD with --iwad."
    )
    return list(map(_silent, firsts.values())), [sentence] if unsure else []


def _silent(sound: Sound) -> Finding:
    outcome = "vanilla quits when it is played" if sound.is_vital else "it is silent"
    lack = f"no lump holds {sound.lumps[0]}, for" if sound.lumps else "nothing gives a name to"
    message = f"{lack} {sound.played_by}: {outcome}"
    return found("missing-sound", sound.position, message, severity=WARNING * (not sound.is_vital))


def _drawn_otherwise(members: list[Member]) -> Iterator[str]:
    """What GZDoom draws with no sprite lump: a frame by its `picture_name`, or a whole sprite."""
    by_path = {it.path.lower(): it for it in members}
    waiting = [it for it in members if it.lump_name in _DEFINITIONS]
    yield from _IN_GZDOOM
    for member in (it for it in members if it.path.lower().startswith("voxels/")):
        yield " ".join(filter(None, (member.lump_name[:4], member.lump_name[4:5])))
    for member in waiting:
        text = _COMMENT.sub("", member.data.decode("latin-1")).upper()
        waiting += filter(None, (by_path.pop(it.lower(), None) for it in _INCLUDE.findall(text)))
        for sprite, letter, mirrored in _TEXTURE.findall(text):
            yield from (f"{sprite} {it}" for it in (letter, mirrored) if it)
        pattern = _VOXEL if member.lump_name == "VOXELDEF" else _MODEL
        for sprite, letters in pattern.findall(text):
            yield from [f"{sprite} {it}" for it in letters] or [sprite]


def picture_name(picture: Picture) -> str:
    is_letter = 0 <= picture.subframe < _LETTERS
    return f"{picture.sprite} {chr(ord('A') + picture.subframe) if is_letter else picture.subframe}"


def _missing(first: Picture, all_lost: list[Picture]) -> Finding:
    outcome = "ports such as Woof quit when it is drawn" if first.is_vital else "it is invisible"
    message = (
        f"no lump holds sprite {some(map(picture_name, all_lost))}, for {first.shown_in}: {outcome}"
    )
    return found("missing-sprite", first.position, message, severity=WARNING * (not first.is_vital))
