"""The rules of docs/dev/architecture.md that import-linter cannot state, on the syntax tree."""

import ast
import re
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter

import pytest

from painchance.engines import ENGINES
from painchance.engines.doom.actions import registry as doom_actions
from painchance.engines.zdoom.sim.natives import table as zdoom_natives
from tests.support import ROOT

PACKAGE = ROOT / "src" / "painchance"
ENTRY_POINTS = r"^(cli/|api\.py|frontend\.py|engines/(__init__|\w+/engine)|runner/)"
OPTIONAL_PACKAGES = ("distributed", "dask")


@cache
def modules():
    """By path within the package."""
    paths = sorted(PACKAGE.rglob("*.py"))
    return {it.relative_to(PACKAGE).as_posix(): ast.parse(it.read_bytes()) for it in paths}


def nodes(kind, outside=r"$^"):
    for path, tree in modules().items():
        if not re.search(outside, path):
            yield from ((path, it) for it in ast.walk(tree) if isinstance(it, kind))


def strings_in(node):
    return [it.value for it in ast.walk(node) if isinstance(getattr(it, "value", None), str)]


def imported(node):
    """The paths of our modules that an import statement runs."""
    names = [it.name for it in node.names]
    if isinstance(node, ast.ImportFrom):
        names = [f"{node.module}.{it}" for it in names]
    for parts in (it.split(".")[1:] for it in names if it.startswith("painchance.")):
        stems = ("/".join(parts[:end]) for end in range(len(parts), 0, -1))
        files = (file for it in stems for file in (f"{it}.py", f"{it}/__init__.py"))
        yield next((it for it in files if it in modules()), "__init__.py")


def test_only_engines_know_a_family_or_a_rule_sets_name():
    names = {"quake", *(name for row in ENGINES for name in row.rules)}
    holders = ast.Compare | ast.MatchValue | ast.Subscript | ast.Set | ast.Tuple | ast.Dict
    found = [
        (path, node.lineno)
        for path, node in nodes(holders, outside="^engines/")
        if names.intersection(strings_in(node))
    ]
    assert found == []


def test_only_actions_stock_parsers_and_the_patch_writer_name_an_action():
    # A state's label may be spelt like a codepointer.
    labels = {"Spawn", "Pain", "Raise", "Fire"}
    plain = {it.spec.name for it in doom_actions.pointers()} - labels
    spelt = {f"a_{it.lower()}" for it in plain | labels}
    spelt |= {it.partition(".")[2] for it in zdoom_natives.NATIVES if ".a_" in it}
    # ZDoom's actions are functions of its scripts, so all of that engine knows them by name.
    allowed = r"^engines/(zdoom/|\w+/(actions/|stock/|formats/|duel/patching))"
    found = []
    for path, node in nodes(ast.Constant, outside=allowed):
        words = re.findall(r"\w+", node.value) if isinstance(node.value, str) else []
        # Prose may mention one. A name alone, or a list of them, is a second declaration.
        named = [it for it in words if it in plain or it.lower() in spelt]
        if 2 * len(named) > len(words):
            found.append((path, node.lineno, node.value))
    assert found == []


def test_imports_form_no_cycle_outside_the_simulators():
    def group(path):
        """Damage, states and actions call each other, so such a folder counts as one module."""
        return re.sub(r"/(sim|compiler)/.*", r"/\1", path.replace("/vm/", "/sim/"))

    graph = {}
    for path, node in nodes(ast.Import | ast.ImportFrom, outside=r"^__init__"):
        graph.setdefault(group(path), set()).update(map(group, imported(node)))
    TopologicalSorter({it: others - {it} for it, others in graph.items()}).prepare()


def test_no_folder_has_more_than_20_modules():
    counts = Counter(it.rpartition("/")[0] for it in modules() if not it.endswith("__init__.py"))
    assert [folder for folder, count in counts.items() if count > 20] == []


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def test_no_module_uses_anothers_private_names():
    found = [
        (path, it.name)
        for path, node in nodes(ast.ImportFrom)
        for it in node.names
        if is_private(it.name)
    ]
    for path, tree in modules().items():
        own = {"_replace", "_asdict", "_fields", "_make", "_exit"}  # public in the standard library
        own |= {"_base_executable"}  # of `sys`, which has no public name for it
        own |= {"_engine", "_options"} if path == "frontend.py" else set()  # `Game`'s other half
        for it in ast.walk(tree):
            if isinstance(it, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                own.add(it.name)
            elif isinstance(getattr(it, "ctx", None), ast.Store):
                own.add(getattr(it, "attr", None) or getattr(it, "id", None))
        attributes = (it.attr for it in ast.walk(tree) if isinstance(it, ast.Attribute))
        found += [(path, it) for it in attributes if is_private(it) and it not in own]
    assert found == []


def test_only_entry_points_import_inside_a_function():
    found = [
        (path, it.lineno)
        for path, node in nodes(ast.FunctionDef, ENTRY_POINTS)
        for it in ast.walk(node)
        if isinstance(it, ast.Import | ast.ImportFrom)
        and not (getattr(it, "module", None) or it.names[0].name).startswith(OPTIONAL_PACKAGES)
    ]
    assert found == []


@pytest.mark.parametrize(
    ("routine", "function"),
    [
        ("P_TryMove", "try_move"),
        ("P_DamageMobj", "damage_thing"),
        ("P_CheckSight", "check_sight"),
        ("P_XYMovement", "move"),
        ("P_NewChaseDir", "new_chase_dir"),
    ],
)
def test_an_engine_routines_name_finds_our_function(routine, function):
    docstrings = {(it.name, ast.get_docstring(it) or "") for _, it in nodes(ast.FunctionDef)}
    assert function in [name for name, text in docstrings if re.match(rf"{routine}\b", text)]
