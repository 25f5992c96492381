"""The sections `frame`, `framedelta` and `frameblock`."""

from __future__ import annotations

from painchance.diagnostics import InputError, recoverable
from painchance.engines.doom import defs
from painchance.engines.doom.eternity_defs import FLAG_BITS, MOST_ARGUMENTS, EdfFrame
from painchance.engines.doom.formats.edf import states, values
from painchance.engines.doom.formats.edf.context import Context, named_by_delta
from painchance.engines.doom.formats.edf.tokens import Token
from painchance.engines.doom.formats.edf.values import Section

# The fields of a `cmp` string, in order. Up to five arguments may follow them.
_COMPRESSED = (
    *("sprite", "spriteframe", "fullbright", "tics", "action", "nextframe", "particle_event"),
    *("misc1", "misc2"),
)
_STEPS = {"@next": 1, "@prev": -1, "@this": 0}
_FLAG_PREFIXES = {"flags": 0, "flags2": 1, "flags3": 2, "flags4": 3}


def read_frames(context: Context) -> None:
    for name, section in context.document.titled("frame").items():
        frame = context.game.edit_frame(context.frames[name])
        frame.position, frame.decorate = section.position, section.is_on("decorate")
        keys = ["misc1", "misc2"]
        if not frame.decorate:
            frame.sprite, frame.subframe = defs.INVISIBLE_SPRITE, 0
            frame.tics, frame.next, frame.flags = 1, 0, 0
            frame.pointers, frame.slots, frame.args = [], {}, ()
            if compressed := section.get("cmp"):
                with recoverable():
                    _read_compressed(context, frame, compressed)
                keys += ["args", "skill5fast"]
            else:
                keys = list(section.entries)
        _read_fields(context, frame, section, keys)
    for section in context.document.all("frameblock"):
        with recoverable():
            first, text = section.get("firststate"), section.get("states")
            if first is None or text is None:
                raise InputError("a frameblock needs both firststate and states", section.position)
            states.read(context, text, first, "", context.frames.get)


def read_frame_deltas(context: Context) -> None:
    for section in context.document.all("framedelta"):
        with recoverable():
            frame = context.game.edit_frame(context.frame(named_by_delta(section)))
            frame.position = section.position
            _read_fields(context, frame, section, list(section.entries))


def _read_fields(context: Context, frame: EdfFrame, section: Section, keys: list[str]) -> None:
    for key in _COMPRESSED:
        if key in keys and (value := section.get(key)):
            with recoverable():
                _set(context, frame, key, value)
    if "args" in keys and "args" in section:
        _set_arguments(frame, section.values("args"))
    if "skill5fast" in keys and "skill5fast" in section:
        frame.flags = defs.SKILL5FAST if section.is_on("skill5fast") else 0
        frame.origins["flags"] = section.every("skill5fast")[-1].key.position


def _set(context: Context, frame: EdfFrame, key: str, value: Token) -> None:
    field = key
    if key == "sprite":
        frame.sprite = context.sprite(value.text)
    elif key == "spriteframe":
        is_letter = len(value.text) == 1 and "A" <= value.text <= "]"
        if len(value.text) == 1 and "a" <= value.text <= "z":
            cause = f"Eternity refuses a frame letter in lower case: write {value.text.upper()}"
            raise InputError(cause, value.position)
        field = "subframe"
        frame.subframe = ord(value.text) - ord("A") if is_letter else values.integer(value)
    elif key == "fullbright":
        field = "subframe"
        frame.subframe |= defs.BRIGHT if values.truth(value) else 0
    elif key == "tics":
        frame.tics = values.integer(value)
    elif key == "action":
        frame.pointers.append(context.pointer(value))
    elif key == "nextframe":
        field = "next"
        frame.next = _next_frame(context, frame, value)
    elif key in ("misc1", "misc2"):
        frame.slots[key] = _misc(context, value)
    frame.origins[field] = value.position


def _set_arguments(frame: EdfFrame, given: list[Token]) -> None:
    """A prefix such as `thing:` is dropped unread."""
    given = given[:MOST_ARGUMENTS]
    frame.args = tuple(value.text.split(":", 1)[-1] for value in given)
    frame.origins.update((f"arg{place}", it.position) for place, it in enumerate(given, 1))


def _next_frame(context: Context, frame: EdfFrame, value: Token) -> int:
    name = value.text.lower()
    if name == "@null":
        return 0
    if name in _STEPS:
        return context.after(frame.number, _STEPS[name], value.position)
    number = values.to_integer(name)
    if name in context.frames or number is None:
        return context.frame(value)
    if number >= 0 and number not in context.game.frames:
        raise InputError(f"there is no frame {number}", value.position)
    return max(number, 0)


def _misc(context: Context, value: Token) -> int:
    """A number, or the number of whatever is named."""
    if values.is_decimal(value.text) or values.to_integer(value.text) is not None:
        return values.integer_or_fixed(value)
    prefix, _, name = value.text.lower().rpartition(":")
    if prefix in _FLAG_PREFIXES:
        named = value._replace(text=name)
        return values.wrap(
            context.flags(named, FLAG_BITS[_FLAG_PREFIXES[prefix]], f"{prefix} flag")
        )
    tables = context.numbers_by_prefix
    searched = [table for kind, table in tables.items() if prefix in ("", kind)]
    for table in searched:
        if name in table:
            return table[name]
    known = (key for table in searched for key in table)
    what = prefix if prefix in tables else "thing, frame or sound"
    context.unknown(what, value._replace(text=name), known, "it is read as 0")
    return 0


def _read_compressed(context: Context, frame: EdfFrame, text: Token) -> None:
    pieces, arguments = _split(context, text)
    given = [None if piece[:1] == "*" else text._replace(text=piece) for piece in pieces]
    for key, value in zip(_COMPRESSED, given, strict=False):
        if value is None:
            continue
        if key == "fullbright":
            value = value._replace(text=str(value.text[:1] in ("t", "T")))
        elif key == "tics":
            value = value._replace(text=str(values.to_integer(value.text, whole=False) or 0))
        with recoverable():
            _set(context, frame, key, value if value.text else value._replace(text="0"))
    if arguments is None:
        arguments = pieces[len(_COMPRESSED) :][:5]
    # A star holds no place among the arguments: those after it move up.
    _set_arguments(frame, [text._replace(text=it) for it in arguments if it[:1] != "*"])


def _split(context: Context, text: Token) -> tuple[list[str], list[str] | None]:
    """A `cmp` string's fields, and the arguments in brackets after its action, if it has any."""
    pieces: list[str] = []
    arguments: list[str] | None = None
    into, piece, quote = pieces, "", ""
    closed = unfinished = False
    for character in text.text:
        unfinished = True
        if quote:
            quote, piece = ("", piece) if character == quote else (quote, piece + character)
        elif character in "\"'":
            quote = character
        elif character == "(" and into is pieces and len(pieces) == _COMPRESSED.index("action"):
            pieces.append(piece)
            into = arguments = []
            piece = ""
        elif character == ")" and into is arguments:
            closed = True
        elif character in "|,":
            into.append(piece)
            into, piece, unfinished = pieces if closed else into, "", False
        elif character not in " \t":
            if closed and into is arguments and ")" + character in text.text:
                message = f"{character!r} follows the ')', so what is left is part of an argument"
                context.notice("cmp-runs-on", message + ": was '|' meant?", text.position)
            piece += character
    if unfinished:
        into.append(piece)
    if arguments is not None and not closed:
        raise InputError("this cmp has a '(' with no ')'", text.position)
    return pieces, arguments
