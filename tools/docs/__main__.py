"""Write the manual's generated pages, and print the name of each that changed.

python -m tools.docs
"""

from __future__ import annotations

from tools import command
from tools.cases.case import ROOT
from tools.docs import check_codes, codepointers, features, routines, zdoom_functions

WRITERS = (check_codes, codepointers, features, routines, zdoom_functions)


def main() -> int:
    command.parser(__doc__).parse_args()
    for writer in WRITERS:
        text = writer.render()
        if not writer.PAGE.exists() or writer.PAGE.read_text(encoding="utf-8") != text:
            writer.PAGE.write_text(text, encoding="utf-8", newline="\n")
            print(writer.PAGE.relative_to(ROOT).as_posix())
    return 0


if __name__ == "__main__":
    command.run(main)
