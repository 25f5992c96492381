"""A user's files, read once and in order."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from painchance.diagnostics import InputError, Notice, Position
from painchance.files import PathLike
from painchance.formats.archives import Member, Source, unpack
from painchance.formats.limits import MAX_PATCHES, TextBudget, check_count
from painchance.formats.sniff import has_dehacked_signature, looks_like_progs, sniff
from painchance.formats.text import path_key
from painchance.formats.wad import Lump, Wad
from painchance.mods import members as texts
from painchance.mods.includes import Patch, gather_includes
from painchance.mods.members import Folder, Language, Members, Root

# Ports find these by name, whatever they hold.
_ROOT_LUMPS: dict[str, Language] = {
    "DECORATE": "DECORATE",
    "ZSCRIPT": "ZScript",
    "EDFROOT": "EDF",
    "EWEAPONS": "EDF",
}
_LANGUAGES: dict[str, Language] = {language: language for language in _ROOT_LUMPS.values()}
_LEVEL_LUMPS = ("UMAPINFO", "EMAPINFO", "OPTIONS", "COMPLVL", "DEMO1", "DEMO2", "DEMO3", "DEMO4")
_MAP_LUMPS = ("THINGS", "TEXTMAP")
_PATCH_SUFFIXES = (".deh", ".bex")
_ARCHIVE_SUFFIXES = (".wad", ".pk3", ".pke", ".zip")
QUAKEC = "this is compiled QuakeC, which is read only as the progs.dat of a Quake mod"
_HEAD_BYTES = 1 << 16  # enough to tell a file's kind, without unpacking all of the music


@dataclass(slots=True)
class Mod:
    """Everything that bears on play in a list of files. It pickles, and needs no disk."""

    patches: list[Source] = field(default_factory=list)  # DeHackEd, in the order that applies
    wads: list[Wad] = field(default_factory=list)  # for maps, UMAPINFO, OPTIONS and demos
    notices: list[Notice] = field(default_factory=list)  # about files; see also `definitions`
    members: list[Members] = field(default_factory=list)  # EDF, DECORATE and ZScript, in order
    progs: Member | None = None  # a Quake mod's code; then nothing else is read

    @property
    def languages(self) -> set[Language]:
        return {root.language for it in self.members for root in it.roots}

    def last_lump(self, name: str) -> Lump | None:
        return next(filter(None, (wad.find(name) for wad in reversed(self.wads))), None)


def read_mod(paths: Iterable[PathLike]) -> Mod:
    """Read files and folders in the order given."""
    unpacked = [(path, unpack(path)) for path in paths]
    if found := [progs for _, members in unpacked if (progs := find_progs(members))]:
        return Mod(progs=found[-1])
    mod = Mod()
    for path, members in unpacked:
        if len(members) == 1 and members[0].container == "file":
            _add_loose(mod, members[0].source())
        else:
            _add_container(mod, members, os.fspath(path))
        check_count(len(mod.patches), MAX_PATCHES, "patches", Position(os.fspath(path)))
    return mod


def has_maps(wads: list[Wad]) -> bool:
    return any(lump.name in _MAP_LUMPS for wad in wads for lump in wad.lumps)


def patches_in(wad: Wad) -> list[Source]:
    """A WAD's DEHACKED lumps. The engine applies them all, not only the last."""
    lumps = [lump for lump in wad.lumps if lump.name == "DEHACKED" and lump.size]
    _check_patches([(str(it.position), it.size) for it in lumps])
    return [Source(str(lump.position), lump.data) for lump in lumps]


def _check_patches(sizes: list[tuple[str, int]]) -> None:
    """By name and size, so that too many are refused before any is read."""
    budget = TextBudget()
    for count, (name, size) in enumerate(sizes, 1):
        budget.charge(size, name)
        check_count(count, MAX_PATCHES, "patches", Position(name))


def _add_loose(mod: Mod, source: Source) -> None:
    here = Position(source.name)
    kind = sniff(source.data)
    if kind == "DeHackEd":
        mod.patches.append(gather_includes(source, Folder(Path(source.name).parent).read))
    elif kind in _LANGUAGES:
        mod.members.append(texts.from_loose_file(_LANGUAGES[kind], source))
    elif kind == "comments":
        mod.notices.append(Notice("no-patch", "holds only comments, so it changes nothing", here))
    elif looks_like_progs(source.data):
        raise InputError(QUAKEC, here)
    elif not source.data:
        raise InputError("the file is empty", here)
    else:
        raise InputError(
            "not a mod: it is no WAD, zip or PAK, and has nothing such as DeHackEd's 'Thing 12' "
            "or EDF's 'thingtype Name {'",
            Position(source.name, 1),
        )


def _add_container(mod: Mod, members: list[Member], name: str) -> None:
    wads = list({id(it.wad): it.wad for it in members if it.wad is not None}.values())
    files = [member for member in members if member.wad is None]
    top_files = [it for it in files if "/" not in it.path]
    unread: list[Notice] = []

    named = [*top_files, *(it for it in members if it.wad is not None)]
    _check_patches(
        [(it.name, it.size) for it in named if _is_patch_lump(it) or _has_patch_suffix(it)]
    )
    lumps = [Source(it.name, it.data) for it in top_files if _is_patch_lump(it)]
    for wad in wads:
        lumps += patches_in(wad)
    for lump_source in lumps:
        if sniff(lump_source.data) not in ("DeHackEd", "comments") and lump_source.data.strip():
            raise InputError("holds no DeHackEd block", Position(lump_source.name, 1))

    loose = _loose_patches(files, top_files, unread)
    roots = _roots(named, top_files)
    if roots:
        mod.members.append(texts.from_container(name, members, roots))
    has_rules = any(it.lump_name in ("OPTIONS", "COMPLVL") for it in named)
    has_play = bool(lumps or loose or roots or has_maps(wads) or has_rules)
    unread += _left_below(files, has_play)
    if not has_play:
        if unread:
            raise InputError(unread[0].message, unread[0].position)
        for source in (it for it in top_files if it.path_inside.lower().endswith("progs.src")):
            cause = "this is QuakeC source: compile it with fteqcc, and give the progs.dat"
            raise InputError(cause, source.position)
        message = "holds no patch and no map, so it changes no fight"
        mod.notices.append(Notice("no-patch", message, Position(name)))

    level_files = [it for it in top_files if it.lump_name in _LEVEL_LUMPS]
    if level_files:
        level_lumps = [Lump(it.lump_name, it.data, it.position) for it in level_files]
        mod.wads.append(Wad(name, False, level_lumps))
    mod.wads += wads
    mod.patches += lumps + loose  # as a port orders the lumps and the patches beside them
    mod.notices += unread


def _left_below(files: list[Member], has_play: bool) -> Iterator[Notice]:
    """What would be loaded if it lay at the top, as when a readme is zipped beside a folder."""
    for member in (it for it in files if "/" in it.path):
        path = member.path.lower()
        # In a mod that loads, such a file is most likely included, unless it is in a port's filter.
        is_named = member.lump_name in (*_ROOT_LUMPS, *_LEVEL_LUMPS, "DEHACKED")
        is_lost = is_named and (not has_play or path.startswith("filter/"))
        if path.endswith(_ARCHIVE_SUFFIXES) or (is_lost and texts.is_text(member)):
            message = (
                "is in a subfolder, from which it is not loaded: unpack it and give it with -f"
            )
            yield Notice("not-read", message, member.position)


def _roots(named: list[Member], top_files: list[Member]) -> list[Root]:
    """The texts that a port loads by name; with none, those at the top that nothing includes."""
    budgets = {language: TextBudget() for language in _LANGUAGES}

    def root(language: Language, member: Member) -> Root:
        budgets[language].charge(member.size, member.name)
        return Root(language, member.source(), "" if member.wad else path_key(member.path))

    roots = [root(_ROOT_LUMPS[it.lump_name], it) for it in named if it.lump_name in _ROOT_LUMPS]
    if roots:
        return roots
    for member in top_files:
        if (kind := sniff(member.head(_HEAD_BYTES))) in _LANGUAGES:
            roots.append(root(_LANGUAGES[kind], member))
    included = {
        key for it in roots for keys in texts.included_by(it.source, it.path) for key in keys
    }
    return [it for it in roots if it.path not in included] or roots[:1]


def _is_patch_lump(member: Member) -> bool:
    return member.lump_name == "DEHACKED" and not _has_patch_suffix(member) and member.size > 0


def _has_patch_suffix(member: Member) -> bool:
    return member.path_inside.lower().endswith(_PATCH_SUFFIXES)


def _loose_patches(
    files: list[Member], top_files: list[Member], unread: list[Notice]
) -> list[Patch]:
    """The patches that lie in an archive as files. What is left out is added to `unread`."""
    by_path = {path_key(it.path): it for it in files}
    patches = []
    at_top = set(top_files)
    doubtful = [it for it in files if _has_patch_suffix(it) and it not in at_top]
    for member in top_files:
        if member.lump_name in _ROOT_LUMPS or _is_patch_lump(member) or member.size == 0:
            continue
        kind = sniff(member.data if _has_patch_suffix(member) else member.head(_HEAD_BYTES))
        if kind == "DeHackEd":
            # A readme may quote a patch, so content alone is not enough here.
            if _has_patch_suffix(member) or has_dehacked_signature(member.head(_HEAD_BYTES)):
                fetch = partial(_fetch_from_archive, by_path)
                patches.append(gather_includes(member.source(), fetch))
            else:
                doubtful.append(member)
        elif kind is None and _has_patch_suffix(member):
            raise InputError("holds no DeHackEd block", Position(member.name, 1))
        # By name too, since a short TEXTURE1 or PNAMES begins as compiled QuakeC does.
        elif member.path.lower().endswith(".dat") and looks_like_progs(member.head(_HEAD_BYTES)):
            unread.append(Notice("not-read", QUAKEC, member.position))

    included = {
        file.name
        for patch in patches
        for file in patch.includes.values()
        if isinstance(file, Source) and file.name != patch.name
    }
    for member in doubtful:
        if member.name not in included:
            message = "looks like a patch, but no port would load it from here: give it with -f"
            unread.append(Notice("not-read", message, member.position))
    # Where patches include each other, keep them all, so that the cycle is reported.
    return [patch for patch in patches if patch.name not in included] or patches


def _fetch_from_archive(by_path: dict[str, Member], path: str) -> Source:
    member = by_path.get(path_key(path))
    if member is None:
        raise InputError("no such file")
    return member.source()


def find_progs(members: Iterable[Member]) -> Member | None:
    """The progs.dat that a server would load from one mod: the last of those nearest its top."""
    found = [
        member
        for member in members
        if member.path_inside.lower().rpartition("/")[2] == "progs.dat"
        or (member.container == "file" and looks_like_progs(member.head(64)))
    ]
    if not found:
        return None
    depth = min(member.path_inside.count("/") for member in found)
    found = [member for member in found if member.path_inside.count("/") == depth]
    if found[0].path_inside.lower() != found[-1].path_inside.lower():
        raise InputError(f"{found[0].name} and {found[-1].name} are different mods: name one")
    return found[-1]
