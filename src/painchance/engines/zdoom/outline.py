"""The members of a mod's ZScript classes as they are written, for `show` and `diff`.

It needs no library, and goes by brackets alone, so it also reads what does not compile.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from painchance.diagnostics import Position
from painchance.engines.zdoom.lumps.files import Files, beside
from painchance.engines.zdoom.lumps.read import read_lumps
from painchance.engines.zdoom.syntax.log import Log
from painchance.engines.zdoom.verdict import as_text
from painchance.mods.mod import Mod
from painchance.results.balance import CODE, Edit
from painchance.results.show import Override

_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|\#(?:end)?region[^\n]*"""
    r"""|("(?:\\"|[^"])*+"?|'[^'\n]*'|\w+|[-+*/%&|^<>=!~.:]+?(?=/[/*]|[^-+*/%&|^<>=!~.:]|\Z)|\S)""",
    re.DOTALL | re.ASCII,
)
_QUALIFIERS = ("deprecated", "version", "action", "unsafe", "sealed")  # that take parentheses
_GLOBAL = "globals"
_MOST_ANCESTORS = 1000


class Token(NamedTuple):
    text: str
    start: int

    @property
    def key(self) -> str:
        return self.text if self.text[0] in "\"'" else self.text.lower()


class Member(NamedTuple):
    name: str  # of a function; empty for anything else
    tokens: list[Token]
    file: str
    text: str  # the whole file's

    @property
    def keys(self) -> list[str]:
        return [it.key for it in self.tokens]

    def source(self) -> str:
        start, last = self.tokens[0].start, self.tokens[-1]
        margin = re.sub(r"\S", " ", self.text[self.text.rfind("\n", 0, start) + 1 : start])
        written = margin + self.text[start : last.start + len(last.text)].replace("\r", "")
        return as_text(textwrap.dedent(written.expandtabs(4)))


class Outline:
    def __init__(self, mod: Mod) -> None:
        self.members: dict[str, list[Member]] = {}  # by key, with those of extensions
        self.names = {_GLOBAL: _GLOBAL}
        self.parents: dict[str, str] = {}
        files = Files({}, mod.mounted)
        waiting = files.roots("ZScript")
        named = {it.name for it in waiting}
        for file in waiting:
            for path in self._read(files.text(file), file.name):
                found = files.find(beside(file, path))
                if found and found.name not in named:
                    named.add(found.name)
                    waiting.append(found)

    def _read(self, text: str, file: str) -> Iterator[str]:
        """Gives the paths that it includes."""
        tokens = [Token(it[1], it.start()) for it in _TOKEN.finditer(text) if it[1]]
        owner = _GLOBAL
        for run in _runs(tokens):
            keys = [it.key for it in run[:3]]
            if keys[:2] == ["#", "include"]:
                yield run[-1].text.strip('"')
                continue
            head = next((at for at, it in enumerate(keys[:2]) if it in ("class", "struct")), None)
            if head is None or owner != _GLOBAL or len(run) < head + 3:
                self._add(owner, run, file, text)
                continue
            key = run[head + 1].key
            self.names.setdefault(key, run[head + 1].text)
            if run[head + 2].text == ":" and len(run) > head + 3:
                self.parents[key] = run[head + 3].key
            opening = next((at for at, it in enumerate(run) if it.text == "{"), None)
            if opening is None:  # after a `;` the class fills the file
                owner = key
            for each in () if opening is None else _runs(run[opening + 1 : -1]):
                self._add(key, each, file, text)

    def _add(self, owner: str, run: list[Token], file: str, text: str) -> None:
        is_directive = run[-1].text[0] == '"'
        if run[0].key not in ("default", "states", ";") and not is_directive:
            self.members.setdefault(owner, []).append(Member(_name(run), run, file, text))

    def overrides(self, name: str) -> tuple[Override, ...]:
        """Those in force: its own, its mixins', and those of its ancestors in the mod."""
        found: dict[str, Override] = {}
        key = name.lower()
        for _ in range(_MOST_ANCESTORS):
            own = self.members.get(key, [])
            mixins = (it.keys[1] for it in own if it.keys[0] == "mixin" and len(it.tokens) > 1)
            for it in own + [each for mixin in mixins for each in self.members.get(mixin, [])]:
                if it.name and "override" in it.keys and it.name.lower() not in found:
                    where = Position(it.file, it.text.count("\n", 0, it.tokens[0].start) + 1)
                    found[it.name.lower()] = Override(it.name, self.names[key], it.source(), where)
            if key not in self.parents:
                break
            key = self.parents[key]
        return tuple(found.values())

    def code(self) -> dict[tuple[str, str], list[Member]]:
        """By the keys of the class and the function."""
        found: dict[tuple[str, str], list[Member]] = {}
        for owner, members in self.members.items():
            for it in members:
                found.setdefault((owner, it.name.lower()), []).append(it)
        return found


def _runs(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each ends at a `;` or a `}` that is in no braces, or at the string of a directive."""
    depth = start = 0
    for at, it in enumerate(tokens):
        depth += (it.text == "{") - (it.text == "}")
        is_directive = it.text[0] == '"' and at and tokens[at - 1].key in ("include", "version")
        if depth <= 0 and (it.text in (";", "}") or is_directive):
            yield tokens[start : at + 1]
            depth, start = 0, at + 1
    if start < len(tokens):
        yield tokens[start:]


def _name(run: list[Token]) -> str:
    for before, it in pairwise(run):
        if it.text in ("{", "=") or before.key == "struct":
            break
        if it.text == "(" and before.key not in _QUALIFIERS:
            return before.text
    return ""


def code_edits(old: Mod, new: Mod) -> Iterator[Edit]:
    """Comments, spacing and the case of names make no difference."""
    outlines = Outline(old), Outline(new)
    was, now = (it.code() for it in outlines)
    names = outlines[0].names | outlines[1].names
    has_functions = any(name for _, name in (*was, *now))  # or else the fights see it all
    for key, members in (was | now).items() if has_functions else ():
        sides = was.get(key, []), now.get(key, [])
        keys = [{tuple(it.keys) for it in side} for side in sides]
        if keys[0] != keys[1]:
            shared = keys[0] & keys[1]
            texts = [[_line(it) for it in side if tuple(it.keys) not in shared] for side in sides]
            what = f"function {members[0].name}" if key[1] else "declarations"
            yield Edit(CODE, names[key[0]], what, " ".join(texts[0]), " ".join(texts[1]))
    before, after = _settings(old), _settings(new)
    for key in before | after:
        if before.get(key) != after.get(key):
            yield Edit(CODE, *key, before.get(key, ""), after.get(key, ""))


def _line(member: Member) -> str:
    """Without comments, and with one space wherever it has any."""
    ends = [it.start + len(it.text) for it in member.tokens]
    pairs = zip(member.tokens, [member.tokens[0].start, *ends], strict=False)
    return as_text("".join(" " * (it.start > end) + it.text for it, end in pairs))


def _settings(mod: Mod) -> dict[tuple[str, str], str]:
    lumps = read_lumps(Files({}, mod.mounted), Log())
    info = lumps.mapinfo
    found = {("CVARINFO", it.name): str(it.default) for it in lumps.cvars.values() if it.position}
    for skill in info.skills:
        for name in (it for it in skill.__slots__ if it not in ("name", "title")):
            found["MAPINFO", f"skill {skill.name} {name}"] = str(getattr(skill, name))
    found["MAPINFO", "event handlers"] = ", ".join(it.name for it in info.game.event_handlers)
    found["MAPINFO", "player classes"] = ", ".join(it.name for it in info.game.player_classes)
    found["KEYCONF", "player classes"] = ", ".join(it.name for it in lumps.keyconf.player_classes)
    return found
