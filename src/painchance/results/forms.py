"""What the results' JSON and notebook forms share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import fields, is_dataclass
from html import escape
from typing import Any

from painchance.results.summary import Summary


def plain(value: Any) -> Any:
    """Records as dicts and tuples as lists, as they would come back from JSON."""
    if isinstance(value, Summary):
        return value.as_json()
    if isinstance(value, tuple):
        return list(map(plain, value))
    if isinstance(value, dict):
        return {key: plain(it) for key, it in value.items()}
    if is_dataclass(value):
        return {it.name: plain(getattr(value, it.name)) for it in fields(value)}
    return value


def html_table(heading: Iterable[str], rows: Sequence[Iterable[object]], caption: str = "") -> str:
    """Nothing, if there are no rows. None is shown as unknown."""
    if not rows:
        return ""
    lines = ["".join(f"<th>{it}</th>" for it in heading)]
    for row in rows:
        lines.append("".join(f"<td>{'?' if it is None else escape(str(it))}</td>" for it in row))
    head = f"<caption>{escape(caption)}</caption>" if caption else ""
    return f"<table>{head}{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def html_paragraphs(texts: Iterable[str]) -> str:
    return "".join(f"<p>{escape(it)}</p>" for it in texts)
