"""Finished work on disk: a folder for each run, and a file for each answer.

The cache is never needed. What cannot be read is worked out again, and what cannot be written
is not kept.
"""

from __future__ import annotations

import io
import os
import pickle
import re
import shutil
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from painchance.diagnostics import InputError
from painchance.files import replacing
from painchance.runner import fingerprint

MOST_RUNS = 50  # kept, by when they were last used
MOST_ANSWERS = 20_000  # in one run, which a mod's every version shares

_RUN = re.compile("run-[0-9a-f]{32}")


def home() -> Path:
    import platformdirs

    chosen = os.environ.get("PAINCHANCE_CACHE")
    return Path(chosen or platformdirs.user_cache_dir("painchance", appauthor=False))


class Cache:
    def __init__(self, run: object, classes: Iterable[type]) -> None:
        """An answer depends only on `run` and its task. `classes` are all that it is made of."""
        self._folder = home() / f"run-{fingerprint.of_value((fingerprint.of_painchance(), run))}"
        self._classes = {(it.__module__, it.__qualname__): it for it in classes}
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            os.utime(self._folder)
            self._prune()

    def get(self, task: object) -> Any:
        """None if it is not there."""
        with suppress(Exception):  # zlib's checksum finds damage
            file = self._file(task)
            answer = _Unpickler(zlib.decompress(file.read_bytes()), self._classes).load()
            with suppress(OSError):
                os.utime(file)
            return answer
        return None

    def put(self, task: object, answer: object) -> None:
        with suppress(InputError), replacing(self._file(task), durable=False) as draft:
            draft.write_bytes(zlib.compress(pickle.dumps(answer, protocol=4), 1))

    def _file(self, task: object) -> Path:
        return self._folder / fingerprint.of_value(task)

    def _prune(self) -> None:
        runs = [it for it in self._folder.parent.iterdir() if _RUN.fullmatch(it.name)]
        for old in sorted(runs, key=lambda it: it.stat().st_mtime)[:-MOST_RUNS]:
            shutil.rmtree(old, ignore_errors=True)
        if len(answers := list(os.scandir(self._folder))) > MOST_ANSWERS:
            for answer in sorted(answers, key=lambda it: it.stat().st_mtime)[:-MOST_ANSWERS]:
                os.unlink(answer)


class _Unpickler(pickle.Unpickler):
    """It makes plain records only, so a cache that came from elsewhere can run no code."""

    def __init__(self, data: bytes, classes: dict[tuple[str, str], type]) -> None:
        super().__init__(io.BytesIO(data))
        self._classes = classes

    def find_class(self, module: str, name: str) -> type:
        return self._classes[module, name]
