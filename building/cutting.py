"""Makes the C quicker to compile. Where a pattern does not match, the compile is only longer."""

import re

# Half of the C runs once, or only on a call from Python, and is not worth optimising.
_SELDOM_RUN = re.compile(
    r"CPyDef_\w+(__top_level__|_trait_vtable_setup|_coroutine_setup)"
    r"|(CPyPy|CPyInit|CPyInitOnly|CPyExec)_\w+|CPyGlobalsInit"
)
_ACCESSOR = re.compile(r"\((?:getter|setter)\)(\w+)")
_FUNCTION = re.compile(
    r"^(?P<head>(?:static [\w *]+\n)?\w[\w *]*?\b(?P<name>\w+)\([^\n;{]*\)|"
    r"static [\w *]+\n(?P<below>\w+)\([^\n;{]*\))\s\{\n(?:.*\n)*?\}\n",
    re.MULTILINE,
)
_STATIC = re.compile(
    r"^static ([\w *]+?\s?\b(\w+)(?:\([^\n;{]*\)|\[\d*\])?)(?=\s*[;={])", re.MULTILINE
)


def split(text: str) -> tuple[str, str]:
    """A file's C as two files: what is worth optimising, and the functions that are seldom run."""
    accessors = set(_ACCESSOR.findall(text))
    moved: list[str] = []
    names: set[str] = set()

    def without_seldom(function: re.Match[str]) -> str:
        name = function["name"] or function["below"]
        if name not in accessors and not _SELDOM_RUN.fullmatch(name):
            return function[0]
        moved.append(function[0].removeprefix("static "))
        names.add(name)
        return f"{function['head']};\n"

    kept = _FUNCTION.sub(without_seldom, text)
    seldom = "".join(moved)
    declarations: dict[str, str] = {}

    def shared(static: re.Match[str]) -> str:
        if static[2] not in names and static[2] not in seldom:
            return static[0]
        declarations[static[2]] = f"extern {static[1]};\n"
        return static[1]

    kept = _STATIC.sub(shared, kept)
    return kept, "".join(declarations.values()) + seldom
