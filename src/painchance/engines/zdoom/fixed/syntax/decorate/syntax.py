"""What a DECORATE or ZScript file declares, as written. Only `link` resolves the names."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from painchance.diagnostics import InputError, Position


class Node(NamedTuple):
    """An expression or a statement.

    int, float      `number`
    string, name    `text`; a name may be dotted
    call, index     `text` with `parts` in brackets; a `named` part is an argument `text: value`
    unary, binary   the operator `text`, applied to `parts`
    choice          `a ? b : c`
    assign          `parts[0] = parts[1]`
    block, if, while, return, break, continue
    script          code that is not read; `text` says what it is
    """

    form: str
    text: str = ""
    parts: tuple[Node, ...] = ()
    number: float = 0


class Property(NamedTuple):
    name: str  # in lower case; a flag keeps its sign, as in "+nopain"
    values: tuple[Node, ...]
    position: Position


class Label(NamedTuple):
    name: str
    position: Position


class Frames(NamedTuple):
    """A line of states, one for each letter."""

    sprite: str
    letters: str
    tics: Node
    keywords: frozenset[str]  # such as "fast" and "nodelay"
    action: Node | None
    position: Position


class Flow(NamedTuple):
    word: Literal["goto", "loop", "stop", "wait"]
    position: Position
    label: str = ""
    offset: int = 0


StateLine = Label | Frames | Flow


@dataclass(slots=True)
class ClassDef:
    name: str
    position: Position
    parent: str = ""
    replaces: str = ""
    editor_number: int = -1
    zscript: bool = False
    role: Literal["class", "extension", "mixin"] = "class"
    properties: list[Property] = field(default_factory=list)
    states: list[StateLine] = field(default_factory=list)
    constants: dict[str, Node] = field(default_factory=dict)  # like all keys, in lower case
    variables: dict[str, bool] = field(default_factory=dict)  # whether each is a whole number
    methods: dict[str, str] = field(default_factory=dict)  # each as it is spelled
    overrides: list[str] = field(default_factory=list)
    mixins: list[str] = field(default_factory=list)

    def inherit(self, parent: str) -> None:
        if not parent:  # which would make it a second root beside Actor
            raise InputError(f"the name of {self.name}'s parent is empty", self.position)
        self.parent = parent


@dataclass(slots=True)
class DamageTypeDef:
    name: str
    factor: float = 1.0
    replaces_factor: bool = False
    ignores_armor: bool = False


class Include(NamedTuple):
    path: str
    position: Position


@dataclass(slots=True)
class Unit:
    """One file."""

    items: list[ClassDef | DamageTypeDef | Include] = field(default_factory=list)
    constants: dict[str, Node] = field(default_factory=dict)
