"""A user's files as Doom's ports and Eternity read them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

from painchance.diagnostics import InputError, Notice
from painchance.engines.doom import stock
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.formats import gameconf
from painchance.engines.doom.formats.dehacked import apply_patches
from painchance.engines.doom.formats.options import read_complevel, read_options
from painchance.engines.doom.formats.umapinfo import decode_umapinfo
from painchance.engines.doom.link.eternity.definitions import eternity_definitions
from painchance.files import PathLike
from painchance.formats.archives import Source
from painchance.formats.forms import form_notices
from painchance.formats.limits import TextBudget
from painchance.formats.text import decode_text
from painchance.formats.wad import Lump, Wad
from painchance.mods.containers import QUAKEC
from painchance.mods.mod import Mod, read_mod


@dataclass(slots=True)
class DoomMod(Mod):
    eternity: bool = False  # to be read as Eternity would, even with no EDF
    heretic: bool = False  # and with Heretic's definitions, whatever its EDF says

    @classmethod
    def of(cls, mod: Mod) -> DoomMod:
        parts = {it.name: getattr(mod, it.name) for it in fields(Mod)}
        return replace(cls(**parts), notices=[*mod.notices, *_form_notices(mod)])

    @property
    def is_eternitys(self) -> bool:
        return self.eternity or self.languages == {"EDF"}

    @property
    def is_zdooms(self) -> bool:
        """Whether no other port could play it."""
        return any(
            it.roots[0].language != "EDF" and not self.can_do_without(it) for it in self.members
        )

    def definitions(
        self, *, before: Iterable[Source] = (), after: Iterable[Source] = ()
    ) -> Definitions:
        """Stock content under the mod's patches, with what they drop in its `notices`.

        `before` is for an IWAD's own patch, and `after` for one that must have the last word.
        """
        patches = [*before, *self.patches, *after]
        if self.is_eternitys:
            game: Definitions = eternity_definitions(self.members, patches, self.heretic)
        else:
            game = apply_patches(stock.doom(), patches)
        for notice in gameconf.unfollowed(self):
            game.leave_out(notice.message)
        return game

    def for_eternity(self, heretic: bool = False, rules: str = "eternity") -> DoomMod:
        seen = self.as_read_by("Eternity", rules)
        return replace(seen, eternity=True, heretic=heretic or self.heretic)

    def without_edf(self, rules: str) -> DoomMod:
        """As dsda-doom sees it."""
        return replace(self.as_read_by("dsda-doom", rules), eternity=False, heretic=False)

    def for_the_room(self) -> DoomMod:
        """Without its maps, sounds and pictures: of its WADs, a duel reads only the options."""
        lumps = filter(None, map(self.last_lump, ("OPTIONS", *gameconf.LUMPS)))
        kept = [Wad("", False, [Lump(it.name, it.data, it.position)]) for it in lumps]
        return replace(self, wads=kept, notices=[], only_for={}, passed_over=[], origins=[])


def read_doom_mod(paths: Iterable[PathLike]) -> DoomMod:
    mod = read_mod(paths)
    if mod.progs is not None:
        raise InputError(QUAKEC, mod.progs.position)
    return DoomMod.of(mod)


def _form_notices(mod: Mod) -> list[Notice]:
    """These lumps are read only when a game starts, but `check` should speak of their form."""
    notices = list(gameconf.unfollowed(mod))
    if lump := mod.last_lump("OPTIONS"):
        read_options(lump, notices)
    if lump := mod.last_lump("COMPLVL"):
        read_complevel(lump, notices)
    budget = TextBudget()
    for lump in (it for wad in mod.wads for it in wad.lumps if it.name in ("UMAPINFO", "EMAPINFO")):
        name = lump.position.file
        budget.charge(lump.size, name)
        try:
            text = (
                decode_umapinfo(lump) if lump.name == "UMAPINFO" else decode_text(lump.data, name)
            )
        except InputError as error:  # which stops only a demo
            notices.append(Notice("text-form", error.cause, error.position))
        else:
            notices += form_notices(lump.name, text, name)
    return notices
