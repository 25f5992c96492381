"""A case: a folder with a demo, what it needs, and what dsda-doom made of it."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

from painchance.diagnostics import InputError, Position
from painchance.formats.iwad import find_iwad
from painchance.formats.wad import read_wad

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests" / "cases" / "doom"
SHARED = ROOT.parent / "shared"
ENGINE_VERSION = "0.29.0"
_SWITCHES = ("onward", "sectors", "needs_iwad")


@dataclass
class Case:
    """The contents of `case.json`. Paths in it are relative to the folder."""

    folder: Path
    engine: str = f"dsda-doom {ENGINE_VERSION}"
    rules: str = "vanilla"
    iwad: str = "freedoom2.wad"
    files: list[str] = field(default_factory=list)
    deh: list[str] = field(default_factory=list)
    demo: str = "demo.lmp"  # a file, or a lump's name
    tics: int = 0
    about: str = ""
    onward: bool = False  # the trace goes on through deaths and exits
    sectors: bool = False  # the trace has a row for each sector too
    needs_iwad: bool = False  # though it has a map of its own

    @classmethod
    def load(cls, folder: Path) -> Case:
        path = folder / "case.json"
        try:
            given = json.loads(path.read_text(encoding="utf-8"))
        except (OSError, ValueError) as error:
            raise InputError(f"not a case: {error}", Position(str(path))) from None
        return cls(folder, **{f.name: given[f.name] for f in fields(cls) if f.name in given})

    def save(self) -> None:
        values = {k: v for k, v in asdict(self).items() if v or k not in _SWITCHES}
        del values["folder"]
        text = json.dumps(values, indent=1) + "\n"
        (self.folder / "case.json").write_text(text, encoding="utf-8", newline="\n")

    @property
    def name(self) -> str:
        return self.folder.resolve().name

    def wad_paths(self) -> list[Path]:
        return [(self.folder / name).resolve() for name in self.files]

    def patch_paths(self) -> list[Path]:
        return [(self.folder / name).resolve() for name in self.deh]

    def demo_bytes(self) -> bytes:
        if (self.folder / self.demo).is_file():
            return (self.folder / self.demo).read_bytes()
        for path in reversed([find_iwad(self.iwad), *self.wad_paths()]):
            if lump := read_wad(path.read_bytes(), str(path)).find(self.demo):
                return lump.data
        raise InputError(f"{self.demo} is neither a file nor a lump")
