"""Makes the C quicker to compile. Where a pattern does not match, the compile is only longer."""

import re

# Half of the C runs once, or only on a call from Python, and is not worth optimising.
_RUN_ONCE = re.compile(
    r"CPyDef_\w+(__top_level__|_trait_vtable_setup|_coroutine_setup)"
    r"|(CPyInit|CPyInitOnly|CPyExec)_\w+|CPyGlobalsInit"
)
_WRAPPER = re.compile(r"CPyPy_\w+|\w+___[A-Z_]\w*_vectorcall")
_ACCESSOR = re.compile(r"\((?:getter|setter)\)(\w+)")
_FUNCTION = re.compile(
    r"^(?P<head>(?:static [\w *]+\n)?\w[\w *]*?\b(?P<name>\w+)\([^\n;{]*\)|"
    r"static [\w *]+\n(?P<below>\w+)\([^\n;{]*\))\s\{\n(?:.*\n)*?\}\n",
    re.MULTILINE,
)
_STATIC = re.compile(
    r"^static ([\w *]+?\s?\b(\w+)(?:\([^\n;{]*\)|\[\d*\])?)(?=\s*[;={])", re.MULTILINE
)
# The thirty lines with which one module of a group imports another.
_IMPORT = re.compile(
    r"""
    \w+\ =\ CPyImport_IsInitialized\(\w+\);\n (?:.*\n){8} \ +(?P<module>\w+)\ =\ \w+;\n
    \ +goto\ (?P<end>CPyL\d+);\n CPyL\d+:\ ;\n
    \ +\w+\ =\ CPyInitOnly_(?P<c_name>\w+);\n (?:.*\n){3}
    \ +\w+\ =\ (?P<library>CPyStatics\[\d+\]);.*\n (?:.*\n){12}
    \ +\w+\ =\ (?P<suffix>CPyStatics\[\d+\]);.*\n
    \ +\w+\ =\ (?P<name>CPyStatics\[\d+\]);.*\n
    \ +(?P<made>\w+)\ =\ CPyImport_ImportNative\((?:\w+,\ ){4}
    (?P<shared>\w+,\ \w+,\ \w+),\ \w+,\ \w+,\ 0\);\n
    .*\n (?P<test>(?:.*\n){4}\ +(?P=module)\ =\ (?P=made);\n(?P=end):)
    """,
    re.VERBOSE,
)
_ONE_CALL = (
    r"\g<made> = import_in_group(\g<name>, CPyInitOnly_\g<c_name>, CPyExec_\g<c_name>, "
    r"&CPyModule_\g<c_name>__internal, \g<shared>, \g<library>, \g<suffix>);\n\g<test>"
)
# A step that fails lets go of each value made so far, so a table's C grows as its length squared.
_RELEASE_ON_ERROR = re.compile(r"^ +CPy(?:Tagged)?_X?DecRef\([\w.]+\);\n", re.MULTILINE)


def shortened(top_level: str) -> str:
    """A module's body runs once, so what it leaks if it fails does not matter."""
    return _RELEASE_ON_ERROR.sub("", _IMPORT.sub(_ONE_CALL, top_level))


def split(text: str, keeps_wrappers: bool = False) -> tuple[str, str]:
    """A file's C as two files: what is worth optimising, and the functions that are seldom run."""
    accessors = set(_ACCESSOR.findall(text))
    moved: list[str] = []
    names: set[str] = set()

    def without_seldom(function: re.Match[str]) -> str:
        name = function["name"] or function["below"]
        is_for_python = name in accessors or _WRAPPER.fullmatch(name)
        if not (_RUN_ONCE.fullmatch(name) or (is_for_python and not keeps_wrappers)):
            return function[0]
        whole = shortened(function[0]) if name.endswith("__top_level__") else function[0]
        moved.append(whole.removeprefix("static "))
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
