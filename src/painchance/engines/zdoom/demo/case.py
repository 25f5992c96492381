"""A case's folder: its files, its settings and the player's commands."""

from __future__ import annotations

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from painchance.diagnostics import InputError, Position
from painchance.files import PathLike
from painchance.formats.limits import load_json

MOST_TICS = 35 * 60 * 60 * 10
_NUMBERS = ("forward", "side", "yaw", "pitch", "buttons")
COLUMNS = ("tic", *_NUMBERS, "weapon")


class Command(NamedTuple):
    forward: int = 0
    side: int = 0
    yaw: int = 0
    pitch: int = 0
    buttons: int = 0
    weapon: str = ""  # to become the pending one before the tic


@dataclass(slots=True)
class Case:
    files: list[Path]
    commands: list[Command]
    skill: int
    seed: int
    cvars: dict[str, str]
    health: int | None
    give: list[tuple[str, int]]
    iwad: str | None = None


def is_case(folder: PathLike) -> bool:
    """Doom's cases have a demo in place of the commands."""
    return Path(folder, "case.json").is_file() and Path(folder, "input.csv").is_file()


def read_case(folder: Path) -> Case:
    path = folder / "case.json"
    commands = _read_commands(folder / "input.csv")
    try:
        data = load_json(path.read_bytes())
        health = data.get("health")
        return Case(
            [folder / it for it in data["files"]],
            commands,
            _whole(data.get("skill", 3)),
            _whole(data.get("seed", 0)),
            {key: str(value) for key, value in data.get("cvars", {}).items()},
            None if health is None else _whole(health),
            [(str(item), _whole(amount)) for item, amount in data.get("give", [])],
            None if data.get("iwad") is None else str(data["iwad"]),
        )
    except KeyError as error:
        raise InputError(f"the case has no {error}", Position(str(path))) from None
    except (OSError, ValueError, TypeError, AttributeError, OverflowError) as error:
        raise InputError(f"the case cannot be read: {error}", Position(str(path))) from None


def _whole(value: str | int) -> int:
    if not -(1 << 31) <= int(value) < 1 << 32:
        raise ValueError(f"{value} does not fit in 32 bits")
    return int(value)


def _read_commands(path: Path) -> list[Command]:
    commands: list[Command] = []
    try:
        with path.open(newline="", encoding="utf-8") as file:
            for row in csv.DictReader(file):
                forward, side, yaw, pitch, buttons = (_whole(row[it]) for it in _NUMBERS)
                commands.append(
                    Command(forward, side, yaw, pitch, buttons, row.get("weapon") or "")
                )
                if len(commands) > MOST_TICS:
                    raise ValueError(f"there are more than {MOST_TICS} tics")
    except KeyError as error:
        raise InputError(f"the commands have no column {error}", Position(str(path), 1)) from None
    except (OSError, ValueError, TypeError, csv.Error) as error:
        where = Position(str(path), 0 if isinstance(error, OSError) else len(commands) + 2)
        raise InputError(f"the commands cannot be read: {error}", where) from None
    return commands
