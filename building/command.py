"""The `build_ext` command. The steps of all groups share the cores, and the longest go first."""

import hashlib
import shutil
import sys
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import psutil
from loky import cpu_count
from setuptools import Extension
from setuptools.command.build_ext import build_ext

from building import compilers, groups
from building.compilers import Care, Compiler, Failure
from building.zig import Zig

_MEMORY_FOR_A_STEP = 1200 << 20
_WEIGHTS: dict[Care, int] = {"most": 8, "some": 3, "none": 1}


@dataclass
class Step:
    group: str
    name: str
    weight: float
    run: Callable[[], object]


def extensions() -> list[Extension]:
    # An extension left beside its source would hide later edits, so editable installs get none.
    if {"editable_wheel", "develop", "--inplace"} & set(sys.argv):
        return []
    return [Extension(groups.library(it), [], optional=True) for it in groups.wanted()]


def say(text: str) -> None:
    print(f"painchance: {text}", file=sys.stderr, flush=True)


def care_for(source: Path) -> Care:
    return "most" if source.stem == "tic" else "some" if source.stem in groups.PARTS else "none"


def find_compiler(folder: Path) -> Compiler:
    compilers.check_python()
    try:
        return compilers.system(folder)
    except Failure as failure:
        say(f"the system's C compiler will not do: {failure}")
    try:
        return Zig(folder).try_out(folder)
    except Failure as failure:
        raise Failure(f"no C compiler worked when it was installed, and {failure}") from None


class BuildCore(build_ext):  # type: ignore[misc]
    """A group that cannot be compiled is left out, and the same files run interpreted."""

    def run(self) -> None:
        self._started = time.monotonic()
        self._work = Path(self.build_temp)
        self._work.mkdir(parents=True, exist_ok=True)
        package = Path(self.build_lib, "painchance")
        package.mkdir(parents=True, exist_ok=True)
        self._remove_earlier_build(package)
        try:
            self._compiler = find_compiler(self._work)
            failures = self._build(groups.wanted(), is_plain=False)
        except Failure as failure:
            reason = str(failure)
        else:
            # Our changes lean on mypyc's own names, so if they do not compile it does without.
            failures = failures and self._build(list(failures), is_plain=True)
            if not failures:
                return
            reason = f"{self._compiler.name} failed (`pip install -v` shows how)"
        say(f"warning: the simulator will run interpreted, many times slower, because {reason}")
        (package / "interpreted.reason").write_text(reason.partition("\n")[0], encoding="utf-8")

    def _remove_earlier_build(self, package: Path) -> None:
        for path in list(package.rglob("*")):
            if path.name.endswith((*EXTENSION_SUFFIXES, ".modules", "interpreted.reason")):
                path.unlink()

    def _build(self, names: list[str], is_plain: bool) -> list[str]:
        """Returns the groups that failed."""
        fitting = psutil.virtual_memory().available // _MEMORY_FOR_A_STEP
        workers = int(self.parallel or max(1, min(cpu_count(), fitting)))
        say(f"compiling with {self._compiler.name}, {workers} at a time; this takes minutes")
        waiting = [
            Step(it, "to C", float("inf"), partial(self._translate, it, is_plain)) for it in names
        ]
        running: dict[Future[object], Step] = {}
        failed: list[str] = []
        with ThreadPoolExecutor(workers) as pool:
            while waiting or running:
                waiting.sort(key=lambda it: -it.weight)
                while waiting and len(running) < workers:
                    step = waiting.pop(0)
                    running[pool.submit(step.run)] = step
                future = wait(running, return_when=FIRST_COMPLETED).done.pop()
                step = running.pop(future)
                try:
                    future.result()
                except Failure as failure:
                    say(f"{step.group}: {step.name} failed: {failure}")
                    failed.append(step.group)
                    waiting = [it for it in waiting if it.group != step.group]
                    continue
                others = [it.group for it in [*waiting, *running.values()]]
                if step.group not in failed + others:
                    waiting += self._after(step)
                say(f"{time.monotonic() - self._started:3.0f} s  {step.group}: {step.name}")
        return list(dict.fromkeys(failed))

    def _after(self, last: Step) -> list[Step]:
        group = last.group
        sources = sorted((self._work / group).glob("*.c"))
        if last.name == "to C":
            weights = {it: it.stat().st_size * _WEIGHTS[care_for(it)] for it in sources}
            return [Step(group, it.name, weights[it], partial(self._compile, it)) for it in sources]
        if last.name == "linked":
            return []
        return [Step(group, "linked", float("inf"), partial(self._link, group, sources))]

    def _translate(self, group: str, is_plain: bool) -> None:
        folder = self._work / group
        folder.mkdir(exist_ok=True)
        for source in folder.glob("*.c"):
            source.unlink()
        flags = ["--plain"] if is_plain else []
        words = [sys.executable, "-m", "building.translate", group, folder, *flags]
        compilers.run(words, {"PYTHONSAFEPATH": ""})  # or it would not look in this folder

    def _compile(self, source: Path) -> None:
        """Unless an earlier build did so, from the same text and in the same way."""
        texts = [it.read_bytes() for it in [source, *sorted(source.parent.glob("*.h"))]]
        care, stamp = care_for(source), source.with_suffix(".done")
        digest = hashlib.sha256(b"".join([self._compiler.recipe(care).encode(), *texts])).digest()
        if self.force or not stamp.exists() or stamp.read_bytes() != digest:
            stamp.unlink(missing_ok=True)
            self._compiler.compile(source, care)
            stamp.write_bytes(digest)

    def _link(self, group: str, sources: list[Path]) -> None:
        folder, library = self._work / group, Path(self.get_ext_fullpath(groups.library(group)))
        # A linker may leave other files beside the library, and those do not belong in a wheel.
        self._compiler.link(sources, folder / library.name)
        shutil.copy(folder / library.name, library)
        shutil.copy(folder / "modules.txt", library.with_name(f"_{group}__mypyc.modules"))
