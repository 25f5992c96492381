"""How far an input gets. A target writes its files into a folder, and yields each stage passed."""

from collections.abc import Iterator
from pathlib import Path

REFUSED, LOADED, SIMULATED = "refused", "loaded", "simulated"
Stages = Iterator[str]


def write(folder: Path, name: str, data: bytes) -> Path:
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path
