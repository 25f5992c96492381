"""The mod's lumps: the sprites that it needs, and the maps that nothing checks yet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from painchance.files import PathLike
from painchance.formats.archives import unpack
from painchance.formats.iwad import find_iwad
from painchance.formats.sprites import Sprites
from painchance.model.engine import Picture
from painchance.mods.mod import Mod
from painchance.results.check import WARNING, Finding
from painchance.results.codes import found
from painchance.spelling import some

_LETTERS = 29  # from A to ]


def check_sprites(
    pictures: Sequence[Picture], files: Sequence[str], mod: Mod, iwad: PathLike | None
) -> tuple[list[Finding], list[str]]:
    """The findings, and what was not checked."""
    paths: list[PathLike] = [*([] if iwad is None else [find_iwad(iwad)]), *files]
    if not pictures:
        return [], []
    sprites = Sprites(member for path in paths for member in unpack(path))
    lost = [it for it in pictures if not sprites.has(it.sprite, it.subframe)]
    if iwad is None and not any(wad.is_iwad for wad in mod.wads):
        sentence = (
            f"Sprite lumps were not checked for {some(map(_name, lost))}, which the mod shows and "
            "does not hold: name the IWAD with --iwad."
        )
        return [], [sentence] if lost else []
    firsts = {it.sprite: it for it in reversed(lost)}.values()
    return [_missing(it, [each for each in lost if each.sprite == it.sprite]) for it in firsts], []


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
