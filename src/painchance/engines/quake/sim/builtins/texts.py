"""Builtins for strings, messages and console variables."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from painchance.engines.quake.progs import printable_text
from painchance.engines.quake.sim.builtins import kinds
from painchance.engines.quake.vm.cvars import number_in
from painchance.engines.quake.vm.opcodes import ARGUMENTS, FIRST, RESULT, SECOND, THIRD
from painchance.engines.quake.vm.state import PLAYER, State
from painchance.engines.quake.vm.words import Stop, whole

if TYPE_CHECKING:
    from painchance.engines.quake.sim.server import Server

MOST_CVARS: Final = 4096
_TOKEN: Final = re.compile(r'"([^"]*)"?|([^\s"]+)')


def call(server: Server, state: State, kind: i64, count: i64) -> None:
    g = state.globals
    state.fuel -= 10
    if kind == kinds.ECHO:
        g[RESULT] = g[FIRST]
    elif kind <= kinds.PRINT_CENTRED:
        if server.heard is not None:
            text = _joined(server, state, 0 if kind == kinds.PRINT else 1, count)
            text = printable_text(" ".join(text.split()))
            server.heard.append(
                ("center" if kind == kinds.PRINT_CENTRED else "normal", PLAYER, text)
            )
    elif kind == kinds.ERROR or kind == kinds.OBJECT_ERROR:
        message = printable_text(" ".join(_joined(server, state, 0, count).split()))
        code = "mod-error" if kind == kinds.ERROR else "object-error"
        raise Stop(code, f'the mod stops with its own error: "{message}"')
    elif kind == kinds.SET_CVAR or kind == kinds.REGISTER_CVAR:
        _set_cvar(state, _text(server, state, 0), _text(server, state, 1), kind == kinds.SET_CVAR)
    elif kind == kinds.KEEP:
        g[RESULT] = server.strings.keep(state, _joined(server, state, 0, count))
    elif kind == kinds.TEXT_VECTOR:
        state.fuel -= 200
        parts = [*_text(server, state, 0).replace("'", " ").split(), "", "", ""]
        state.set_vector(RESULT, number_in(parts[0]), number_in(parts[1]), number_in(parts[2]))
    elif kind in (kinds.TEXT_NUMBER, kinds.TEXT_LENGTH, kinds.FIND_TEXT, kinds.LETTER_CODE):
        g[RESULT] = _number_of(server, state, kind, count)
    elif kind == kinds.COMPARE or kind == kinds.COMPARE_ANY_CASE:
        one, other = _text(server, state, 0), _text(server, state, 1)
        if count > 2 and whole(g[THIRD]) >= 0:
            one, other = one[: whole(g[THIRD])], other[: whole(g[THIRD])]
        if kind == kinds.COMPARE_ANY_CASE:
            one, other = one.lower(), other.lower()
        g[RESULT] = 0.0 if one == other else -1.0 if one < other else 1.0
    elif kind == kinds.TOKENIZE:
        state.fuel -= 500
        state.tokens = [quoted or bare for quoted, bare in _TOKEN.findall(_text(server, state, 0))]
        g[RESULT] = float(len(state.tokens))
    else:
        g[RESULT] = server.strings.passing(state, _text_of(server, state, kind, count))


def _text(server: Server, state: State, place: i64) -> str:
    return server.strings.text(state, state.globals[ARGUMENTS + 3 * place])


def _joined(server: Server, state: State, first: i64, count: i64) -> str:
    return "".join([_text(server, state, place) for place in range(first, count)])


def _set_cvar(state: State, name: str, text: str, replaces: bool) -> None:
    texts = state.cvars.texts
    is_new = name not in texts
    if is_new and len(texts) >= MOST_CVARS:
        raise Stop("too-many-names", f"it sets more than {MOST_CVARS} cvars")
    if is_new or (replaces and texts[name] != text):
        state.fuel -= 100 + 4 * len(texts)
        state.cvars = state.cvars.with_one(name, text)
    state.globals[RESULT] = 1.0 if is_new else 0.0


def _number_of(server: Server, state: State, kind: i64, count: i64) -> float:
    text = _text(server, state, 0)
    if kind == kinds.TEXT_NUMBER:
        state.fuel -= 100
        return number_in(text)
    if kind == kinds.TEXT_LENGTH:
        return float(len(text))
    if kind == kinds.FIND_TEXT:
        start = max(int(whole(state.globals[THIRD])), 0) if count > 2 else 0
        return float(text.find(_text(server, state, 1), start))
    place = int(whole(state.globals[SECOND])) if count > 1 else 0
    return float(ord(text[place])) if -len(text) <= place < len(text) else 0.0


def _text_of(server: Server, state: State, kind: i64, count: i64) -> str:
    g = state.globals
    x = g[FIRST]
    if kind == kinds.NUMBER_TEXT:
        return str(whole(x)) if x == float(whole(x)) else format(x, "5.1f")
    if kind == kinds.VECTOR_TEXT:
        return "'" + " ".join([format(g[FIRST + axis], "5.1f") for axis in range(3)]) + "'"
    if kind == kinds.ENTITY_TEXT:
        return f"entity {state.entity(x)}"
    if kind == kinds.CODES_TEXT:
        codes = [whole(g[ARGUMENTS + 3 * place]) & 0xFF for place in range(count)]
        return "".join([chr(code) for code in codes]).partition("\0")[0]
    if kind == kinds.TOKEN:
        index = int(whole(x))
        return state.tokens[index] if -len(state.tokens) <= index < len(state.tokens) else ""
    if kind == kinds.CVAR_TEXT:
        return state.cvars.texts.get(_text(server, state, 0), "")
    if kind == kinds.SUBSTRING:  # below 0, both numbers count from the end
        rest, length = _text(server, state, 0)[int(whole(g[SECOND])) :], int(whole(g[THIRD]))
        return rest[: length if length >= 0 else max(len(rest) + length + 1, 0)]
    text = _joined(server, state, 0, count)
    return text.lower() if kind == kinds.LOWER else text.upper() if kind == kinds.UPPER else text
