"""The page of `check`'s codes."""

from __future__ import annotations

from painchance.results.codes import all_codes
from tools.docs.markdown import DOCS, table, whole_page, wrap

PAGE = DOCS / "reference" / "check-codes.md"

_INTRODUCTION = """
Each code is given with its highest severity. `painchance check --explain CODE` prints one, and
[check.md](../guide/check.md) describes the command.
"""


def render() -> str:
    blocks = [_INTRODUCTION]
    for code in (it for it in all_codes().values() if it.why):
        blocks += [f"## {code.name}", f"**{code.severity.title()}.** {code.summary}"]
        blocks += [wrap(code.why), f"Fix: {code.help}"]
    rows = [
        (f"`{it.name}`", it.severity, it.summary, it.help)
        for it in all_codes().values()
        if not it.why
    ]
    blocks.append("## Text that is dropped or misread, and what is not checked")
    blocks.append(table(("Code", "Severity", "Meaning", "Fix"), rows))
    return whole_page("The codes of `check`", "`results/codes.toml`", *blocks)
