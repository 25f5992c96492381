"""UDMF's TEXTMAP. A large one has a million fields, so regular expressions take whole blocks."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping

from painchance.diagnostics import InputError, Position
from painchance.formats import layout
from painchance.formats.layout import NO_ARGS, NO_SIDE, Layout, Line, MapFormat, Sector, Thing
from painchance.formats.limits import MAX_MAP_PARTS, check_count

_GAP = r"\s*+(?:/(?:/[^\n]*+|\*.*?\*/)\s*+)*+"
_NAME = r"[a-z_]\w*+"
_VALUE = r'"(?:[^"\\]++|\\.)*+"|[-+]?\s*+[\w.]++(?:(?<=e)[-+]\d++)?'
_FLAGS = re.ASCII | re.DOTALL
_FIELD = re.compile(rf"{_GAP}({_NAME}){_GAP}={_GAP}({_VALUE}){_GAP};", _FLAGS)
_FIELDS = rf"(?:{_GAP}{_NAME}{_GAP}={_GAP}(?:{_VALUE}){_GAP};)*+"
_STATEMENT = re.compile(
    rf"{_GAP}({_NAME}){_GAP}(?:\{{({_FIELDS}){_GAP}\}}|={_GAP}({_VALUE}){_GAP};)", _FLAGS
)
_SOUND_START = re.compile(rf"{_GAP}(?:({_NAME}){_GAP}\{{{_FIELDS}{_GAP})?", _FLAGS)
_FARTHEST = 1 << 24  # no port takes a coordinate near this, and our sums stay exact below it

_ARGS = tuple(f"arg{it}" for it in range(5))
_SKILLS = {f"skill{it + 1}": 1 << it for it in range(16)}
_MODES = {"single": layout.SINGLE, "coop": layout.COOPERATIVE, "dm": layout.DEATHMATCH}
_LINE_FLAGS = {
    "blocking": layout.BLOCKING,
    "blockmonsters": layout.BLOCKS_MONSTERS,
    "twosided": layout.TWO_SIDED,
    "secret": layout.SECRET,
    "blocksound": layout.BLOCKS_SOUND,
    "dontdraw": layout.HIDDEN,
    "blocklandmonsters": layout.BLOCKS_LAND_MONSTERS,
    "blockplayers": layout.BLOCKS_PLAYERS,
    "blockeverything": layout.BLOCKS_EVERYTHING,
    "midtex3d": layout.WALKABLE_MIDDLE,
    "repeatspecial": layout.REPEATS,
    "playeruse": layout.PLAYER_ACTIVATES | layout.PLAYER_USES,
    "playeruseback": layout.PLAYER_ACTIVATES | layout.PLAYER_USES,
    "anycross": layout.PLAYER_ACTIVATES | layout.MONSTER_ACTIVATES,
    **dict.fromkeys(
        ("playercross", "playerpush", "impact", "missilecross"), layout.PLAYER_ACTIVATES
    ),
    **dict.fromkeys(
        ("monstercross", "monsteruse", "monsterpush", "monsteractivate"), layout.MONSTER_ACTIVATES
    ),
}

Fields = dict[str, str]


class _BadField(Exception):
    """Its arguments are the key, and what is wrong."""


def read_udmf(name: str, data: bytes, position: Position, scripts: bytes = b"") -> Layout:
    text = data.removeprefix(b"\xef\xbb\xbf").rstrip(b"\0\x1a").lower().decode("latin-1")
    things: list[Thing] = []
    lines: list[Line] = []
    sectors: list[Sector] = []
    sides: list[int] = []
    side_lines: list[int] = []
    vertices: list[tuple[float, float]] = []
    namespace = ""
    for kind, match, line in _statements(text, position):
        if match[3] is not None:
            namespace = match[3].strip('"') if kind == "namespace" else namespace
            continue
        fields = dict(_FIELD.findall(text, *match.span(2)))
        try:
            if kind == "sidedef":
                sides.append(_whole(fields, "sector", None))
                side_lines.append(line)
            elif kind == "vertex":
                vertices.append((_real(fields, "x", None), _real(fields, "y", None)))
            elif kind == "linedef":
                lines.append(_line(fields, line))
            elif kind == "thing":
                things.append(_thing(fields, line))
            elif kind == "sector":
                sectors.append(_sector(fields, line))
        except _BadField as error:
            key, cause = error.args
            found = (it for it in _FIELD.finditer(text, *match.span(2)) if it[1] == key)
            at = max((it.start(1) for it in found), default=match.start(1))
            where = Position(position.file, line + text.count("\n", match.start(1), at))
            raise InputError(f"this {kind}'s {key} {cause}", where) from None
    for number, (sector, line) in enumerate(zip(sides, side_lines, strict=True)):
        if not 0 <= sector < len(sectors):
            cause = f"sidedef {number} faces sector {sector}, and the map has {len(sectors)}"
            raise InputError(cause, Position(position.file, line))
    return Layout(
        name, MapFormat.UDMF, position, things, lines, sides, sectors, vertices, namespace, scripts
    )


def _statements(text: str, position: Position) -> Iterator[tuple[str, re.Match[str], int]]:
    """Each block or global field: its name, its parts and its line."""
    at, counted, line, count = 0, 0, 1, 0
    while match := _STATEMENT.match(text, at):
        start, at = match.start(1), match.end()
        line += text.count("\n", counted, start)
        counted, count = start, count + 1
        if count > MAX_MAP_PARTS:
            check_count(count, MAX_MAP_PARTS, "parts of a map", position)
        yield match[1], match, line
    sound = _SOUND_START.match(text, at)
    assert sound is not None
    if sound.end() < len(text) or sound[1]:
        rest = text[sound.end() : sound.end() + 40].partition("\n")[0].strip()
        wanted = "'key = value;' or '}'" if sound[1] else "a block such as 'thing {'"
        found = repr(rest) if rest else "the end of the text"
        where = Position(position.file, line + text.count("\n", counted, sound.end()))
        raise InputError(f"expected {wanted}, but found {found}", where)


def _real(fields: Fields, key: str, default: float | None = 0) -> float:
    text = fields.get(key)
    if text is None:
        if default is None:
            raise _BadField(key, "is missing")
        return default
    try:
        value = float(text)
    except ValueError:
        value = _unusual_number(key, text)
    if not -_FARTHEST < value < _FARTHEST:
        raise _BadField(key, f"is out of range: {text[:40]}")
    return value


def _whole(fields: Fields, key: str, default: int | None = 0) -> int:
    text = fields.get(key)
    if text is None:
        if default is None:
            raise _BadField(key, "is missing")
        return default
    if text.isdigit() and len(text) < 10 and (text[0] != "0" or text == "0"):
        return int(text)
    return int(_unusual_number(key, text))


def _unusual_number(key: str, text: str) -> float:
    """As C reads them: signed, hexadecimal and octal ones too."""
    bare = "".join(text[:40].split())
    try:
        if re.fullmatch(r"[-+]?0(?:x[\da-f]+|[0-7]+)u?l{0,2}", bare):
            return int(bare.rstrip("ul"), 16 if "x" in bare else 8)
        value = float(bare.removesuffix("f"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise _BadField(key, f"must be a number, not {text[:40]}")
    return value


def _bits(fields: Fields, bits: Mapping[str, int]) -> int:
    found = 0
    for key in fields.keys() & bits.keys():
        if fields[key] == "true":
            found |= bits[key]
    return found


def _args(fields: Fields) -> tuple[int, ...]:
    return NO_ARGS if fields.keys().isdisjoint(_ARGS) else tuple(_whole(fields, it) for it in _ARGS)


def _thing(fields: Fields, line: int) -> Thing:
    return Thing(
        _real(fields, "x", None),
        _real(fields, "y", None),
        _whole(fields, "angle"),
        _whole(fields, "type"),
        _bits(fields, _SKILLS),
        _bits(fields, _MODES),
        fields.get("ambush") == "true",
        "true" in (fields.get("friend"), fields.get("strifeally")),
        fields.get("dormant") == "true",
        _real(fields, "height"),
        _whole(fields, "id"),
        _whole(fields, "special"),
        _args(fields),
        0,
        fields,
        line,
    )


def _line(fields: Fields, line: int) -> Line:
    return Line(
        _whole(fields, "v1", None),
        _whole(fields, "v2", None),
        _bits(fields, _LINE_FLAGS),
        _whole(fields, "special"),
        max(_whole(fields, "id"), 0),
        _whole(fields, "sidefront", NO_SIDE),
        _whole(fields, "sideback", NO_SIDE),
        _args(fields),
        fields,
        line,
    )


def _sector(fields: Fields, line: int) -> Sector:
    return Sector(
        _real(fields, "heightfloor"),
        _real(fields, "heightceiling"),
        fields.get("texturefloor", "").strip('"').upper(),
        fields.get("textureceiling", "").strip('"').upper(),
        _whole(fields, "lightlevel", 160),
        _whole(fields, "special"),
        _whole(fields, "id"),
        fields,
        line,
    )
