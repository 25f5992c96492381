"""A folder that someone works in: the mod, among its backups, builds and earlier versions."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from painchance.diagnostics import InputError, Notice, Position
from painchance.formats.archives import Member
from painchance.formats.sniff import HEAD_BYTES, has_dehacked_signature, sniff
from painchance.formats.text import skim
from painchance.mods.members import is_text
from painchance.mods.ports import (
    ARCHIVE_SUFFIXES,
    PATCH_SUFFIXES,
    PROSE_SUFFIXES,
    READER,
    ROOT_LUMPS,
    readers,
    root_language,
)

_SOURCE_FOLDERS = ("src/", "source/", "sources/")
_SETTINGS = ("COMPLVL", "OPTIONS")
_TEXT_SUFFIXES = (".dec", ".zs", ".zsc", ".zc", ".edf")
_DEFINED = re.compile(
    r'^[ \t]*(?:actor|class|thing(?:type)?|frame|weapon|#?include)[ \t("]+([^\s:{")]+)',
    re.IGNORECASE | re.MULTILINE,
)
_VERSION = re.compile(r"(?:[-_ .]*(?:v|rc|r|beta|alpha|final|new|latest|wip|test|\d)){1,12}[a-z]?$")


def choose_source(members: list[Member], name: str, notices: list[Notice]) -> list[Member]:
    """Where the mod is there twice this prefers its source, and `notices` name both."""
    live = [it for it in members if not it.is_leftover]
    own: dict[Member, str] = {}
    packed: dict[str, list[Member]] = defaultdict(list)
    below: dict[str, list[Member]] = defaultdict(list)
    for member in live:
        if (language := _language(member)) is None:
            continue
        if member.held_in:
            if readers(member) and "/" not in member.held_in:
                packed[member.held_in].append(member)
        elif readers(member):
            own[member] = language
        elif not member.path.lower().startswith("filter/"):
            below[member.path.rpartition("/")[0] + "/"].append(member)

    has_play = any(it.wad is not None or it.path.upper().startswith(_SETTINGS) for it in live)
    if not own and (folder := _source_folder(below, packed, has_play, name)):
        source = below[folder][0]
        message = f"the mod is read from its folder {folder}, where a port would not look for it"
        notices.append(Notice("two-candidates", message, Position(name)))
        for path in dict.fromkeys(it.held_in or it.path for it in live):
            is_archive = path in packed or path.lower().endswith(ARCHIVE_SUFFIXES)
            if is_archive and not path.startswith(folder):
                notices.append(_stale(path, source, name))
        top = source.wrapping + folder
        inside = (it for it in members if not it.held_in and it.path_inside.startswith(top))
        return [replace(it, wrapping=top) for it in inside]

    for archive, texts in list(packed.items()):
        built = set(map(_language, texts))
        rivals = [it for it, language in own.items() if language in built]
        if not rivals:
            continue
        is_wad = texts[0].wad is not None
        # A patch beside a WAD is applied after it, and may be meant as an addition.
        is_source = not rivals[0].path.lower().endswith(PATCH_SUFFIXES)
        if not is_wad or (is_source and _overlap(rivals, texts)):
            notices.append(_stale(archive, rivals[0], name))
            del packed[archive]
            stale = set(texts if is_wad else (it for it in members if it.held_in == archive))
            members = [it for it in members if it not in stale]
        elif {it.data for it in rivals} != {it.data for it in texts}:
            notices.append(_both(texts[0].name, rivals[0].name))
    notices += _versions({it.path: [it] for it in own} | packed)
    return members


def _language(member: Member) -> str | None:
    path = member.path.lower()
    if path.endswith(ARCHIVE_SUFFIXES + PROSE_SUFFIXES):
        return None
    if member.lump_name == "DEHACKED" or path.endswith(PATCH_SUFFIXES):
        return "DeHackEd"
    if member.lump_name in ROOT_LUMPS:
        return root_language(member)
    is_at_top = "/" not in path and not member.held_in
    if not (is_at_top or (path.endswith(_TEXT_SUFFIXES) and path.count("/") == 1)):
        return None
    head = member.head(HEAD_BYTES) if is_text(member) else b""
    return kind if (kind := sniff(head)) in READER or has_dehacked_signature(head) else None


def _source_folder(
    below: dict[str, list[Member]], packed: dict[str, list[Member]], has_play: bool, name: str
) -> str | None:
    """For a project with no definitions at its top, but perhaps a build."""
    found = list(below)
    if packed or has_play:  # then a subfolder may as well hold extras
        built = [it for texts in packed.values() for it in texts]
        found = [
            folder
            for folder, texts in below.items()
            if (built and folder.lower() in _SOURCE_FOLDERS)
            or _overlap([it for it in texts if it.lump_name in (*ROOT_LUMPS, "DEHACKED")], built)
        ]
    found = [it for it in found if it.lower() in _SOURCE_FOLDERS] or found
    found = [it for it in found if not any(it != top and it.startswith(top) for top in found[:64])]
    if len(found) > 1:
        first, second = (below[it][0].name for it in found[:2])
        cause = f"{first} and {second} are each a mod: give the folder of one"
        raise InputError(cause, Position(name))
    return found[0] if found else None


def _overlap(ours: list[Member], theirs: list[Member]) -> bool:
    """Whether they define or include something of one name."""

    def defined(texts: list[Member]) -> set[str]:
        return {it.lower() for text in texts for it in _DEFINED.findall(skim(text.data))}

    return bool(ours) and not defined(ours).isdisjoint(defined(theirs))


def _versions(parts: dict[str, list[Member]]) -> Iterator[Notice]:
    """Such as mod.deh and mod-v2.deh. They may also be two parts of one mod, so both stay."""
    first: dict[str, list[Member]] = {}
    for path, texts in parts.items():
        stem = _VERSION.sub("", path.lower().rpartition(".")[0][-80:])
        earlier = first.setdefault(f"{stem}.{path.lower().rpartition('.')[2]}", texts)
        if earlier is not texts and _overlap(earlier, texts):
            yield _both(earlier[0].name, texts[0].name)


def _stale(archive: str, source: Member, name: str) -> Notice:
    message = f"{archive} is passed over, as a build would be, and the source {source.name} is read"
    return Notice("two-candidates", message, Position(name))


def _both(first: str, second: str) -> Notice:
    message = f"both this and {first} are loaded: if they are two versions, give just one with -f"
    return Notice("two-candidates", message, Position(second))
