"""The part of a ZScript or DECORATE mod that a duel can reach, as a digest.

Only the body of an actor's class can be out of reach. It is within reach once any text that is
within reach has its name, or the name of a class that it replaces or that inherits from it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from hashlib import blake2b
from itertools import accumulate, pairwise
from typing import NamedTuple

from painchance.engines.doom import stock
from painchance.engines.doom.names import is_monster
from painchance.engines.zdoom.lumps.files import File, beside
from painchance.engines.zdoom.names import Names
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.model.graph import reachable
from painchance.model.reach import Key, Reach, Tangled
from painchance.model.setup import DuelSetup
from painchance.mods.members import Listed
from painchance.runner import fingerprint

_WORD = re.compile(r"\w+")
_INCLUDE = re.compile(r'#\s*include\s*(?:"([^"\n]*)"|(\S+))', re.IGNORECASE)
_TOKEN = re.compile(
    r"//[^\n]*|/\*.*?\*/|\#(?:end)?region[^\n]*"
    r"""|(?P<quoted>"(?:\\.|[^"\\])*+"|'[^'\n]*')|(?P<mark>[{};])|(?P<word>\w+)""",
    re.DOTALL,
)
# The engine gives these out, or lists them, without anything naming them.
_ALWAYS = "Inventory", "PlayerPawn"
# The library's own code spawns Doom's monsters only through these classes and functions.
_MAKES_SOULS = re.compile(r"painelemental|a_(dual)?pain(attack|die|shootskull)")
_MAKES_ANY = re.compile(r"bosseye|spawnshot|(a_)?spawnfly|a_spawnsound|a_brainspit")
_LISTS_CLASSES = {"allactorclasses", "allclasses"}
# With these a script can come by a class that no text names, or read the scripts themselves.
_FINDS_CLASSES = {"text_name", "getspawnabletype"}
_FINDS_IN_A_MOD = {"parent_class", "readlump", "getlumplength"}


class _Body(NamedTuple):
    digest: bytes
    words: set[str]
    lines: int


class _Use(NamedTuple):
    kind: Class
    is_named: bool  # or only inherited from, so that its replacement is no matter


class _Scripts:
    """A mod's scripts, parted into the bodies of its actors and all the rest."""

    def __init__(self, stage: Stage) -> None:
        self.bodies: dict[Class, _Body] = {}
        self.rests: dict[bytes, str] = {}  # by each file's content
        self.words: set[str] = set()  # of the rest, but for the actors' headings
        self._spellings: dict[str, None] = {}
        self._pieces: set[str] = set()  # strings that the compiler may join
        by_file: dict[str, list[Class]] = {}
        for kind in stage.program.classes.values():
            if stage.is_mods(kind.file) and not kind.namespace.is_library:
                by_file.setdefault(kind.file, []).append(kind)
        for file in self._files(stage):
            self._part(file.source.data, by_file.pop(file.name, []))
        if by_file:
            raise Tangled
        if any(b".." in it for it in self.rests):
            self.words |= {it for it in stage.program.classes if _is_joined(it, self._pieces)}

    @property
    def spellings(self) -> list[str]:
        """In the order in which the engine numbers its names and sprites, which ZScript can see."""
        return [it for it in self._spellings if not it.isdigit()]

    def _files(self, stage: Stage) -> Iterator[File]:
        files = stage.loaded.files
        waiting = files.roots("ZScript", "DECORATE")
        named = {it.name for it in waiting}
        for file in waiting:
            yield file
            for quoted, bare in _INCLUDE.findall(file.source.data.decode("latin-1")):
                for found in map(files.find, (quoted or bare, beside(file, quoted or bare))):
                    if found and found.archive and found.name not in named:
                        named.add(found.name)
                        waiting.append(found)

    def _part(self, data: bytes, classes: list[Class]) -> None:
        if b"\0" in data or data in self.rests:  # UTF-16, or two files that are not told apart
            if classes or b"\0" in data:
                raise Tangled
            return
        text, done, rest = data.decode("latin-1"), 0, list[str]()
        self._spellings |= dict.fromkeys(_spelled(text))
        self._pieces |= {it[1:-1].lower() for it, _, _ in _TOKEN.findall(text) if it}
        starts = [0, 0, *accumulate(len(it) + 1 for it in text.split("\n"))]
        placed = sorted((it for it in classes if it.line < len(starts)), key=lambda it: it.line)
        limits = [*(starts[it.line] for it in placed), len(text)]
        for kind, (start, limit) in zip(placed, pairwise(limits), strict=False):
            heading = rf"(?:\xef\xbb\xbf)?\s*(?:class|actor)\s+{re.escape(kind.name)}\b"
            is_plain = kind.info is not None and _WORD.fullmatch(kind.name)
            if is_plain and re.compile(heading, re.IGNORECASE).match(text, start):
                if span := _braces(text, start, limit):
                    body = text[span[0] : span[1]]
                    digest = blake2b(body.encode(), digest_size=16).digest()
                    self.bodies[kind] = _Body(digest, _words(body), body.count("\n"))
                    self.words |= _words(text[done:start])
                    rest.append(text[done : span[0]])
                    done = span[1]
        self.words |= _words(text[done:])
        self.rests[data] = "{}".join([*rest, text[done:]])


def _braces(text: str, start: int, limit: int) -> tuple[int, int] | None:
    """The first pair, if it closes before the limit and no `;` comes before it."""
    depth = opening = 0
    for found in _TOKEN.finditer(text, start, limit):
        if found["mark"] == "{":
            depth, opening = depth + 1, opening if depth else found.start()
        elif found["mark"] and not depth:
            break
        elif found["mark"] == "}" and (depth := depth - 1) == 0:
            return opening, found.end()
    return None


def _is_joined(name: str, pieces: set[str]) -> bool:
    ends = [it for it in range(1, len(name)) if name[:it] in pieces]
    for start in ends:
        later = range(start + 1, len(name) + 1)
        ends += [it for it in later if it not in ends and name[start:it] in pieces]
    return len(name) in ends


def _words(text: str) -> set[str]:
    """Those that may name a class: none in a comment, nor in a sound such as "demon/pain"."""
    return set(_spelled(text.lower(), with_sounds=False))


def _spelled(text: str, with_sounds: bool = True) -> Iterator[str]:
    for quoted, _, word in _TOKEN.findall(text):
        if word:
            yield word
        elif quoted and (with_sounds or "/" not in quoted):
            yield from _WORD.findall(quoted)


class ZDoomReach(Reach):
    def __init__(self, engine: object, stage: Stage, names: Names) -> None:
        """`engine` is all that was loaded, and pickles."""
        self._engine, self._stage, self._names = engine, stage, names
        self._classes = stage.program.classes
        self._of_fighters = cache(self._find)
        self._unrun = list(stage.program.functions)
        self._has_strayed = False

    def key(self, setup: DuelSetup) -> Key:
        kinds = [self._stage.classes[it.number] for it in (*setup.a.members, *setup.b.members)]
        if self._game is None:
            return Key()
        _, game, shared = self._game
        try:
            found = self._of_fighters(tuple(it for it in kinds if _Use(it, True) not in shared))
        except Tangled:
            return Key()
        remarks = [self._names.remarks("", it) for it in kinds]
        play = ascii((game, found, [it.key for it in kinds], remarks))
        return Key(play.encode(), self._lines)

    def has_rare_turns(self, setup: DuelSetup) -> bool:
        """Any script may roll dice, even in a handler. Doom's own monsters have no such turns."""
        return self._has_scripts

    @cached_property
    def _has_scripts(self) -> bool:
        return any(not it.namespace.is_library for it in self._stage.program.classes.values())

    def has_strayed(self) -> bool:
        """A function is compiled when it is first called."""
        run = [it for it in self._unrun if it.code is not None]
        self._unrun = [it for it in self._unrun if it.code is None] if run else self._unrun
        self._has_strayed |= any(map(_may_stray, run))
        return self._has_strayed

    @cached_property
    def _game(self) -> tuple[_Scripts, str, set[_Use]] | None:
        """The scripts, a digest of all that every duel depends on, and the classes among that."""
        stage = self._stage
        try:
            scripts = _Scripts(stage)
            loose = [
                kind
                for kind in stage.classes
                if (kind not in scripts.bodies and kind not in self._monsters)
                or any(kind.descends_from(it) for it in _ALWAYS)
            ]
            skills = _words(repr(stage.loaded.lumps.mapinfo.skills))
            starts = [*(_Use(it, True) for it in loose), *self._named(scripts.words | skills)]
            shared = set(reachable(starts, lambda it: self._after(it, scripts)))
        except Tangled:
            return None
        has_zscript = bool(stage.loaded.files.roots("ZScript"))
        doubts, names = stage.doubts(), scripts.spellings * has_zscript
        whole = self._engine, doubts, names, self._digests(shared, scripts)
        return scripts, fingerprint.of_value(whole, self._blanker(scripts)), shared

    def _blanker(self, scripts: _Scripts) -> Callable[[object], object]:
        """Leaves the actors' bodies out of each script, and its size out of the list of lumps."""
        sizes = {len(it) for it in scripts.rests}
        listed = set()
        for archive in self._stage.loaded.files.archives:
            for it in archive.listed:
                source = archive.files.get(it.path) if it.path else archive.lumps.get(it.name)
                if it.size in sizes and (it.data or (source and source.data)) in scripts.rests:
                    listed.add(id(it))

        def stand_in(part: object) -> object:
            if isinstance(part, bytes) and len(part) in sizes:
                return scripts.rests.get(part)
            return part[:3] if isinstance(part, Listed) and id(part) in listed else None

        return stand_in

    @cached_property
    def _lines(self) -> bytes:
        """With the rest of the scripts, these settle every line's number."""
        assert self._game is not None
        return fingerprint.of_value([it.lines for it in self._game[0].bodies.values()]).encode()

    @cached_property
    def _monsters(self) -> dict[Class, None]:
        """Those of the library's classes that its own code leaves to a map to place."""
        doom = {it.class_name.lower() for it in stock.doom().things.values() if is_monster(it)}
        return dict.fromkeys(
            kind
            for kind in self._stage.classes
            if kind.namespace.is_library
            and any(it.key in doom or _MAKES_ANY.fullmatch(it.key) for it in kind.lineage)
        )

    def _find(self, kinds: tuple[Class, ...]) -> str:
        assert self._game is not None
        scripts, _, shared = self._game
        starts = [_Use(it, True) for it in kinds]
        found = reachable(starts, lambda it: self._after(it, scripts), set(shared))
        return fingerprint.of_value(self._digests(found, scripts))

    def _digests(self, uses: Iterable[_Use], scripts: _Scripts) -> list[tuple[str, bytes]]:
        kinds = {it.kind for it in uses if it.kind in scripts.bodies}
        return sorted((it.key, scripts.bodies[it].digest) for it in kinds)

    def _after(self, use: _Use, scripts: _Scripts) -> Iterator[_Use]:
        kind = use.kind
        if use.is_named:
            yield _Use(kind, False)
            others = (kind.info.replacement, kind.info.replacee) if kind.info else ()
            yield from (_Use(it, True) for it in others if it)
            return
        if kind.parent:
            yield _Use(kind.parent, False)
        if kind in scripts.bodies:
            yield from self._named(scripts.bodies[kind].words)
        elif kind in self._monsters:
            yield from self._spawned_by({kind.key})

    def _named(self, words: set[str]) -> Iterator[_Use]:
        if words & _LISTS_CLASSES:
            raise Tangled
        yield from (_Use(self._classes[it], True) for it in words if it in self._classes)
        yield from self._spawned_by(words)

    def _spawned_by(self, words: set[str]) -> Iterator[_Use]:
        if any(map(_MAKES_ANY.fullmatch, words)):
            yield from (_Use(it, True) for it in self._monsters)
        elif any(map(_MAKES_SOULS.fullmatch, words)) and "lostsoul" in self._classes:
            yield _Use(self._classes["lostsoul"], True)


def _may_stray(function: Function) -> bool:
    called = {it.function.name.lower() for it in function.code.calls} if function.code else set()
    if not function.namespace.is_library:
        return bool(called & (_FINDS_CLASSES | _FINDS_IN_A_MOD))
    # The library's items put together the names of other items only.
    is_an_items = function.owner.descends_from("Inventory")
    return bool(called & _FINDS_CLASSES) and not is_an_items
