"""The one guard on every file that a run writes, so that none can cost the user his work."""

from __future__ import annotations

import os
import re
import zlib
from collections.abc import Iterable, Mapping
from itertools import combinations
from pathlib import Path
from typing import Literal

from painchance.diagnostics import InputError, Position
from painchance.files import PathLike, check_writable, is_device
from painchance.formats.archives import read_head
from painchance.formats.sniff import HEAD_BYTES, has_dehacked_signature, sniff
from painchance.formats.text import is_wide, lump_name_of, path_key
from painchance.mods.ports import ARCHIVE_SUFFIXES, LEVEL_LUMPS, PATCH_SUFFIXES, ROOT_LUMPS

# By its option.
Kind = Literal["csv", "markdown", "bbcode", "html", "output", "trace", "events", "export"]

_BEGINNINGS: dict[Kind, bytes] = {
    "csv": rb"weapon,(?:weapon_title,)?monster,|map,skill,monsters,",
    "markdown": rb"# (?:The balance of|From) .*\n\n.* rules\b|# The budget of ",
    "bbcode": rb"\[b\]\[u\].*\[/u\]\[/b\]\n\n.* rules\b",
    "html": rb"\s*<!doctype html>",
    "trace": rb"tic,id,|\xfd7zXZ",
    "events": rb"tic,kind,",
}
_STAMP = re.compile(rb"(?:#|//) Written by painchance tune \(([0-9a-f]{8})\)\n")
_PAGE_SUFFIXES = (".html", ".htm")
_MOD_SUFFIXES = (
    *(*PATCH_SUFFIXES, *ARCHIVE_SUFFIXES, ".dh", ".edf", ".dec", ".zs", ".zsc", ".zc", ".acs"),
    *(".lmp", ".pak", ".dat", ".qc", ".src"),
)
_LUMPS = (
    *(*ROOT_LUMPS, *LEVEL_LUMPS, "DEHACKED", "DECOHACK", "MAPINFO", "ZMAPINFO"),
    *("ESTRINGS", "ETERRAIN", "ESNDINFO"),
)
_OF_A_CASE = ("case.json", "trace.csv", "trace.csv.xz")


def check_outputs(outputs: Mapping[Kind, PathLike | None], inputs: Iterable[PathLike]) -> None:
    """Before the run. `inputs` are the files and folders that it reads."""
    named = {kind: os.fspath(path) for kind, path in outputs.items() if path is not None}
    for name in (it for it in named.values() if "\0" in it):
        raise InputError("no file can have this name", Position(name))
    named = {kind: name for kind, name in named.items() if kind == "export" or not is_device(name)}
    read = [os.fspath(it) for it in inputs if os.path.exists(it)] if named else []
    for (one, first), (other, second) in combinations(named.items(), 2):
        if _is_same(first, second):
            raise InputError(f"--{one} and --{other} need a file each", Position(second))
    for kind, name in named.items():
        folders = [it for it in read if os.path.isdir(it) and _is_within(name, it)]
        if kind == "export":
            cause = _against_export(name, read, folders)
        else:
            check_writable(name)
            cause = _against_file(kind, name, read, folders, named.get("export"))
        if cause:
            raise InputError(cause, Position(name))


def stamped(patch: str) -> str:
    """With a comment by which a later run knows it for an output that no one has edited."""
    data = patch.encode(errors="replace")
    comment = f"Written by painchance tune ({zlib.crc32(data):08x})\n"
    if has_dehacked_signature(data):
        return patch.replace("\n", f"\n# {comment}", 1)
    return f"// {comment}{patch}"


def _against_export(name: str, read: list[str], folders: list[str]) -> str | None:
    if folders:
        return f"an export here would become a part of {folders[0]}: choose a folder outside it"
    if os.path.isfile(os.path.join(name, "case.json")):
        for path in (it for it in read if _is_within(it, name)):
            return f"the export would overwrite {path}, which this run reads: choose another folder"
    elif os.path.isdir(name) and any(lump_name_of(it) in ROOT_LUMPS for it in os.listdir(name)):
        return "this folder is a mod, and the export would become a part of it: choose another"
    return None


def _against_file(
    kind: Kind, name: str, read: list[str], folders: list[str], export: str | None
) -> str | None:
    if any(_is_same(name, it) for it in read):
        return f"this run already uses that file: give --{kind} another name"
    base = os.path.basename(os.path.realpath(name)).lower()
    is_mods_name = base.endswith(_MOD_SUFFIXES) or lump_name_of(base) in _LUMPS
    if export and _is_within(name, export) and (is_mods_name or base in _OF_A_CASE):
        return f"--{kind} and --export need a file each"
    is_case = any(os.path.isfile(os.path.join(it, "case.json")) for it in folders)
    exists = os.path.isfile(name)
    head = read_head(name, HEAD_BYTES) if exists else b""
    is_free = not head or _is_earlier_output(kind, head)
    is_recorded = is_case and exists and base in _OF_A_CASE
    if folders and (kind == "output" or is_mods_name or is_recorded or not is_free):
        return (
            f"this would be a part of {folders[0]}, which is loaded: write it outside that folder"
        )
    if is_free:
        return None
    is_binary = 0 in head and not is_wide(head)
    if is_mods_name or is_binary or sniff(head) not in (None, "comments"):
        return f"--{kind} would overwrite this, which looks like a mod or a part of one"
    if kind == "html" and not base.endswith(_PAGE_SUFFIXES):
        return "--html would overwrite this, which is not a page: give a name that ends in .html"
    return None


def _is_earlier_output(kind: Kind, head: bytes) -> bool:
    if kind in _BEGINNINGS:
        return re.match(_BEGINNINGS[kind], head) is not None
    stamp = _STAMP.search(head)
    return stamp is not None and zlib.crc32(head.replace(stamp[0], b"", 1)) == int(stamp[1], 16)


def _is_same(one: PathLike, other: PathLike) -> bool:
    """Names that differ only in case are one file on most players' disks, and to every port."""
    if path_key(os.path.realpath(one)) == path_key(os.path.realpath(other)):
        return True
    return os.path.exists(one) and os.path.exists(other) and os.path.samefile(one, other)


def _is_within(path: str, folder: str) -> bool:
    """Where it really is, or where the link that it is lies."""
    link = Path(os.path.realpath(os.path.dirname(path.rstrip("/\\")) or "."))
    real = Path(os.path.realpath(path))
    places = [real, *real.parents, *((link, *link.parents) if os.path.islink(path) else ())]
    return any(_is_same(it, folder) for it in places)
