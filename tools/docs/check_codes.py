"""Write docs/reference/check-codes.md from the table of codes: python -m tools.docs.check_codes"""

from __future__ import annotations

import textwrap
from pathlib import Path

from painchance.check.codes import CODES

PAGE = Path(__file__).resolve().parents[2] / "docs" / "reference" / "check-codes.md"

_INTRODUCTION = """\
# The codes of `check`

`python -m tools.docs.check_codes` writes this page, and `painchance check --explain CODE` prints one.
Each code is given with its highest severity. [check.md](../guide/check.md) describes the command.
"""


def render() -> str:
    lines = [_INTRODUCTION]
    for code in (it for it in CODES.values() if it.why):
        lines += [f"## {code.name}", "", f"**{code.severity.title()}.** {code.summary}", ""]
        lines += [textwrap.fill(code.why, 100, break_on_hyphens=False), ""]
        lines += [f"Mend: {code.help}", ""]
    lines += ["## Text that is dropped or misread, and what is not checked", ""]
    lines += ["| Code | Severity | Meaning | Mend |", "|---|---|---|---|"]
    for code in (it for it in CODES.values() if not it.why):
        mend = code.help.replace("|", "\\|")
        lines.append(f"| `{code.name}` | {code.severity} | {code.summary} | {mend} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
