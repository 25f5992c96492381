"""EMAPINFO, in which a mod tells Eternity about its maps."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from painchance.diagnostics import InputError, Position
from painchance.formats.text import decode_text
from painchance.formats.wad import Lump

# Each boss special, and the flag of the things whose deaths set it off.
_BOSS_FLAGS = {"MAP07_1": "MAP07BOSS1", "MAP07_2": "MAP07BOSS2"} | {
    name: f"{name}BOSS" for name in ("E1M8", "E2M8", "E3M8", "E4M6", "E4M8", "E5M8")
}
# The keys that bear on play, but that are not simulated. The others name music, skies and the like.
_UNMODELLED = (
    *("nextlevel", "nextsecret", "endofgame", "killfinale", "killstats", "finale-secret"),
    *("finale-normal", "finale-early", "intertext", "intertext-secret", "gravity", "aircontrol"),
    *("airfriction", "extradata", "acsscript", "levelscript", "levelaction"),
    *("levelaction-bossdeath", "lightning", "leveltype"),
)
_WHOLE = re.compile(r"-?[0-9]{1,9}")
_LINE = re.compile(r"\[\s*+([^\]\s]*+)\s*+\]|([^\s=]+)\s*=?\s*(.*)")


class LevelAction(NamedTuple):
    """A special that runs when the last thing of a type dies."""

    thing: str
    special: str  # by its name
    args: tuple[int, ...]
    needs_boss_death: bool
    position: Position


@dataclass(slots=True)
class MapInfo:
    boss_flags: list[str] | None = None
    unmodelled: dict[str, Position] = field(default_factory=dict)
    actions: list[LevelAction] = field(default_factory=list)


def read_emapinfo(lumps: Iterable[Lump]) -> dict[str, MapInfo]:
    """By map name. A later section for a map replaces an earlier one."""
    maps: dict[str, MapInfo] = {}
    for lump in lumps:
        name = str(lump.position)
        info = None
        for number, line in enumerate(decode_text(lump.data, name).text.split("\n"), 1):
            found = _LINE.match(re.split(r"//|[#;]", line, maxsplit=1)[0].strip())
            if found is None:
                continue
            key = (found[2] or "").lower()
            if found[1] is not None:
                info = maps[found[1].upper()] = MapInfo()
            elif info is None or key.startswith("["):
                raise InputError("expected a map's name, as in [MAP01]", Position(name, number))
            elif key == "boss-specials":
                named = re.findall(r"\w+", found[3].upper())
                info.boss_flags = [_BOSS_FLAGS[it] for it in named if it in _BOSS_FLAGS]
            elif key in _UNMODELLED:
                info.unmodelled[key] = Position(name, number)
                words = re.findall(r"[^\s,]+", found[3])
                if key.startswith("levelaction") and len(words) > 1:
                    args = tuple(int(it) if _WHOLE.fullmatch(it) else 0 for it in words[2:7])
                    action = words[0], words[1], args, key != "levelaction", info.unmodelled[key]
                    info.actions.append(LevelAction(*action))
    return maps
