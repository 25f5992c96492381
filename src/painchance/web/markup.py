"""The workbench's templates, its addresses, and reports as parts of its pages."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from painchance.report import expect
from painchance.report.check import verdict
from painchance.report.html.document import About, Document, templates
from painchance.report.show import words
from painchance.report.text import counted, printable
from painchance.results.check import SEE_AGAIN

_KEYS = {"actor": ("name",), "duel": ("a", "b"), "threat": ("monster",), "map": ("name",)}
_SHORT = 40  # characters
_CONTEXT = 3  # words on each side of a difference


def address(view: str, **query: object) -> str:
    """From any page: all of them are in the token's folder."""
    given = {name: 1 if it is True else it for name, it in query.items() if it not in (None, "")}
    return (view or "./") + (f"?{urlencode(given, errors='replace')}" if given else "")


def _link(about: About) -> str:
    """Any further names and values, in turn, go into the address too."""
    if not about or about[0] not in _KEYS:
        return ""
    view, *values = about
    more = values[len(_KEYS[view]) :]
    query = dict(zip(_KEYS[view], values, strict=False))
    view = "maps" if view == "map" else view
    return address(view, **query, **dict(zip(more[::2], more[1::2], strict=True)))


def _prose(text: str) -> Markup:
    """A message, with what it has in backquotes as code."""
    parts = enumerate(re.split("`([^`]+)`", printable(text)))
    return Markup().join(Markup("<code>{}</code>").format(it) if n % 2 else it for n, it in parts)


def _breakable(name: str) -> Markup:
    """A class's name folds between its words."""
    return Markup("<wbr>").join(re.split("(?<=[a-z_])(?=[A-Z])", printable(name)))


def _alike(one: list[str], other: list[str]) -> int:
    """How many words they begin with that are the same."""
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _differing(old: str, new: str) -> tuple[str, str]:
    """Of two long texts, such as a function's, only the part where they differ."""
    if max(len(old), len(new)) <= _SHORT:
        return old, new
    ours, theirs = old.split(), new.split()
    start = _alike(ours, theirs)
    end = _alike(ours[start:][::-1], theirs[start:][::-1])
    start, end = max(start - _CONTEXT, 0), max(end - _CONTEXT, 0)
    one, other = (
        " ".join([*["\u2026"] * bool(start), *it[start : len(it) - end], *["\u2026"] * bool(end)])
        for it in (ours, theirs)
    )
    return one, other


@cache
def _environment() -> Environment:
    environment = templates(PackageLoader(__package__), link=_link)
    environment.globals |= {"address": address, "counted": counted, "words": words}
    environment.globals |= {"verdict": verdict, "differing": _differing, "again": SEE_AGAIN}
    environment.globals["expect"] = expect
    environment.filters |= {"prose": _prose, "breakable": _breakable}
    return environment


def fill(template: str, **values: Any) -> Markup:
    return Markup(_environment().get_template(template).render(values))


@dataclass(frozen=True, slots=True)
class Shown:
    """A report, made into HTML once and by the worker, since a replay can be megabytes."""

    title: str
    html: Markup

    @classmethod
    def of(cls, document: Document) -> Shown:
        return cls(document.title, fill("report.html", page=document))
