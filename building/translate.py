"""Turns one group into the C files of its library. Each group has a process of its own.

python -m building.translate GROUP FOLDER [--plain]
"""

import gc
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from mypy.errors import CompileError
from mypy.fscache import FileSystemCache
from mypyc.build import construct_groups, get_mypy_config
from mypyc.codegen import emitmodule
from mypyc.common import RUNTIME_C_FILES
from mypyc.errors import Errors
from mypyc.irbuild.mapper import Mapper
from mypyc.namegen import exported_name
from mypyc.options import CompilerOptions

from building import cutting, groups, hints, passes

# A build has none of the libraries that the rest of the package imports.
_MYPY_FLAGS = ["--follow-imports=silent", "--ignore-missing-imports", f"--cache-dir={os.devnull}"]
_MYPY_FLAGS += ["--no-native-parser"]  # that one needs a DLL that Wine lacks
# In characters. Code that is not optimised is shared out in files of about this size.
_SELDOM_SIZE = 8_000_000


@dataclass
class Translation:
    modules: dict[str, str]  # the C of each, by its name
    common: str  # the constants, and the library's own module
    headers: dict[str, str]
    runtime: list[str]  # the files of mypyc's own that it needs


def translate(group: str, sources: list[str], is_plain: bool = False) -> Translation:
    """mypyc's own steps, taken one by one so that its IR can be changed between them."""
    name = groups.library(group).removesuffix("__mypyc")
    settings = CompilerOptions(multi_file=True, group_name=name)
    files = FileSystemCache()
    ours, everything, options = get_mypy_config([*_MYPY_FLAGS, *sources], None, settings, files)
    # Of the modules that the group imports, only the declarations are worth reading.
    options.per_module_options.setdefault("painchance.*", {})["preserve_asts"] = False
    for source in ours:
        options.per_module_options[source.module]["preserve_asts"] = True
    grouped = construct_groups(ours, False, True, name)
    checked = emitmodule.parse_and_typecheck(everything, options, settings, grouped, files)
    checked.manager.errors.set_file("<mypyc>", module=None, scope=None, options=options)
    mapper, errors = Mapper({it.module: name for it in ours}), Errors(options)
    modules = emitmodule.compile_modules_to_ir(checked, mapper, settings, errors)
    if errors.num_errors:
        raise CompileError(errors.new_messages())
    if not is_plain:
        passes.improve(modules)
    written = emitmodule.compile_ir_to_c(grouped, modules, checked, mapper, settings)[name]
    texts = {Path(path).name: text for path, text in written}
    needs = sorted(it.path for it in emitmodule.collect_source_dependencies(modules))
    return Translation(
        {it: texts[f"__native_{exported_name(it)}.c"] for it in sorted(modules)},
        texts[f"__native__{group}.c"],
        {path: text for path, text in texts.items() if path.endswith(".h")},
        [*RUNTIME_C_FILES, *needs],
    )


def files_of(group: str, found: Translation, is_plain: bool = False) -> dict[str, str]:
    """The text of each file, by its name. A C file's name says how much to optimise it."""
    parts: dict[str, list[str]] = {"tic": [f"#include <{it}>\n" for it in found.runtime]}
    seldom: list[str] = []
    for module, text in {"": found.common, **found.modules}.items():
        if not is_plain:
            text, moved = cutting.split(text, groups.is_shared(module))
            text = hints.hinted(group, text)
            seldom.append(moved)
        parts.setdefault(groups.part_of(module), []).append(text)
    size = 0
    for text in seldom:
        parts.setdefault(f"seldom{size // _SELDOM_SIZE}", []).append(text)
        size += len(text)
    start = f'#define GROUP_HEADER "__native_internal__{group}.h"\n#include "start.h"\n'
    files = {f"{part}.c": start + "".join(texts) for part, texts in parts.items()}
    own = Path(__file__).parent
    # Python's call to start the library goes to loader.c, which calls mypyc's function.
    entry = f"PyInit__{group}__mypyc"
    files["tic.c"] = f"#define {entry} mypyc_{group}\n{files['tic.c']}"
    library = f"#define LIBRARY_INIT {entry}\n#define MYPYC_INIT mypyc_{group}\n"
    files["loader.c"] = library + (own / "loader.c").read_text(encoding="utf-8")
    files["start.h"] = (own / "start.h").read_text(encoding="utf-8")
    files["start.h"] += "" if is_plain else hints.header()
    files["modules.txt"] = "".join(f"{it}\n" for it in found.modules)
    return files | found.headers


def main(group: str, folder: str, *flags: str) -> None:
    gc.disable()  # nearly all that mypy makes is kept to the end
    is_plain = "--plain" in flags
    try:
        found = translate(group, groups.sources(group), is_plain)
    except CompileError as error:
        sys.exit("\n".join(error.messages))
    for name, text in files_of(group, found, is_plain).items():
        Path(folder, name).write_text(text, encoding="utf-8")
    os._exit(0)  # freeing it all would take a second or two


if __name__ == "__main__":
    main(*sys.argv[1:])
