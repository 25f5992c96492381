"""From a root file to its sections, following includes and conditions."""

from __future__ import annotations

import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from painchance.diagnostics import InputError, Notice, Position, recoverable, report
from painchance.engines.doom.formats.edf import grammar, values
from painchance.engines.doom.formats.edf.grammar import Grammar
from painchance.engines.doom.formats.edf.tokens import END, WORD, Token, Tokens
from painchance.engines.doom.formats.edf.values import Entry, Section
from painchance.formats.archives import Source
from painchance.formats.forms import form_notices
from painchance.formats.limits import MAX_PATCHES, TextBudget, check_count
from painchance.formats.text import decode_text

MAX_INCLUDE_DEPTH = 16
_GAMES = ("doom", "heretic")
# The engine's own files. Each is part of the stock content, which is always there.
_STOCK_FILES = (
    *("root", "compatibility", "sprites", "sounds", "frames", "things", "cast", "misc"),
    *("terrain", "items", "player", "fonts", "effects", "user"),
)
_CHECKS: dict[str, Callable[[Token], object]] = {
    "i": values.integer,
    "f": values.decimal,
    "b": values.truth,
}
# Whether a condition needs all of its games or any, and whether it wants them on or off.
_CONDITIONS = {
    "ifenabled": (all, True),
    "ifenabledany": (any, True),
    "ifdisabled": (all, False),
    "ifdisabledany": (any, False),
}
_FUNCTIONS = (
    *_CONDITIONS,
    *("ifgametype", "ifngametype", "endif", "enable", "disable", "setdialect", "include"),
    *("lumpinclude", "include_prev", "stdinclude", "userinclude", "includeifenabled"),
    *("bexinclude", "bexoverride"),
)
_OPENERS = (*grammar.SECTIONS, *grammar.PASSED_OVER, *_FUNCTIONS)


class Files(Protocol):
    """The files among which an include is looked for."""

    @property
    def lumps(self) -> dict[str, Source]: ...

    def find(self, path: str, beside: str = "") -> tuple[str, Source] | None: ...


@dataclass(slots=True)
class Document:
    """Everything that a mod's EDF says."""

    heretic: bool  # whether Heretic's definitions are enabled
    stock_has_heretic: bool | None = None  # as it was when the stock was included, if it was
    sections: list[Section] = field(default_factory=list)
    settings: Section = field(default_factory=lambda: Section("", Position("")))
    patches: list[Source] = field(default_factory=list)  # DeHackEd that it asks for
    notices: list[Notice] = field(default_factory=list)
    seen: set[bytes] = field(default_factory=set)  # the engine reads no text twice
    budget: TextBudget = field(default_factory=TextBudget)

    def all(self, kind: str) -> list[Section]:
        return [section for section in self.sections if section.kind == kind]

    def titled(self, kind: str) -> dict[str, Section]:
        """By name. A later section takes the place of an earlier one of its name."""
        return {section.title.lower(): section for section in self.all(kind)}


def parse(document: Document, files: Files, source: Source, path: str) -> None:
    """Add a root file, whose key among `files` is `path`."""
    _Parser(document, files).read(source, path, alfheim=False)


class _Parser:
    def __init__(self, document: Document, files: Files) -> None:
        self._document = document
        self._files = files
        self._open: list[str] = []

    def read(self, source: Source, path: str, alfheim: bool) -> None:
        if source.data in self._document.seen:
            return
        self._document.seen.add(source.data)
        self._open.append(source.name)
        self._document.budget.charge(len(source.data), source.name)
        text = decode_text(source.data, source.name)
        self._document.notices += form_notices("EDF", text, source.name)
        tokens = Tokens(source.name, text.text, alfheim)
        while _goes_on(tokens):
            with recoverable(partial(_skip_section, tokens, tokens.peek())):
                word = tokens.need(WORD, "a section such as 'thingtype'")
                key = word.text.lower()
                if key in grammar.SECTIONS:
                    self._document.sections.append(_section(tokens, word, grammar.SECTIONS[key]))
                elif key in grammar.PASSED_OVER:
                    self._document.sections.append(_pass_over(tokens, word))
                elif key in grammar.TOP_LEVEL_KEYS:
                    _entry(tokens, word, grammar.TOP_LEVEL_KEYS[key], self._document.settings)
                elif key in _FUNCTIONS:
                    self._call(tokens, word, path)
                else:
                    raise InputError(
                        values.unknown("EDF section", word.text, _OPENERS), word.position
                    )
        self._open.pop()

    def _call(self, tokens: Tokens, word: Token, path: str) -> None:
        name, document = word.text.lower(), self._document
        tokens.need("(", f"'(' after {word}")
        given = _arguments(tokens)
        least = {"endif": 0, "include_prev": 0, "bexoverride": 0, "includeifenabled": 2}
        if len(given) < least.get(name, 1):
            raise InputError(f"{word.text} lacks an argument", word.position)
        holds = True
        if name in _CONDITIONS:
            combine, wanted = _CONDITIONS[name]
            holds = combine([self._is_enabled(game) == wanted for game in given])
        elif name in ("ifgametype", "ifngametype"):
            holds = any(game.text.lower() == "doom" for game in given) == (name == "ifgametype")
        elif name in ("enable", "disable"):
            if _game(given[0]) == "heretic":
                document.heretic = name == "enable"
        elif name == "setdialect":
            if given[0].text.lower() not in ("delta", "alfheim"):
                cause = f"the dialects are DELTA and ALFHEIM, not {given[0]}"
                raise InputError(cause, word.position)
            tokens.alfheim = given[0].text.lower() == "alfheim"
        elif name == "stdinclude":
            self._include_stock(given[0])
        elif name == "bexinclude":
            document.patches.append(self._find(given[0], path)[1])
            check_count(len(document.patches), MAX_PATCHES, "patches", word.position)
        elif name in ("include", "lumpinclude"):
            self._include(given[0], path, tokens.alfheim)
        elif name == "includeifenabled" and any(map(self._is_enabled, given[1:])):
            self._include(given[0], path, tokens.alfheim)
        if not holds:
            _skip_to_endif(tokens, word)

    def _is_enabled(self, game: Token) -> bool:
        return _game(game) == "doom" or self._document.heretic

    def _include_stock(self, name: Token) -> None:
        folder, _, file = name.text.lower().replace("\\", "/").rpartition("/")
        if folder not in ("", *_GAMES) or file.removesuffix(".edf") not in _STOCK_FILES:
            cause = f"cannot include {name}: Eternity has no such file; the usual one is 'root.edf'"
            raise InputError(cause, name.position)
        if self._document.stock_has_heretic is None:
            self._document.stock_has_heretic = self._document.heretic
        if folder == "heretic":
            self._document.stock_has_heretic = True

    def _find(self, name: Token, beside: str) -> tuple[str, Source]:
        path = name.text.replace("\\", "/")
        if path.startswith("/"):  # within an archive, from its top
            path, beside = path[1:], ""
        found = self._files.find(path, beside)
        if found is not None:
            return found
        if name.text.upper() in self._files.lumps:
            return "", self._files.lumps[name.text.upper()]
        whole = posixpath.normpath(posixpath.join(posixpath.dirname(beside), path))
        outside = name.text[:1] in ("/", "\\") or path[1:2] == ":" or whole.split("/")[0] == ".."
        cause = "it is outside the mod's folder" if outside else "no such file in the mod's folder"
        raise InputError(f"cannot include {name.text[:200]!r}: {cause}", name.position)

    def _include(self, name: Token, beside: str, alfheim: bool) -> None:
        path, source = self._find(name, beside)
        if source.name in self._open:
            cycle = " includes ".join([*self._open[self._open.index(source.name) :], source.name])
            raise InputError(f"cannot include {name}: it makes a cycle ({cycle})", name.position)
        if len(self._open) > MAX_INCLUDE_DEPTH:
            cause = f"includes are nested more than {MAX_INCLUDE_DEPTH} deep"
            raise InputError(f"cannot include {name}: {cause}", name.position)
        self.read(source, path, alfheim)


def _goes_on(tokens: Tokens) -> bool:
    tokens.skip_until(lambda _: True)
    return tokens.peek().kind != END


def _skip_section(tokens: Tokens, word: Token) -> None:
    tokens.skip_until(lambda it: it.kind == WORD and it.position.line > word.position.line)


def _game(name: Token) -> str:
    if name.text.lower() not in _GAMES:
        raise InputError(f"only DOOM and HERETIC can be enabled, not {name}", name.position)
    return name.text.lower()


def _skip_to_endif(tokens: Tokens, condition: Token) -> None:
    """Conditions do not nest: the first `endif` ends them all."""
    while tokens.peek().text.lower() != "endif":
        if tokens.take().kind == END:
            raise InputError(f"this {condition.text} has no endif()", condition.position)


def _arguments(tokens: Tokens) -> list[Token]:
    """Up to and including the closing bracket."""
    given = []
    while not tokens.skip(")"):
        given.append(tokens.need(WORD, "an argument or ')'"))
        if tokens.peek().kind != ")":
            tokens.need(",", "',' or ')'")
    return given


def _never_closed(word: Token) -> InputError:
    return InputError(f"this {word.text} is never closed by '}}'", word.position)


def _pass_over(tokens: Tokens, word: Token) -> Section:
    """Keep each of its words as a key, with the word after it for a value."""
    section = Section(word.text.lower(), word.position)
    if tokens.peek().kind == WORD:
        section.title = tokens.take().text
    if tokens.skip(":"):
        _tuple(tokens, "sss")
    tokens.need("{", f"'{{' after {word}")
    depth, before = 1, word
    while depth:
        token = tokens.take()
        depth += {"{": 1, "}": -1}.get(token.kind, 0)
        if token.kind == END:
            raise _never_closed(word)
        if token.kind == WORD:
            section.entries[before.text.lower()] = [Entry(before, [token])]
            before = token
    return section


def _section(tokens: Tokens, word: Token, rules: Grammar) -> Section:
    section = Section(word.text.lower(), word.position)
    if rules.titled:
        section.title = tokens.need(WORD, f"a name after {word}").text
    if rules.title_values and tokens.skip(":"):
        section.title_values = _tuple(tokens, rules.title_values)
    if not tokens.alfheim and (section.title.endswith(":") or tokens.peek().text[:1] == ":"):
        raise InputError('a colon here needs setdialect("ALFHEIM") first', word.position)
    tokens.need("{", f"'{{' to begin the {section.kind}")
    while _goes_on(tokens):
        if tokens.skip("}"):
            return section
        key = tokens.peek()
        form = rules.keys.get(_plain(key))
        if form is None and _plain(key) in grammar.SECTIONS:
            cause = f"expected '}}' to close the {word.text} of line {word.position.line}"
            report(InputError(cause, key.position))
            return section
        with recoverable(partial(_skip_field, tokens, key)):
            tokens.need(WORD, f"a field of the {section.kind} or '}}'")
            if form is None:
                cause = values.unknown(f"{section.kind} field", key.text, rules.keys)
                raise InputError(cause, key.position)
            _entry(tokens, key, form, section)
    report(_never_closed(word))
    return section


def _skip_field(tokens: Tokens, key: Token) -> None:
    """To the next line, and past any block that belongs to the field."""

    def resumes(token: Token) -> bool:
        is_block = token.kind == "{" or "\n" in token.text
        return token.kind == "}" or (token.position.line > key.position.line and not is_block)

    tokens.skip_until(resumes)


def _plain(key: Token) -> str:
    return key.text.lower()[key.text[:1] in ("+", "-") :]


def _entry(tokens: Tokens, key: Token, form: str | Grammar, section: Section) -> None:
    """The key is entered only once its value has been read, since `check` reads on past a fault."""
    name = _plain(key)
    if isinstance(form, Grammar):
        entry = Entry(key, [], _section(tokens, key, form))
    elif form == "!":
        entry = Entry(key, [])
    elif form == "l":
        appends = tokens.skip("+=")
        if not appends:
            tokens.skip("=", ":")
        listed = section.values(name) if appends else []  # only a key's last entry counts
        listed += _list(tokens, key)
        entry = Entry(key, listed)
    else:
        tokens.skip("=", ":")
        entry = Entry(key, _tuple(tokens, form.strip("()"), f"a value for {key}"))
    section.entries.setdefault(name, []).append(entry)
    if form == "a" and tokens.skip("(") and (given := _arguments(tokens)):
        section.entries.setdefault("args", []).append(Entry(key, given))


def _tuple(tokens: Tokens, forms: str, what: str = "a value") -> list[Token]:
    found = []
    for form in forms:
        found.append(tokens.need(WORD, what))
        if form in _CHECKS:
            _CHECKS[form](found[-1])
        if len(forms) == 1 or not tokens.skip(","):
            break
    return found


def _list(tokens: Tokens, key: Token) -> list[Token]:
    found = []
    braced = tokens.skip("{")
    while not (braced and tokens.skip("}")):
        found.append(tokens.need(WORD, f"a value for {key}"))
        if not tokens.skip(","):
            if braced:
                tokens.need("}", "',' or '}'")
            break
    return found
