"""An actor's states as boxes and arrows, in columns from left to right.

The usual layered method: turn back the arrows that close a cycle, give each box a column, keep a
gap in each column that an arrow crosses, then order and space the columns to keep arrows short.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from painchance.results.show import Animation, Sequence, ShowResult

WIDTH, HEIGHT = 196, 60  # of a box
_ACROSS, _DOWN = 46, 14  # between boxes
_MARGIN = 14
_MOST_NODES = 40
_MOST_ARROWS = 120
_SWEEPS = 8
_NARROWEST = 4  # columns, for the rows of boxes that no arrow touches
# The labels to which an action goes by itself, by its role.
_LEADS_TO = {
    "look": ("see",),
    "chase": ("melee", "missile"),
    "raise": ("ready",),
    "ready": ("fire", "altfire", "lower", "deselect"),
    "refire": ("hold",),
    "flash": ("flash",),
}
# A class lists what it inherits first, and may have dozens of deaths.
_FIRST = "select", "ready", "spawn", "see", "fire", "melee", "missile", "pain", "death"
_ENDS = {"stop": "stops", "stay": "stays", "loop": "loops"}


class Link(NamedTuple):
    source: int
    target: int
    kind: str  # "next", "jump" or "action"
    why: str = ""


@dataclass(eq=False)
class Node:
    number: int  # of its sequence or animation; -1 for the gap that an arrow passes through
    title: str = ""
    lines: tuple[str, ...] = ()
    is_entry: bool = False
    x: float = 0
    y: float = 0  # of its middle
    left: list[Node] = field(default_factory=list, repr=False)
    right: list[Node] = field(default_factory=list, repr=False)

    @property
    def height(self) -> float:
        return HEIGHT if self.number >= 0 else 0


class Arrow(NamedTuple):
    link: Link
    path: str
    hint: str


@dataclass(frozen=True, slots=True)
class Drawing:
    nodes: list[Node]
    arrows: list[Arrow]
    width: float
    height: float
    left_out: int


def draw(result: ShowResult, roles: Mapping[str, str]) -> Drawing:
    """`roles` are those of the actions, by name."""
    every = [_of_sequence(n, it) for n, it in enumerate(result.states)]
    every += [_of_animation(n, it) for n, it in enumerate(result.animations)]
    every.sort(key=_importance)
    nodes = {it.number: it for it in every[:_MOST_NODES]}
    found: dict[tuple[int, int], Link] = {}
    for link in _links(result, roles):
        if link.source != link.target and link.source in nodes and link.target in nodes:
            found.setdefault(link[:2], link)
    links = list(found.values())[:_MOST_ARROWS]

    arrows: list[Arrow] = []
    top = float(_MARGIN)
    groups = _groups(list(nodes), links)
    for group in (it for it in groups if len(it) > 1):
        routes, top = _place({it: nodes[it] for it in group}, links, top)
        arrows += _arrows(routes, nodes)
    right = max((it.x for it in nodes.values()), default=0)
    across = max(_NARROWEST, int(right // (WIDTH + _ACROSS)) + 1)
    for place, [number] in enumerate(it for it in groups if len(it) == 1):
        nodes[number].x = _MARGIN + place % across * (WIDTH + _ACROSS)
        nodes[number].y = top + place // across * (HEIGHT + _DOWN) + HEIGHT / 2
    for node in nodes.values():
        node.left, node.right = [], []
    width = max((it.x for it in nodes.values()), default=0) + WIDTH + _MARGIN
    bottom = max([top - 2 * _DOWN, *(it.y + HEIGHT / 2 for it in nodes.values())])
    return Drawing(list(nodes.values()), arrows, width, bottom + _MARGIN, len(every) - len(nodes))


def _importance(node: Node) -> int:
    labels = node.title.lower().split(", ")
    return next((place for place, it in enumerate(_FIRST) if it in labels), len(_FIRST))


def _of_sequence(number: int, sequence: Sequence) -> Node:
    lines = sequence.lines
    tics = [it.tics * len(it.letters) if isinstance(it.tics, int) else None for it in lines]
    length = sum(it for it in tics if it and it > 0)
    facts = ["tics vary" if None in tics else f"{length} tic{'s' * (length != 1)}"]
    facts = facts if length or sequence.end != "stay" else []
    facts += filter(None, [_ENDS.get(sequence.end)])
    called = (it.action.removeprefix("A_") for it in lines if it.action)
    actions = dict.fromkeys("{\u2026}" if it.startswith("{") else it for it in called)
    # The last is the one that a sequence builds up to.
    texts = ", ".join(facts), ", ".join(reversed(actions))
    return Node(number, ", ".join(sequence.labels), texts, sequence.entry)


def _of_animation(number: int, it: Animation) -> Node:
    facts = ["length unknown" if it.seconds is None else f"{it.seconds:g} s", _ENDS.get(it.end)]
    texts = ", ".join(filter(None, facts)), it.name * bool(it.role)
    return Node(number, it.role.capitalize() or it.name, texts, bool(it.role))


def _links(result: ShowResult, roles: Mapping[str, str]) -> Iterator[Link]:
    named = {label.lower(): n for n, it in enumerate(result.states) for label in it.labels}
    named |= {it.name.lower(): n for n, it in enumerate(result.animations)}
    asked: list[tuple[int, str | None, str, str]] = []
    for number, sequence in enumerate(result.states):
        asked.append((number, sequence.next, "next", ""))
        for line in sequence.lines:
            asked += [(number, it, "jump", line.action) for it in line.jumps]
            implied = _LEADS_TO.get(roles.get(line.action, ""), ())
            asked += [(number, it, "action", line.action) for it in implied]
    asked += [(number, it.next, "next", "") for number, it in enumerate(result.animations)]
    for number, label, kind, why in asked:
        if label and label.lower() in named:
            yield Link(number, named[label.lower()], kind, why)


def _groups(numbers: list[int], links: list[Link]) -> list[list[int]]:
    """Those that arrows join, in the order of their first members."""
    group = {it: place for place, it in enumerate(numbers)}
    for link in links:
        kept, gone = sorted((group[link.source], group[link.target]))
        group = {number: kept if it == gone else it for number, it in group.items()}
    return [[it for it in numbers if group[it] == first] for first in sorted(set(group.values()))]


def _columns(numbers: list[int], links: list[Link]) -> dict[int, int]:
    after: dict[int, set[int]] = {it: set() for it in numbers}
    seen: set[int] = set()

    def visit(trail: list[int]) -> None:
        seen.add(trail[-1])
        for source, target, *_ in (it for it in links if it.source == trail[-1]):
            if target in trail:
                after[target].add(source)
                continue
            after[source].add(target)
            if target not in seen:
                visit([*trail, target])

    for number in numbers:
        if number not in seen:
            visit([number])
    last_first = list(TopologicalSorter(after).static_order())
    column = dict.fromkeys(numbers, 0)
    for number in reversed(last_first):
        column |= {it: max(column[it], column[number] + 1) for it in after[number]}
    entered = set().union(*after.values())
    return column | {it: min(map(column.__getitem__, after[it])) - 1 for it in set(after) - entered}


def _place(
    nodes: dict[int, Node], every: list[Link], top: float
) -> tuple[dict[Link, list[Node]], float]:
    """Each link's way from left to right, and where the next group may begin."""
    links = [it for it in every if it.source in nodes]
    column = _columns(list(nodes), links)
    columns: list[list[Node]] = [[] for _ in range(max(column.values()) + 1)]
    for number, node in nodes.items():
        columns[column[number]].append(node)
    routes = {}
    for link in links:
        first, last = sorted(link[:2], key=column.__getitem__)
        gaps = [Node(-1) for _ in range(column[first] + 1, column[last])]
        for place, gap in enumerate(gaps, column[first] + 1):
            columns[place].append(gap)
        routes[link] = [nodes[first], *gaps, nodes[last]]
        for one, other in pairwise(routes[link]):
            one.right.append(other)
            other.left.append(one)
    for place, stack in enumerate(columns):
        for node in stack:
            node.x = _MARGIN + place * (WIDTH + _ACROSS)
        _space(stack, dict.fromkeys(stack, 0.0))
    for sweep in range(_SWEEPS):
        for stack in columns[::-1] if sweep % 2 else columns:
            near = ((it, it.right if sweep % 2 else it.left) for it in stack)
            _space(stack, {it: fmean(each.y for each in others or [it]) for it, others in near})
    placed = [it for stack in columns for it in stack]
    shift = top - min(it.y - it.height / 2 for it in placed)
    for node in placed:
        node.y = round(node.y + shift)
    return routes, max(it.y + it.height / 2 for it in placed) + 2 * _DOWN


def _space(stack: list[Node], wished: Mapping[Node, float]) -> None:
    """As near to their wishes as they can be without touching: those that clash move as a block."""
    stack.sort(key=wished.__getitem__)
    offsets = [0.0]
    for one, other in pairwise(stack):
        offsets.append(offsets[-1] + (one.height + other.height) / 2 + _DOWN)
    blocks: list[list[float]] = []
    for node, offset in zip(stack, offsets, strict=False):
        blocks.append([wished[node] - offset])
        while len(blocks) > 1 and fmean(blocks[-2]) > fmean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    starts = [fmean(block) for block in blocks for _ in block]
    for node, start, offset in zip(stack, starts, offsets, strict=False):
        node.y = start + offset


def _arrows(routes: dict[Link, list[Node]], nodes: dict[int, Node]) -> Iterator[Arrow]:
    def height_at(link: Link, end: int, toward: int) -> float:
        """The arrows that meet one side of a box are spread along it."""
        node = routes[link][end]
        meeting = [it for it, route in routes.items() if route[end] is node]
        meeting.sort(key=lambda it: routes[it][toward].y)
        step = min(12, (HEIGHT - 12) / len(meeting))
        return node.y + step * (meeting.index(link) - (len(meeting) - 1) / 2)

    for link, (first, *gaps, last) in routes.items():
        points = [(first.x + WIDTH, height_at(link, 0, 1))]
        points += [(it.x + side, it.y) for it in gaps for side in (0, WIDTH)]
        points.append((last.x, height_at(link, -1, -2)))
        if first.number != link.source:
            points.reverse()
        path = "M{:g} {:g}".format(*points[0])
        for (x, y), (to_x, to_y) in pairwise(points):
            path += f"C{(x + to_x) / 2:g} {y:g} {(x + to_x) / 2:g} {to_y:g} {to_x:g} {to_y:g}"
        hint = f"{nodes[link.source].title} to {nodes[link.target].title}"
        yield Arrow(link, path, hint + (f", by {link.why}" if link.why else ""))
