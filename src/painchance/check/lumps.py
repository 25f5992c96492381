"""The mod's lumps: the sprites that it needs, and the maps that nothing checks yet."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from painchance.files import PathLike
from painchance.formats.archives import Member, unpack
from painchance.formats.iwad import find_iwad
from painchance.formats.sprites import Sprites
from painchance.model.engine import Picture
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


def check_sprites(
    pictures: Sequence[Picture], files: Sequence[str], mod: Mod, iwad: PathLike | None
) -> tuple[list[Finding], list[str]]:
    """The findings, and what was not checked."""
    paths: list[PathLike] = [*([] if iwad is None else [find_iwad(iwad)]), *files]
    if not pictures:
        return [], []
    members = [member for path in paths for member in unpack(path)]
    sprites = Sprites(members)
    lost = [it for it in pictures if not sprites.has(it.sprite, it.subframe)]
    if any(not it.is_vital for it in lost):
        drawn = set(_drawn_otherwise(members))
        lost = [it for it in lost if it.is_vital or drawn.isdisjoint((it.sprite, _name(it)))]
    if iwad is None and not any(wad.is_iwad for wad in mod.wads):
        sentence = (
            f"Sprite lumps were not checked for {some(map(_name, lost))}, which the mod shows and "
            "does not hold: name the IWAD with --iwad."
        )
        return [], [sentence] if lost else []
    firsts = {it.sprite: it for it in reversed(lost)}.values()
    return [_missing(it, [each for each in lost if each.sprite == it.sprite]) for it in firsts], []


def _drawn_otherwise(members: list[Member]) -> Iterator[str]:
    """What GZDoom draws with no sprite lump: a frame as `_name` gives it, or a whole sprite."""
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


def _name(picture: Picture) -> str:
    is_letter = 0 <= picture.subframe < _LETTERS
    return f"{picture.sprite} {chr(ord('A') + picture.subframe) if is_letter else picture.subframe}"


def _missing(first: Picture, all_lost: list[Picture]) -> Finding:
    outcome = "ports such as Woof quit when it is drawn" if first.is_vital else "it is invisible"
    message = f"no lump holds sprite {some(map(_name, all_lost))}, for {first.shown_in}: {outcome}"
    return found("missing-sprite", first.position, message, severity=WARNING * (not first.is_vital))


def unchecked_maps(mod: Mod) -> Iterator[str]:
    pairs = (pair for wad in mod.wads for pair in pairwise(wad.lumps))
    if maps := [marker.name for marker, it in pairs if it.name in ("THINGS", "TEXTMAP")]:
        yield f"Maps were not checked, nor their things and scripts: {some(maps)}."
