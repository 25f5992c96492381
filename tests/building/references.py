"""Compiled by test_passes.py. In each function a local outlives, or may outlive, its holder."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64


class Link:
    def __init__(self, value: i64, following: "Link | None" = None) -> None:
        self.value = value
        self.following = following

    def touch(self, holder: "Holder") -> None:
        pass


class Cutter(Link):
    def touch(self, holder: "Holder") -> None:
        holder.link = Link(0)


class Holder:
    def __init__(self) -> None:
        self.link = Link(1, Link(2, Link(3)))
        self.fixed: Final = Link(4)
        self.links = [Link(5)]
        self.row = vec[Link]([Link(6)])

    @property
    def renewed(self) -> i64:
        self.link = Link(0)
        return 0


def cut(holder: Holder) -> None:
    holder.link = Link(0)


def cut_deep_down(holder: Holder, depth: i64) -> None:
    if depth:
        cut_deep_down(holder, depth - 1)
    else:
        cut(holder)


def sum_of(holder: Holder) -> i64:
    total: i64 = 0
    link: Link | None = holder.link
    while link is not None:
        total += link.value
        link = link.following
    return total


def across_a_store(holder: Holder) -> i64:
    link = holder.link
    holder.link = holder.fixed
    return link.value


def across_calls(holder: Holder) -> i64:
    link = holder.link
    cut_deep_down(holder, 3)
    return link.value


def across_an_override(holder: Holder) -> i64:
    other: Link = Cutter(0)
    link = holder.link
    other.touch(holder)
    return link.value


def across_a_property(holder: Holder) -> i64:
    link = holder.link
    return holder.renewed + link.value


def across_python(holder: Holder, outside: Callable[[Holder], None]) -> i64:
    link = holder.link
    outside(holder)
    return link.value


def across_a_clear(holder: Holder) -> i64:
    link = holder.links[0]
    holder.links.clear()
    return link.value


def across_an_item_store(holder: Holder) -> i64:
    link = holder.row[0]
    holder.row[0] = holder.fixed
    return link.value


def across_growth(holder: Holder) -> i64:
    row = holder.row
    for _ in range(40):
        holder.row = append(holder.row, holder.fixed)
    return row[0].value


def from_a_temporary(holder: Holder) -> i64:
    link = Holder().fixed
    return link.value + Link(0).value


def as_an_argument(holder: Holder) -> i64:
    return _after_a_cut(holder, holder.link)


def _after_a_cut(holder: Holder, link: Link) -> i64:
    cut(holder)
    return link.value


def on_one_turn_of_a_loop(holder: Holder) -> i64:
    total: i64 = 0
    link: Link | None = holder.link
    while link is not None:
        if link.value == 2:
            cut(holder)
        total += link.value
        link = link.following
    return total


def across_an_exception(holder: Holder) -> i64:
    link = holder.link
    try:
        _cut_and_raise(holder)
    except IndexError:
        return link.value
    return 0


def _cut_and_raise(holder: Holder) -> i64:
    cut(holder)
    return item(holder, 7)


def item(holder: Holder, index: i64) -> i64:
    return holder.row[index].value


@dataclass(frozen=True)
class Switches:
    is_on: bool = True


def switched(switches: Switches) -> i64:
    return 1 if switches.is_on else 0


def through_a_flag(holder: Holder) -> i64:
    return 2 * switched(Switches()) + switched(Switches(False))


def _less_one(value: i64) -> i64:
    return value - 1


def through_the_error_value(holder: Holder) -> i64:
    return _less_one(_less_one(-112))
