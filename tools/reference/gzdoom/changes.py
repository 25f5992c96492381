"""Seeded changes of one token, in the ZScript and DECORATE that a mod loads."""

from __future__ import annotations

import posixpath
import random
import re
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase

KINDS = ("delete", "duplicate", "swap", "replace", "misspell")
_TOKEN = re.compile(
    r"//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)|#(?:end)?region[^\n]*|\xef\xbb\xbf"
    r"""|("[^"\\]*(?:\\"?[^"\\]*)*"|'[^'\n]*'|(?i:#include)|\d*\.\d+\w*|\w+|#+"""
    r"|>>>=?|<<=?|>>=?|~==|\+\+|--|&&|\|\||\*\*|::|\.\.|[-+*/%&|^<>=!]=|[!-~])",
    re.ASCII,
)


@dataclass(frozen=True, slots=True)
class Change:
    mod: str  # the name of its folder
    file: str
    line: int
    kind: str
    offset: int
    old: str
    new: str

    def applied(self, text: str) -> str:
        if not text.startswith(self.old, self.offset):
            raise ValueError(f"{self.mod}/{self.file} is not as it was when the change was made")
        return text[: self.offset] + self.new + text[self.offset + len(self.old) :]

    def __str__(self) -> str:
        return f"{self.mod}/{self.file}:{self.line}: {self.kind} {self.old!r} -> {self.new!r}"


def read(path: Path) -> str:
    return path.read_bytes().decode("latin-1")


def tokens(text: str) -> list[tuple[int, str]]:
    """Each with its offset. Comments are left out."""
    return [(it.start(), it[1]) for it in _TOKEN.finditer(text) if it[1]]


def scripts(mod: Path) -> dict[str, list[tuple[int, str]]]:
    """The tokens of the root lumps, and of all that they include, by path."""
    paths = sorted(it.relative_to(mod).as_posix() for it in mod.rglob("*") if it.is_file())
    by_key = {it.lower(): it for it in paths}
    tops = {key.partition(".")[0]: it for key, it in by_key.items() if "/" not in key}
    waiting = [it for it in paths if re.fullmatch(r"(?i)(zscript|decorate)(\.[^/.]*)?", it)]
    found: dict[str, list[tuple[int, str]]] = {}
    for path in waiting:
        if path in found:
            continue
        found[path] = tokens(read(mod / path))
        for (_, word), (_, name) in zip(found[path], found[path][1:], strict=False):
            if word.lower() == "#include":
                key = name.strip('"').lower()
                if key.startswith(("./", "../")):
                    key = posixpath.normpath(posixpath.join(posixpath.dirname(path.lower()), key))
                if included := by_key.get(key) or tops.get(key):
                    waiting.append(included)
    return found


def changes(mod: Path, count: int, seed: int) -> list[Change]:
    """Every token of the mod is as likely as any other."""
    files = {path: found for path, found in scripts(mod).items() if len(found) > 1}
    if not files:
        raise ValueError(f"{mod} has no ZScript or DECORATE")
    rng = random.Random(f"{seed} {mod.name}")
    made: list[Change] = []
    while len(made) < count:
        [path] = rng.choices(list(files), [len(it) for it in files.values()])
        text, found, kind = read(mod / path), files[path], KINDS[len(made) % len(KINDS)]
        place = rng.randrange(len(found) - (kind == "swap"))
        offset, old = found[place]
        if kind == "swap":
            later, neighbour = found[place + 1]
            between = text[offset + len(old) : later]
            old, new = old + between + neighbour, f" {neighbour}{between or ' '}{old} "
        elif kind == "misspell":
            at = rng.randrange(len(old))
            letter = rng.choice(ascii_lowercase.replace(old[at].lower(), ""))
            new = old[:at] + letter + old[at + 1 :] if old[at].isalnum() else old + letter
        else:
            # The spaces keep a token from joining its neighbours.
            other = f" {rng.choice(found)[1]} "
            new = {"delete": " ", "duplicate": f"{old} {old}", "replace": other}[kind]
        if new.split() != old.split():
            line = text.count("\n", 0, offset) + 1
            made.append(Change(mod.name, path, line, kind, offset, old, new))
    return made
