"""Which blocks of a DECOHack source define which thing, weapon or ammunition of its patch."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from painchance.engines.doom.decohack.constants import FIRST_EXTRA, LAST_EXTRA, stock_number
from painchance.engines.doom.defs import Definitions
from painchance.mods.decohack.outline import Block, Outline, whole_number

# DECOHack's includes that free things, and the last that each frees.
_FREEING = re.compile(r"#(?:<|classpath:decohack/)(extended|mbf21|dsdhacked|id24)(?:>|\.dh)")
_MOST_IN_A_RANGE = 4096
_MOST_COPIES = 64  # in a chain

Key = tuple[str, int | str]  # a kind, and a number or, where that is not known, a name


@dataclass(eq=False)
class Owner:
    kind: str
    name: str  # as the source first wrote it
    number: int | None
    blocks: list[Block] = field(default_factory=list)  # since it was last made a copy
    # What it is a copy of, as that was then.
    parent: Owner | None = None
    is_template: bool = False
    is_auto: bool = False

    @property
    def title(self) -> str | None:
        return next((it.title for it in reversed(self.blocks) if it.title is not None), None)

    @property
    def main_block(self) -> Block | None:
        """Not the empty one that only declares it, nor one that is about many."""
        own = [it for it in self.blocks if it.verb != "each"]
        return max(own, key=lambda it: len(it.body) + sum(map(len, it.runs)), default=None)

    def history(self) -> Iterator[Block]:
        """Its blocks and those that it shares frames with by copying, the last first."""
        owner: Owner | None = self
        for _ in range(_MOST_COPIES):
            if owner is None:
                return
            yield from reversed(owner.blocks)
            is_deep = any(it.is_deep_copy for it in owner.blocks)
            owner = None if is_deep else owner.parent


class Owners:
    """DECOHack's numbering of `auto` things is followed only if the patch is of this source."""

    def __init__(self, outline: Outline, definitions: Definitions, is_current: bool) -> None:
        self._aliases: dict[tuple[str, str], Key] = {}
        self._owners: dict[Key, Owner] = {}
        self.of_block: dict[Block, Owner] = {}
        self._free: list[range] = []
        self._taken: set[int] = set()
        self._next = 0
        self._is_counted = is_current and outline.is_whole
        self._swapped: set[Key] = set()
        for block in (it for it in outline.blocks if it.kind != "state"):
            self._read(block)
        self.all = [it for key, it in self._owners.items() if key not in self._swapped]
        self._confirm(definitions)

    def named(self, kind: str, name: str) -> Owner | None:
        key = self._key(kind, name)
        return None if key in self._swapped else self._owners.get(key)

    def _key(self, kind: str, name: str) -> Key:
        if found := self._aliases.get((kind, name.lower())):
            return found
        number = whole_number(name)
        number = stock_number(kind, name) if number is None else number
        return kind, name.lower() if number is None else number

    def _numbers(self, block: Block) -> range | None:
        first, last = (self._key(block.kind, it)[1] for it in (block.names[0], block.names[-1]))
        if isinstance(first, int) and isinstance(last, int):
            return range(min(first, last), max(first, last) + 1)
        return None

    def _read(self, block: Block) -> None:
        kind, names = block.kind, block.names
        if kind == "#":
            if found := _FREEING.fullmatch(names[0]):
                is_endless = found[1] in ("dsdhacked", "id24")
                self._free_things(range(FIRST_EXTRA, 2**31 if is_endless else LAST_EXTRA + 1))
        elif not names:
            return
        elif block.verb == "alias":
            self._aliases[kind, names[0].lower()] = self._key(kind, names[1])
        elif block.verb == "swap":
            keys = [self._key(kind, it) for it in names]
            self._swapped.update(keys)
            self._take(keys)
        elif block.verb == "next" and kind == "thing":
            self._next = whole_number(names[0]) or 0
        elif block.verb == "free" and kind == "thing":
            self._free_things(self._numbers(block))
        elif block.verb not in ("next", "free"):
            self._define(block)

    def _free_things(self, numbers: range | None) -> None:
        self._is_counted &= numbers is not None
        # An include guards itself against being read twice.
        if numbers is not None and numbers not in self._free:
            self._free.append(numbers)
            self._taken = {it for it in self._taken if it not in numbers}

    def _take(self, keys: list[Key]) -> None:
        self._taken.update(it for kind, it in keys if kind == "thing" and isinstance(it, int))

    def _next_free(self) -> int | None:
        for start in (self._next, 0) if self._is_counted else ():
            spans = (range(max(it.start, start), it.stop) for it in self._free)
            firsts = (next((n for n in it if n not in self._taken), None) for it in spans)
            if (found := min(filter(None, firsts), default=None)) is not None:
                self._next = found
                return found
        return None

    def _define(self, block: Block) -> None:
        kind, name = block.kind, block.names[0]
        if block.verb in ("auto", "template"):
            number = self._next_free() if (block.verb, kind) == ("auto", "thing") else None
            self._aliases[kind, name.lower()] = kind, name.lower() if number is None else number
        keys = [self._key(kind, it) for it in block.names]
        if "to" in block.names:
            numbers = self._numbers(block) or range(0)
            self._is_counted &= 0 < len(numbers) <= _MOST_IN_A_RANGE
            keys = [(kind, it) for it in numbers[:_MOST_IN_A_RANGE]]
        self._take(keys)
        source = self.named(kind, block.parent) if block.parent else None
        parent = source and Owner(kind, source.name, None, list(source.blocks), source.parent)
        for key in keys:
            owner = self._owners.get(key)
            if owner is None or block.parent or block.verb == "auto":
                number = key[1] if isinstance(key[1], int) else None
                was = owner if block.verb != "auto" else None
                called = was.name if was else name if len(keys) == 1 else str(key[1])
                owner = self._owners[key] = Owner(kind, called, number, [], parent)
                owner.is_template = block.verb == "template" or bool(was and was.is_template)
                owner.is_auto = block.verb == "auto" or bool(was and was.is_auto)
            owner.blocks.append(block)
            self.of_block.setdefault(block, owner)

    def _confirm(self, definitions: Definitions) -> None:
        """Titles check the numbers that were counted, and give those that could not be."""
        things = {number: it.title for number, it in definitions.things.items()}
        titles = {"thing": things, "weapon": {it.number: it.title for it in definitions.weapons}}
        counted = [it for it in self.all if it.is_auto and it.number is not None]
        if any(it.title and not _is_alike(it.title, things.get(it.number or 0)) for it in counted):
            for owner in counted:
                owner.number = None
        for kind, known in titles.items():
            numbers = defaultdict(list)
            for number, title in known.items():
                numbers[title].append(number)
            owners = [it for it in self.all if it.kind == kind and not it.is_template]
            uses = Counter(it.title for it in owners)
            taken = {it.number for it in owners}
            for owner in (it for it in owners if it.number is None and it.title):
                alike = numbers.get(owner.title or "", [])
                if len(alike) == uses[owner.title] == 1 and alike[0] not in taken:
                    owner.number = alike[0]


def _is_alike(written: str, read: str | None) -> bool:
    """Apart from what an encoding changes."""
    return re.findall(r"[A-Za-z0-9]", written) == re.findall(r"[A-Za-z0-9]", read or "")
