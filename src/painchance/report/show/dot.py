"""An actor's states as a graph, in Graphviz's language."""

from __future__ import annotations

import textwrap

from painchance.report.show.words import with_labels
from painchance.report.text import printable
from painchance.results.show import Sequence, ShowResult

_WIDEST = 60
_MOST_ROWS = 100  # in one box; Graphviz refuses a very long string


def as_dot(result: ShowResult) -> str:
    """Nodes go by number, so a mod's names appear only in quoted labels."""
    result = with_labels(result)
    title = _quoted((result.label or result.name)[:200])
    nodes = {label: n for n, each in enumerate(result.states) for label in each.labels}
    rows = [
        "digraph states {",
        f'  graph [label="{title}", labelloc=t, fontname="monospace"];',
        '  node [shape=box, fontname="monospace", fontsize=10];',
        '  edge [fontname="monospace", fontsize=9];',
    ]
    edges: list[tuple[int, str, str]] = []
    for number, it in enumerate(result.animations):
        nodes[it.name] = number
        text = _quoted(f"{it.role}: {it.name}" if it.role else it.name)
        text += f"\\nframes: {len(it.frames)}"
        rows.append(f'  s{number} [label="{text}"{", penwidth=2" * bool(it.role)}];')
        edges += [(number, it.next, "")] if it.next else []
    for number, each in enumerate(result.states):
        rows.append(f'  s{number} [label="{_box(each)}"{", penwidth=2" * each.entry}];')
        edges += [(number, each.next, "")] if each.next else []
        for line in each.lines:
            style = f' [style=dashed, label="{_quoted(line.action[:24])}"]'
            edges += [(number, label, style) for label in line.jumps]
    for source, label, style in dict.fromkeys(edges):
        if label not in nodes:  # the null frame, or one that does not exist
            nodes[label] = len(nodes)
            rows.append(f'  s{nodes[label]} [label="{_quoted(label)}", shape=plaintext];')
        rows.append(f"  s{source} -> s{nodes[label]}{style};")
    return "\n".join([*rows, "}"])


def _box(sequence: Sequence) -> str:
    texts = [" ".join(f"{it}:" for it in sequence.labels)]
    texts += [f"  {it.sprite} {it.letters} {it.tics} {it.call}" for it in sequence.lines]
    texts += [] if sequence.next else [f"  {sequence.end}"]
    rows = [row for it in texts for row in textwrap.wrap(it, _WIDEST, subsequent_indent="    ")]
    rows[_MOST_ROWS:] = ["  ..."] if len(rows) > _MOST_ROWS else []
    return "".join(_quoted(row) + "\\l" for row in rows)


def _quoted(text: str) -> str:
    """Graphviz reads escapes and entities even in a plain string. The result is ASCII."""
    plain = printable(text).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return plain.encode("ascii", "xmlcharrefreplace").decode()
