"""Compiles the core with mypyc. Everything else about the package is in pyproject.toml."""

import contextlib
import copy
import os
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError
from setuptools.modified import newer_group

PACKAGE = Path("src/painchance")

# Each group becomes one shared library, whose modules call each other directly.
GROUPS = {
    "doom": """
        model/score model/player/* engines/doom/rules engines/doom/sim/**/*
        engines/doom/actions/**/* engines/doom/demo/ledger engines/doom/duel/brood
        engines/doom/duel/fight engines/doom/duel/fighters engines/doom/duel/mover
        engines/doom/duel/plan engines/doom/duel/player engines/doom/rover/*
    """.split(),
    "zdoom": [f"engines/zdoom/{it}/**/*" for it in ("syntax", "compiler", "vm", "sim")],
    "quake": ["engines/quake/vm/*", "engines/quake/sim/**/*"],
}
# A build has none of the libraries that the rest of the package imports.
MYPY_FLAGS = ["--follow-imports=silent", "--ignore-missing-imports"]
GCC_FLAGS = [
    "-fno-semantic-interposition",  # or no call inside a shared library is inlined
    "-fvisibility=hidden",  # or each use of a class or a constant first loads its address
    "-ffp-contract=off",  # a fused multiply and add would round otherwise than the engines do
    "-Wno-misleading-indentation",  # this check alone takes minutes on so long a file
    "-Wno-error",
]

# Hints that make GCC's code for the large groups faster. None changes a result.
HINTED = {f"painchance._{group}__mypyc": group for group in GROUPS}
# mypyc's checks make a small function look large.
INLINING = ["--param=max-inline-insns-auto=100", "--param=inline-unit-growth=200"]
# Calls to these mark the paths that only an exception takes.
ON_ERRORS = (
    "CPy_AddTraceback CPy_AttributeError CPy_TypeError CPy_TypeErrorTraceback CPy_DecRef "
    "PyErr_Occurred PyErr_SetNone PyErr_SetString PyLong_FromDouble CPyLong_AsInt64_"
).split()
# Half of the C runs once, or only on a call from Python. Optimising it would double the compile.
SELDOM_RUN = r"CPyDef_\w+__top_level__|CPyPy_\w+"
# An index into a `vec` is tested, and then tried as a negative one. GCC takes that for the usual
# case, and so puts two jumps in the way of every read.
INDEX_TEST = re.compile(r"(\.len;\n +(\w+) = \(uint64_t\)\w+ < \(uint64_t\)\w+;\n +if )\(\2\)")
# A constant index is never negative, which GCC cannot see.
SECOND_TEST = re.compile(
    r"( = \(uint64_t\)(\d+) < \(uint64_t\)(\w+);\n +if \(likely.*\n"
    r" +(\w+) = \(int64_t\)\(\(uint64_t\)\2 \+ \(uint64_t\)\3\);\n +\w+ = )"
    r"\(uint64_t\)\4 < \(uint64_t\)\3;"
)
# For these of Quake's, C has one instruction or a direct call, where mypyc has many steps.
IN_C = {"words___single": "(float)cpy_r_value", "vectors___arc": "atan2(cpy_r_y, cpy_r_x)"}
DEFINITION = re.compile(rf"\ndouble CPyDef_({'|'.join(IN_C)})\([^;{{]*\{{")
# After each call for a number comes a test for an exception, which these of Quake's never raise.
INFALLIBLE = re.compile(
    r"( = CPyDef_(?:words___\w+|state___State___(?:fit|get|flags))\(.*\n +\w+ = )\w+ == -113[.0]*;"
)
# GCC tries the opcodes of Quake's interpreter one after another. A switch goes straight there.
INTERPRETER = re.compile(r"\nchar CPyDef_interpreter___run\([^;{]*\{.*?\n\}", re.DOTALL)
OPCODE_TEST = re.compile(r"\w+ = (\w+) == (\d+);\n +if \(!\w+\) goto \w+;")
# ZDoom's group is a million lines of C. These modules are no part of an ordinary tic, so they are
# compiled apart from the rest, at the same time and with less care.
APART = {
    "compiler": r"___zdoom___(syntax|compiler)___",
    "natives": r"___(natives|actions|items)___(?!(cephes|calls|carrying|item)\.c)",
}


def hints(declarations: Path) -> str:
    """A C header that declares those functions again, with attributes."""
    seldom = re.findall(rf"\b({SELDOM_RUN})\(", declarations.read_text(encoding="utf-8"))
    attributes = dict.fromkeys(ON_ERRORS, "cold, noinline") | dict.fromkeys(seldom, "optimize(0)")
    lines = ["#if defined(__GNUC__) && !defined(__clang__)", f'#include "{declarations.name}"']
    lines += [f"extern __attribute__(({it})) __typeof__({f}) {f};" for f, it in attributes.items()]
    return "\n".join([*lines, "#endif\n"])


def with_switch(function: re.Match[str]) -> str:
    """The opcode is the variable that the first such test is of."""
    tests = OPCODE_TEST.findall(function[0])
    numbers = [number for name, number in tests if name == tests[0][0]]

    def labelled(test: re.Match[str]) -> str:
        if test[1] != tests[0][0]:
            return test[0]
        cases = "".join(f"case {it}: goto opcode_{it}; " for it in numbers)
        switch = f"switch ({test[1]}) {{ {cases}}} " if test[2] == numbers[0] else ""
        return f"{switch}{test[0]} opcode_{test[2]}: ;"

    return OPCODE_TEST.sub(labelled, function[0])


def hinted(source: str) -> str:
    text = INDEX_TEST.sub(r"\1(likely(\2))", Path(source).read_text(encoding="utf-8"))
    if Path(source).name.endswith("quake.c"):
        text = DEFINITION.sub(lambda it: f"{it[0]} return {IN_C[it[1]]};", text)
        text = INTERPRETER.sub(with_switch, INFALLIBLE.sub(r"\g<1>0;", text))
    return SECOND_TEST.sub(r"\g<1>0;", text)


def parts(sources: list[str]) -> dict[str, list[str]]:
    """The C files that are compiled as one, so that calls among them can be inlined."""
    found: dict[str, list[str]] = {"tic": []}
    for source in sources:
        name = next((it for it, pattern in APART.items() if re.search(pattern, source)), "tic")
        found.setdefault(name, []).append(source)
    return found


class BuildWithHints(build_ext):
    """The hints lean on mypyc's own names, so if they do not compile it does without."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or 2  # each large part takes minutes, and a few gigabytes

    def build_extensions(self) -> None:
        self.compilers = ThreadPoolExecutor(int(self.parallel))
        self.extensions.sort(key=lambda it: it.name not in HINTED)
        with self.compilers:
            super().build_extensions()

    def build_extension(self, extension: Extension) -> None:
        if extension.name in HINTED and sys.platform == "linux" and self.is_stale(extension):
            try:
                linked = copy.copy(extension)
                linked.sources, linked.extra_objects = [], self.compile_parts(extension)
                linked.depends = linked.extra_objects
                return super().build_extension(linked)
            except (CompileError, OSError) as error:
                self.warn(f"compiling with hints failed, so trying without: {error}")
        return super().build_extension(extension)

    def is_stale(self, extension: Extension) -> bool:
        made_from = [*extension.sources, *extension.depends]
        return self.force or newer_group(made_from, self.get_ext_fullpath(extension.name), "newer")

    def compile_parts(self, extension: Extension) -> list[str]:
        group = HINTED[extension.name]
        declarations = Path(f"build/painchance/__native_internal__{group}.h")
        header = declarations.with_name(f"hints_{group}.h")
        header.write_text(hints(declarations), encoding="utf-8")
        jobs = []
        for name, sources in parts(extension.sources).items():
            whole = declarations.with_name(f"{group}_{name}.c")
            texts = [f'#include "{header.name}"', *map(hinted, sources)]
            whole.write_text("\n".join(texts), encoding="utf-8")
            jobs.append(
                self.compilers.submit(
                    self.compiler.compile,
                    [str(whole)],
                    self.build_temp,
                    include_dirs=[str(declarations.parent), *extension.include_dirs],
                    extra_postargs=extension.extra_compile_args
                    + (["-O1"] if name in APART else INLINING),
                )
            )
        return [path for job in jobs for path in job.result()]


def wanted_groups() -> list[str]:
    # An extension left beside its source would hide later edits, so editable installs get none.
    if {"editable_wheel", "develop", "--inplace"} & set(sys.argv):
        return []
    # An installer runs this file twice more for the metadata, and mypyc takes half a minute.
    if {"egg_info", "dist_info", "sdist"} & set(sys.argv):
        return []
    chosen = os.environ.get("PAINCHANCE_COMPILE", ",".join(GROUPS))
    return [name for name in GROUPS if name in chosen.split(",")]


def has_compiler() -> bool:
    from distutils import ccompiler, errors, sysconfig  # setuptools' own copy

    compiler = ccompiler.new_compiler()
    sysconfig.customize_compiler(compiler)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("probe.c").write_text("#include <Python.h>\n", encoding="utf-8")
        try:
            compiler.compile(["probe.c"], include_dirs=[sysconfig.get_python_inc()])
        except (errors.CCompilerError, errors.DistutilsError) as error:
            print(
                f"warning: compiling failed, so it will run interpreted: {error}", file=sys.stderr
            )
            return False
    return True


def extensions() -> list[Extension]:
    if not wanted_groups() or not has_compiler():
        return []
    from mypyc.build import mypycify

    found: list[Extension] = []
    for name in wanted_groups():
        paths = {path for pattern in GROUPS[name] for path in PACKAGE.glob(f"{pattern}.py")}
        sources = sorted(str(path) for path in paths if path.name != "__init__.py")
        if sources:
            found += mypycify(
                [*MYPY_FLAGS, *sources],
                opt_level="2",
                debug_level="0",
                group_name=f"painchance._{name}",
                multi_file=name == "zdoom",
            )
    for extension in found:
        extension.optional = True  # if it does not compile, the same files run interpreted
        if sys.platform == "linux":
            extension.extra_compile_args = [*extension.extra_compile_args, *GCC_FLAGS]
    return found


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildWithHints})
