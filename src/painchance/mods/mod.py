"""A user's files, read once and in order."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Self

from painchance.diagnostics import InputError, Notice, Position
from painchance.files import PathLike
from painchance.formats.archives import Member, Source, unpack, unread_archive
from painchance.formats.limits import MAX_PATCHES, check_count
from painchance.formats.sniff import looks_like_progs, sniff
from painchance.formats.wad import Lump, Wad
from painchance.mods import members as texts
from painchance.mods.containers import (
    DECOHACK,
    QUAKEC,
    Contents,
    check_patches,
    has_maps,
    read_container,
)
from painchance.mods.decohack.loading import read_built
from painchance.mods.decohack.origin import Origin
from painchance.mods.includes import Patch, gather_includes
from painchance.mods.listing import as_for_freedoom, list_lumps
from painchance.mods.members import Folder, Members
from painchance.mods.ports import (
    EVERY_PORT,
    LEVEL_LUMPS,
    READER,
    Language,
    Port,
    weight_of_patches,
    weight_of_texts,
)


@dataclass(slots=True)
class Mod:
    """Everything that bears on play in a list of files. It pickles, and needs no disk."""

    patches: list[Source] = field(default_factory=list)  # DeHackEd, in the order that applies
    wads: list[Wad] = field(default_factory=list)  # for maps, UMAPINFO, OPTIONS and demos
    notices: list[Notice] = field(default_factory=list)  # about files; see also `definitions`
    members: list[Members] = field(default_factory=list)  # EDF, DECORATE and ZScript, in order
    # The texts that GZDoom reads, in order: some of `members`, and every other archive.
    mounted: list[Members] = field(default_factory=list)
    progs: Member | None = None  # a Quake mod's code; then nothing else is read
    # The ports that find a patch or a WAD, by its name, where some do not.
    only_for: dict[str, frozenset[Port]] = field(default_factory=dict)
    passed_over: list[str] = field(default_factory=list)  # backups, and what is another port's
    runs_patches: bool = True
    origins: list[Origin] = field(default_factory=list)  # the DECOHack sources of some patches

    @property
    def languages(self) -> set[Language]:
        return {root.language for it in self.members for root in it.roots}

    def add(self, contents: Contents) -> None:
        self.patches += contents.patches
        self.wads += contents.wads
        self.members += contents.members
        self.mounted += contents.mounted
        self.notices += contents.notices
        self.only_for |= contents.only_for
        self.passed_over += contents.passed_over

    def last_lump(self, name: str) -> Lump | None:
        return next(filter(None, (wad.find(name) for wad in reversed(self.wads))), None)

    def main_port(self) -> Port:
        """The one that the mod is mainly written for."""
        own: dict[Port, list[Members]] = {"GZDoom": [], "Eternity": []}
        for members in self.members:
            own[READER[members.roots[0].language]].append(members)
        for port, found in own.items():
            if not all(it.serves_others for it in found):  # a file was given that is for it alone
                return port
        if not self.members:
            return "dsda-doom"
        if len(self.members) == 1 and not (self.patches or self.last_lump("COMPLVL")):
            return READER[self.members[0].roots[0].language]
        patches = weight_of_patches(self.patch_files())
        if patches and self.last_lump("COMPLVL"):
            return "dsda-doom"
        zdoom, edf = (
            weight_of_texts(text for it in found for text in it.loaded()) for found in own.values()
        )
        # Eternity applies the patches too, and under GZDoom's rules we do not.
        if own["GZDoom"] and (zdoom > patches + edf or not patches + edf):
            return "dsda-doom" if not zdoom and self.last_lump("COMPLVL") else "GZDoom"
        return "Eternity" if own["Eternity"] else "dsda-doom"

    def as_read_by(self, port: Port, rules: str) -> Self:
        """Without what the port passes over. Refuses a language that is all that there is."""
        notices, kept = [], []
        for members in self.members:
            root = members.roots[0]
            if (reader := READER[root.language]) == port:
                kept.append(members)
                continue
            cause = f"this is {root.language}, which only {reader} reads, and the rules are {rules}"
            if reader == "GZDoom":
                cause = (
                    f"this is {root.language}, which needs the zdoom or gzdoom rules, not {rules}"
                )
            if not self.can_do_without(members):
                raise InputError(cause, Position(root.source.name))
            notices += [
                Notice("not-read", f"left out: {cause}", Position(it.source.name))
                for it in {it.language: it for it in reversed(members.roots)}.values()
            ]
        gone = [root.source.name for it in self.members if it not in kept for root in it.roots]

        def is_found(name: str) -> bool:
            return port in self.only_for.get(name, EVERY_PORT)

        for name in (it.name for it in self.patches if not is_found(it.name)):
            notices.append(Notice("not-read", f"{port} does not load it from here", Position(name)))
        gone += [it.name for it in self.patches if port == "GZDoom" or not is_found(it.name)]
        return replace(
            self,
            patches=[it for it in self.patches if is_found(it.name)],
            # Every port reads the map in a WAD in maps/.
            wads=[it for it in self.wads if is_found(it.name) or port == "GZDoom"],
            members=kept,
            mounted=self.mounted if port == "GZDoom" else [],
            notices=[*self.notices, *notices],
            passed_over=[*self.passed_over, *gone],
            runs_patches=port != "GZDoom",
        )

    def can_do_without(self, members: Members) -> bool:
        """Whether a port that does not read their language would still find a mod here."""
        has_more = members.serves_others or bool(self.patches) or has_maps(self.wads)
        return members.is_archive and has_more

    def patch_files(self) -> Iterator[Source]:
        """Each patch, after the files that it includes."""
        for patch in self.patches:
            included = patch.includes.values() if isinstance(patch, Patch) else ()
            yield from (it for it in (*included, patch) if isinstance(it, Source))

    def loaded(self) -> list[str]:
        """The names of the files and lumps that bear on play."""
        sources = [text for it in self.members for text in it.loaded()]
        sources += self.patch_files() if self.runs_patches else ()
        lumps = (it for wad in self.wads for it in wad.lumps if it.name in LEVEL_LUMPS)
        names = [it.position.file for it in lumps if not it.name.startswith("DEMO")]
        names += [self.progs.name] if self.progs else []
        return list(dict.fromkeys([*(it.name for it in sources), *names]))


def read_mod(paths: Iterable[PathLike], iwad: PathLike | None = None) -> Mod:
    """Read files and folders in the order given, for every port: see `Mod.as_read_by`.

    Only GZDoom's scripts and filters depend on `iwad`. Without it they are given Doom II.
    """
    return read_built(paths, partial(_read_files, iwad=iwad))


def _read_files(paths: list[str], iwad: PathLike | None) -> Mod:
    unpacked = [(path, unpack(path)) for path in paths]
    if found := [progs for _, members in unpacked if (progs := find_progs(members))]:
        return Mod(progs=found[-1])
    mod = Mod()
    if iwad is not None:
        lumps = unpack(iwad)
        mod.mounted.append(Members(os.fspath(iwad), is_archive=True, is_iwad=True))
        list_lumps(lumps, mod.mounted[0])
        if any(it.path_inside == "FREEDOOM" for it in lumps):
            unpacked = [(name, as_for_freedoom(members)) for name, members in unpacked]
    for name, members in unpacked:
        if len(members) == 1 and members[0].container == "file":
            _add_loose(mod, members[0].source())
        else:
            mod.add(read_container(members, name, os.path.isdir(name)))
        check_count(len(mod.patches), MAX_PATCHES, "patches", Position(name))
    if len(unpacked) > 1:
        _include_across(mod, unpacked)
    return mod


def patches_in(wad: Wad) -> list[Source]:
    """A WAD's DEHACKED lumps. The engine applies them all, not only the last."""
    lumps = [lump for lump in wad.lumps if lump.name == "DEHACKED" and lump.size]
    check_patches([(str(it.position), it.size) for it in lumps])
    return [Source(str(lump.position), lump.data) for lump in lumps]


def _include_across(mod: Mod, unpacked: list[tuple[str, list[Member]]]) -> None:
    """GZDoom takes an included path from the last archive that has it, as an add-on relies on."""
    last = {
        texts.key_of(it): (name, it)
        for name, members in unpacked
        for it in members
        if it.container in ("zip", "folder") and not it.is_leftover
    }

    def override(own: str, key: str) -> Source | None:
        name, member = last.get(key, (own, None))
        if name == own or member is None:
            return None
        here = Position(name)
        mod.notices = [it for it in mod.notices if (it.code, it.position) != ("no-patch", here)]
        return member.source()

    for members in mod.members:
        if members.is_archive and READER[members.roots[0].language] == "GZDoom":
            members.loaded(partial(override, members.name))


def _add_loose(mod: Mod, source: Source) -> None:
    here = Position(source.name)
    if cause := unread_archive(source.data):
        raise InputError(cause, here)
    kind = sniff(source.data)
    if kind == "DeHackEd":
        mod.patches.append(gather_includes(source, Folder(Path(source.name).parent).read))
    elif kind == "EDF" or kind == "DECORATE" or kind == "ZScript":
        mod.members.append(texts.from_loose_file(kind, source))
        mod.mounted += mod.members[-1:] if kind != "EDF" else []
    elif kind == "DECOHack":
        raise InputError(DECOHACK, here)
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


def find_progs(members: Iterable[Member]) -> Member | None:
    """The progs.dat that a server would load from one mod: the last of those nearest its top."""
    found = [
        member
        for member in members
        if (member.path_inside.lower().rpartition("/")[2] == "progs.dat" and not member.is_leftover)
        or (member.container == "file" and looks_like_progs(member.head(64)))
    ]
    if not found:
        return None
    depth = min(member.path_inside.count("/") for member in found)
    found = [member for member in found if member.path_inside.count("/") == depth]
    if found[0].path_inside.lower() != found[-1].path_inside.lower():
        raise InputError(f"{found[0].name} and {found[-1].name} are different mods: name one")
    return found[-1]
