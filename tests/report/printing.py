"""A report as it reaches a pipe or a terminal."""

import io

from painchance.report.terminal import Terminal


class Screen(io.StringIO):
    def isatty(self):
        return True


def printed(show, result, width=79, file=None):
    out = Terminal(file or io.StringIO())
    out.width, out.has_edge = width, True
    show(result, out)
    return out.file.getvalue()
