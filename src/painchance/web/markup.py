"""The workbench's templates, its addresses, and reports as parts of its pages."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from painchance.report.check import verdict
from painchance.report.html.document import About, Document, templates
from painchance.report.show import words
from painchance.report.text import counted

_KEYS = {"actor": ("name",), "duel": ("a", "b"), "threat": ("monster",), "map": ("name",)}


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
    return address(view, **query, **dict(zip(more[::2], more[1::2], strict=True)))


@cache
def _environment() -> Environment:
    environment = templates(PackageLoader(__package__), link=_link)
    environment.globals |= {"address": address, "counted": counted, "words": words}
    environment.globals["verdict"] = verdict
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
