"""What ports load from one WAD, zip or folder."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from painchance.diagnostics import InputError, Notice, Position
from painchance.formats.archives import Member, Source, unread_archive
from painchance.formats.limits import MAX_PATCHES, TextBudget, check_count
from painchance.formats.sniff import HEAD_BYTES, has_dehacked_signature, looks_like_progs, sniff
from painchance.formats.text import path_key
from painchance.formats.wad import Lump, Wad
from painchance.mods import members as texts
from painchance.mods.includes import Patch, gather_includes
from painchance.mods.listing import list_lumps
from painchance.mods.members import Members, Root
from painchance.mods.ports import (
    ARCHIVE_SUFFIXES,
    EVERY_PORT,
    LEVEL_LUMPS,
    PATCH_SUFFIXES,
    PROSE_SUFFIXES,
    READER,
    ROOT_LUMPS,
    SETTINGS_LUMPS,
    Language,
    Port,
    readers,
    root_language,
    unfiltered,
    zdoom_name,
)
from painchance.mods.project import choose_source

QUAKEC = "this is compiled QuakeC, which is read only as the progs.dat of a Quake mod"
DECOHACK = "this is DECOHack source, which no port reads: compile it, and give the patch"
_MAP_LUMPS = ("THINGS", "TEXTMAP")
_NAMED = (*ROOT_LUMPS, *LEVEL_LUMPS, "DEHACKED")


@dataclass(slots=True)
class Contents:
    patches: list[Source] = field(default_factory=list)
    wads: list[Wad] = field(default_factory=list)
    members: list[Members] = field(default_factory=list)
    mounted: list[Members] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    only_for: dict[str, frozenset[Port]] = field(default_factory=dict)
    passed_over: list[str] = field(default_factory=list)


def read_container(members: list[Member], name: str, is_folder: bool) -> Contents:
    found = Contents()
    unread: list[Notice] = []
    if is_folder:
        members = choose_source(members, name, found.notices)
    members = sorted(members, key=_turn)
    live = _without_backups(members, is_folder, found)
    ports = {it: readers(it) for it in live}
    named = [it for it in live if ports[it]]
    files = [it for it in live if it.wad is None]
    top_files = [it for it in named if it.wad is None]
    wads = {id(it.wad): (it.wad, ports[it]) for it in named if it.wad is not None}.values()

    check_patches([(it.name, it.size) for it in named if _is_patch_lump(it) or _has_suffix(it)])
    lumps = [it.source() for it in named if _is_patch_lump(it)]
    for lump in lumps:
        if (kind := sniff(lump.data)) == "DECOHack":
            raise InputError(DECOHACK, Position(lump.name))
        if kind not in ("DeHackEd", "comments") and lump.data.strip():
            raise InputError("holds no DeHackEd block", Position(lump.name, 1))
    loose = _loose_patches(members, files, top_files, unread)
    found.patches = [*lumps, *loose]  # as a port orders the lumps and the patches beside them

    level_files = [it for it in top_files if it.lump_name in LEVEL_LUMPS and "/" not in it.path]
    if level_files:
        level_lumps = [Lump(it.lump_name, it.data, it.position) for it in level_files]
        found.wads.append(Wad(name, False, level_lumps))
    found.wads += [wad for wad, _ in wads]
    found.only_for = {it.name: ports[it] for it in named if ports[it] != EVERY_PORT}
    found.only_for |= {wad.name: its for wad, its in wads if its != EVERY_PORT}

    has_rules = any(it.lump_name in ("OPTIONS", "COMPLVL") for it in named)
    has_more = bool(found.patches or has_maps(found.wads) or has_rules)
    roots = _roots(named, top_files, unread)
    served = dict.fromkeys(READER[it.language] for it in roots)
    settings = [
        (zdoom_name(it), it.source())
        for it in named
        if zdoom_name(it) in SETTINGS_LUMPS and "GZDoom" in ports[it] and texts.is_text(it)
    ]
    for port in served:
        its_roots = [it for it in roots if READER[it.language] == port]
        kept = texts.from_container(name, members, its_roots, port)
        kept.serves_others = has_more or len(served) > 1
        found.members.append(kept)
        if port == "GZDoom":
            kept.settings = settings
            found.mounted.append(kept)
    if settings and not found.mounted:
        found.mounted.append(texts.settings_only(name, members, settings))
    if not found.mounted:
        found.mounted.append(Members(name, is_archive=True))
    list_lumps(members, found.mounted[0])

    has_play = has_more or bool(roots)
    unread += _not_loaded(live, ports, has_play, is_folder or not found.patches)
    if not has_play:
        if unread:
            raise InputError(unread[0].message, unread[0].position)
        for source in (it for it in top_files if it.path_inside.lower().endswith("progs.src")):
            cause = "this is QuakeC source: compile it with fteqcc, and give the progs.dat"
            raise InputError(cause, source.position)
        message = "holds no patch and no map, so it changes no fight"
        if found.passed_over:
            message += f" ({found.passed_over[0]} is passed over, as a backup)"
        found.notices.append(Notice("no-patch", message, Position(name)))
    found.notices += unread
    return found


def has_maps(wads: list[Wad]) -> bool:
    return any(lump.name in _MAP_LUMPS for wad in wads for lump in wad.lumps)


def check_patches(sizes: list[tuple[str, int]]) -> None:
    """By name and size, so that too many are refused before any is read."""
    budget = TextBudget()
    for count, (name, size) in enumerate(sizes, 1):
        budget.charge(size, name)
        check_count(count, MAX_PATCHES, "patches", Position(name))


def _turn(member: Member) -> tuple[bool, int]:
    """Files come before embedded archives, and in each, what is in filter/ comes last."""
    mounted = unfiltered(member.held_in or member.path)
    return bool(member.held_in), mounted[0] if mounted else 0


def _without_backups(members: list[Member], is_folder: bool, found: Contents) -> list[Member]:
    """A zip is what players get, so there a backup that ports load by its name is loaded."""
    live = []
    for member in members:
        if not member.is_leftover or not (is_folder or readers(member)):
            live.append(member)
        elif not is_folder and readers(member) and _is_loaded_by_name(member):
            message = "looks like a backup, but ports load it by its name, and so it is loaded"
            found.notices.append(Notice("two-candidates", message, member.position))
            live.append(member)
        elif member.lump_name in _NAMED or "/" not in member.path:
            found.passed_over.append(member.name)
    return live


def _is_loaded_by_name(member: Member) -> bool:
    return bool(root_language(member)) or member.lump_name == "DEHACKED" or _has_suffix(member)


def _not_loaded(
    live: list[Member], ports: dict[Member, frozenset[Port]], has_play: bool, tells_source: bool
) -> Iterator[Notice]:
    """What one might take for a part of the mod, as when a readme is zipped beside its folder."""
    for member in live:
        path, message = member.path.lower(), None
        is_named = member.lump_name in _NAMED
        if member.wad is not None:
            message = DECOHACK if member.lump_name == "DECOHACK" and tells_source else None
        elif path.endswith(".dh") or member.lump_name == "DECOHACK":
            message = DECOHACK if tells_source else None
            tells_source = False  # a project has many such files
        elif ports[member]:
            message = unread_archive(member.head(8)) if path.endswith(ARCHIVE_SUFFIXES) else None
        elif path.startswith("filter/"):
            if is_named and unfiltered(path) is None and path.startswith("filter/doom"):
                message = "is in a filter that GZDoom does not mount for Doom II, the game played"
        # In a mod that loads, a file with a lump's name is most likely included.
        elif path.endswith(ARCHIVE_SUFFIXES) or (
            is_named and not has_play and texts.is_text(member)
        ):
            message = "is in a subfolder, from which it is not loaded: give it with -f"
        if message:
            yield Notice("not-read", message, member.position)


def _roots(named: list[Member], top_files: list[Member], unread: list[Notice]) -> list[Root]:
    """The texts that a port loads by name; with none, those at the top that nothing includes."""
    budgets = {language: TextBudget() for language in READER}

    def root(language: Language, member: Member) -> Root:
        budgets[language].charge(member.size, member.name)
        return Root(language, member.source(), "" if member.wad else texts.key_of(member))

    roots = []
    for member in (it for it in named if it.lump_name in ROOT_LUMPS):
        if (language := root_language(member)) is None:
            continue
        if READER[language] in readers(member):
            roots.append(root(language, member))
        else:
            message = f"{READER[language]} does not load {language} from here"
            unread.append(Notice("not-read", message, member.position))
    if roots:
        return roots
    for member in (it for it in top_files if not it.path.lower().endswith(PROSE_SUFFIXES)):
        kind = sniff(member.head(HEAD_BYTES))
        roots += [root(it, member) for it in READER if it == kind and READER[it] in readers(member)]
    included = {
        key for it in roots for keys in texts.included_by(it.source, it.path) for key in keys
    }
    return [it for it in roots if it.path not in included] or roots[:1]


def _is_patch_lump(member: Member) -> bool:
    return member.lump_name == "DEHACKED" and not _has_suffix(member) and member.size > 0


def _has_suffix(member: Member) -> bool:
    return member.path_inside.lower().endswith(PATCH_SUFFIXES)


def _loose_patches(
    members: list[Member], files: list[Member], top_files: list[Member], unread: list[Notice]
) -> list[Patch]:
    """The patches that lie in an archive as files. What is left out is added to `unread`."""
    by_path = {path_key(it.path): it for it in members if it.wad is None}
    patches = []
    at_top = set(top_files)
    doubtful = [it for it in files if _has_suffix(it) and it not in at_top and unfiltered(it.path)]
    for member in top_files:
        if member.lump_name in ROOT_LUMPS or _is_patch_lump(member) or member.size == 0:
            continue
        if zdoom_name(member) in SETTINGS_LUMPS and not _has_suffix(member):
            continue  # MAPINFO's includes look like a patch's
        head = member.head(HEAD_BYTES)
        kind = sniff(member.data if _has_suffix(member) else head)
        if kind == "DeHackEd":
            # A readme may quote a patch, so content alone is not enough here.
            if _has_suffix(member) or has_dehacked_signature(head):
                fetch = partial(_fetch_from_archive, by_path)
                patches.append(gather_includes(member.source(), fetch))
            else:
                doubtful.append(member)
        elif kind == "DECOHack" and _has_suffix(member):
            raise InputError(DECOHACK, member.position)
        elif kind is None and _has_suffix(member):
            raise InputError("holds no DeHackEd block", Position(member.name, 1))
        # By name too, since a short TEXTURE1 or PNAMES begins as compiled QuakeC does.
        elif member.path.lower().endswith(".dat") and looks_like_progs(head):
            unread.append(Notice("not-read", QUAKEC, member.position))

    included = {
        file.name
        for patch in patches
        for file in patch.includes.values()
        if isinstance(file, Source) and file.name != patch.name
    }
    for member in (it for it in doubtful if it.name not in included):
        message = "looks like a patch, but is not loaded from here: give it with -f"
        if member.container == "zip" and _has_suffix(member):
            message += " (dsda-doom loads every patch in a .zip, whatever its folder)"
        unread.append(Notice("not-read", message, member.position))
    # Where patches include each other, keep them all, so that the cycle is reported.
    return [patch for patch in patches if patch.name not in included] or patches


def _fetch_from_archive(by_path: dict[str, Member], path: str) -> Source:
    member = by_path.get(path_key(path))
    if member is None:
        raise InputError("no such file")
    return member.source()
