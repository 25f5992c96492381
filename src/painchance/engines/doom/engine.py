"""A game that is ready for fights, in the same terms for every family of ports."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from painchance.diagnostics import InputError, Notice, Position
from painchance.engines.doom import stock
from painchance.engines.doom.choice import ETERNITY, ZDOOM, choose_rules, for_the_room
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.names import thing_names
from painchance.engines.doom.rules import Rules
from painchance.model.setup import Side, read_side
from painchance.mods.mod import Mod

if TYPE_CHECKING:
    from painchance.engines.doom.graph.actors import DoomShelf
    from painchance.engines.doom.pain.hooks import PainHooks
    from painchance.engines.doom.sim.content import Content
    from painchance.engines.doom.sim.eternity.scripts import Scripts
    from painchance.engines.zdoom.compiler.game import ClassLinker
    from painchance.engines.zdoom.graph.actors import ZDoomShelf


@dataclass(frozen=True)
class DoomEngine:
    """It pickles, and needs no disk."""

    mod: Mod
    rules_name: str
    is_chosen: bool = False  # the user named the rules, so a monster's name cannot change them
    scripts: Scripts | None = None  # the user's functions, which stay in this process

    def __reduce__(self) -> tuple[type[DoomEngine], tuple[object, ...]]:
        return DoomEngine, (for_the_room(self.mod), self.rules_name)

    @cached_property
    def rules(self) -> Rules:
        return choose_rules(self.mod, self.rules_name)

    @cached_property
    def definitions(self) -> Definitions:
        return self.mod.definitions()

    @cached_property
    def zdoom(self) -> ClassLinker | None:
        """Set under ZDoom's rules, which use neither `definitions` nor `content`."""
        if self.rules_name not in ZDOOM:
            return None
        from painchance.engines.zdoom.compiler.catalog import read_catalog
        from painchance.engines.zdoom.compiler.game import ClassLinker

        return ClassLinker(read_catalog(self.mod), self.rules)

    @cached_property
    def _linked(self) -> tuple[Content, list[Notice]]:
        from painchance.engines.doom.link.content import link_content

        notices: list[Notice] = []
        return link_content(self.definitions, self.rules, notices), notices

    @property
    def content(self) -> Content:
        return self._linked[0]

    @property
    def notices(self) -> tuple[Notice, ...]:
        if self.zdoom is not None:
            return (*self.mod.notices, *self.zdoom.catalog.notices)
        if not self.mod.patches and self.mod.family != "eternity":  # the stock game needs no link
            return tuple(self.mod.notices)
        return (*self.mod.notices, *self.definitions.notices, *self._linked[1])

    @cached_property
    def shelf(self) -> DoomShelf | ZDoomShelf:
        from painchance.engines.doom.graph.actors import DoomShelf
        from painchance.engines.zdoom.graph.actors import ZDoomShelf

        if self.zdoom is not None:
            return ZDoomShelf(self.zdoom)
        return DoomShelf(self.definitions, self.content, self.rules)

    @cached_property
    def bench(self) -> PainHooks:
        """For questions of pain."""
        if self.zdoom is not None:
            from painchance.engines.zdoom.pain import ZDoomPainHooks

            return ZDoomPainHooks(self.zdoom)
        from painchance.engines.doom.pain.doom import DoomPainHooks

        return DoomPainHooks(self.definitions, self.content, self.rules)

    def playable(self) -> DoomEngine:
        """Refuses a mod that a fight would play only a part of."""
        if self.mod.family == "zdoom" and self.zdoom is None:
            root = next(root for members in self.mod.members for root in members.roots)
            cause = f"this is {root.language}, which needs the zdoom or gzdoom rules"
            raise InputError(cause, Position(root.source.name))
        return self

    def side(self, text: str | int, is_a: bool) -> Side:
        if (key := (str(text), is_a)) not in self._sides:
            if self.zdoom is None:
                self._sides[key] = read_side(self.definitions, *key)
            else:
                from painchance.engines.zdoom import duel

                self._sides[key] = duel.read_side(self.zdoom, *key)
        return self._sides[key]

    def knowing(self, text: str | int, is_a: bool) -> DoomEngine:
        """This ring or, for the name of a thing that only Eternity has, one with Heretic's."""
        try:
            self.side(text, is_a)
            return self
        except InputError as error:
            if self.zdoom is not None or self.mod.family == "zdoom":
                raise
            unknown = error
        try:
            members = self.with_heretic.side(text, is_a).members
        except InputError as error:
            # The name is Heretic's and the mod is at fault, or there is a better guess at the name.
            is_better = "did you mean" in error.cause and "did you mean" not in unknown.cause
            raise (error if is_better or _is_eternitys(text, is_a) else unknown) from None
        known = set(thing_names(self.definitions).values())
        new = [it for it in members if it.kind == "thing" and it.name not in known]
        # A number that the game lacks is a mistake, though Eternity has spare things that bear it.
        new = [it for it in new if self.mod.family == "eternity" or str(it.number) not in str(text)]
        if not new:
            raise unknown
        if self.is_chosen and self.rules_name not in ETERNITY:
            cause = f"only Eternity has {new[0].name}, and the rules are {self.rules_name}"
            raise InputError(f"{cause}: choose eternity")
        return self.with_heretic

    @cached_property
    def with_heretic(self) -> DoomEngine:
        rules = self.rules_name if self.is_chosen else "eternity"
        return replace(self, mod=self.mod.for_eternity(heretic=True), rules_name=rules)

    @cached_property
    def _sides(self) -> dict[tuple[str, bool], Side]:
        return {}


def _is_eternitys(text: str | int, is_a: bool) -> bool:
    with suppress(InputError):
        return bool(read_side(stock.eternity(True), text, is_a))
    return False
