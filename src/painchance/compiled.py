"""Imports the core's modules from the libraries that they were compiled into, if there are any.

Beside each library lies a list of its modules, so none is loaded before it is needed.
"""

from __future__ import annotations

import os
import sys
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec
from types import ModuleType

_FOLDER = os.path.dirname(__file__)
_LIST = ".modules"


class _Loader(ExtensionFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        library = import_module(f"painchance.{os.path.basename(self.path).partition('.')[0]}")
        # As mypyc spells a module's name in C.
        name = spec.name.replace("___", "___3_").replace(".", "___")
        module: ModuleType = library.run(getattr(library, f"init_{name}"))
        return module

    def exec_module(self, module: ModuleType) -> None:
        """Its body ran when it was made."""


class _Finder:
    def __init__(self, libraries: dict[str, str]) -> None:
        self._libraries = libraries

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        library = self._libraries.get(name)
        return ModuleSpec(name, _Loader(name, library), origin=library) if library else None


def install(folder: str = _FOLDER) -> None:
    libraries: dict[str, str] = {}
    for name in os.listdir(folder):
        library = os.path.join(folder, name.removesuffix(_LIST) + EXTENSION_SUFFIXES[0])
        if name.endswith(_LIST) and os.path.exists(library):
            with open(os.path.join(folder, name), encoding="utf-8") as modules:
                libraries |= dict.fromkeys(modules.read().split(), library)
    if libraries:
        sys.meta_path.insert(0, _Finder(libraries))


def why_interpreted() -> str:
    """The build leaves its reason, since pip hides what it prints."""
    try:
        with open(os.path.join(_FOLDER, "interpreted.reason"), encoding="utf-8") as reason:
            return reason.read()
    except FileNotFoundError:
        return "it runs from its sources, or was installed with PAINCHANCE_COMPILE"
