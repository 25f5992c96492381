"""One game's weapons, monsters and fights, in the same terms for every family of ports."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from painchance import stock
from painchance.defs import Definitions
from painchance.diagnostics import InputError
from painchance.lab import blame, bout, duel, trials
from painchance.lab.balance.results import Entry, Terms
from painchance.lab.choice import ZDOOM, choose_rules
from painchance.lab.duel_notes import notes_on, notes_on_outcomes
from painchance.lab.duel_result import DuelResult
from painchance.lab.setting import Setting, Side, read_side
from painchance.lab.tally import Tally, in_order
from painchance.link import names
from painchance.link.mod import Mod
from painchance.sim.eternity.scripts import Scripts
from painchance.sim.fault import Fault

if TYPE_CHECKING:
    from painchance.lab.show.doom import DoomShelf
    from painchance.lab.show.zdoom import ZDoomShelf
    from painchance.lab.zdoom.duel import Trials as ZDoomTrials
    from painchance.link.zdoom.game import ZDoomGame

Row = tuple[int, ...]  # one fight: a duel's measures in their order, and then 1 if A won

_TICS_AT_ONCE = 256  # compiled code does not notice Ctrl-C


@dataclass(frozen=True)
class Ring:
    """It pickles, and needs no disk."""

    files: tuple[str, ...]
    mod: Mod
    rules: str
    scripts: Scripts | None = None  # the user's functions, which stay in this process

    def __reduce__(self) -> tuple[type[Ring], tuple[object, ...]]:
        return Ring, (self.files, self.mod, self.rules)

    @cached_property
    def definitions(self) -> Definitions:
        return self.mod.definitions()

    @cached_property
    def zdoom(self) -> ZDoomGame | None:
        if self.rules not in ZDOOM:
            return None
        from painchance.link.zdoom.catalog import read_catalog
        from painchance.link.zdoom.game import ZDoomGame

        return ZDoomGame(read_catalog(self.mod), choose_rules(self.mod, self.rules))

    @cached_property
    def shelf(self) -> DoomShelf | ZDoomShelf:
        from painchance.lab.show.doom import DoomShelf
        from painchance.lab.show.zdoom import ZDoomShelf
        from painchance.link.content import link_content

        if self.zdoom is not None:
            return ZDoomShelf(self.zdoom)
        rules = choose_rules(self.mod, self.rules)
        return DoomShelf(self.definitions, link_content(self.definitions, rules), rules)

    @property
    def generator(self) -> str:
        return choose_rules(self.mod, self.rules).generator

    @property
    def is_numbered(self) -> bool:
        """Whether a thing is known by its DeHackEd number, whatever a patch calls it."""
        return self.zdoom is None and self.mod.family == "doom"

    @cached_property
    def _sides(self) -> dict[tuple[str, bool], Side]:
        return {}

    @cached_property
    def _rosters(self) -> dict[Side, Entry]:
        return self.roster(is_a=True) | self.roster(is_a=False)

    def side(self, text: str | int, is_a: bool) -> Side:
        if (key := (str(text), is_a)) not in self._sides:
            self._sides[key] = self._read_side(*key)
        return self._sides[key]

    def _read_side(self, text: str, is_a: bool) -> Side:
        if self.zdoom is None:
            return read_side(self.definitions, text, is_a)
        from painchance.lab.zdoom.duel import read_side as read_zdoom_side

        return read_zdoom_side(self.zdoom, text, is_a)

    def roster(self, is_a: bool) -> dict[Side, Entry]:
        """Every weapon, or every monster."""
        listed = names.list_weapons if is_a else names.list_monsters
        if self.zdoom is None:
            sides = [Side((it,)) for it in listed(self.definitions)]
            return {it: Entry(str(it), it.title) for it in sides}
        kind = "weapon" if is_a else "monster"
        slots = [it.name for it in listed(stock.doom())]
        own = [
            it.name for it in self.shelf.listing().actors if (it.kind, it.status) == (kind, "new")
        ]
        found: dict[Side, Entry] = {}
        for name in slots + own:
            try:
                side = self.side(name, is_a)
            except InputError:  # its cells will say why
                side = Side((names.Named("weapon" if is_a else "thing", -1, name),))
            is_replaced = name in slots and str(side) in own
            found.setdefault(side, Entry(name, str(side) if is_replaced else ""))
        return found

    def entry(self, text: str | int, is_a: bool) -> Entry:
        side = self.side(text, is_a)
        return self._rosters.get(side, Entry(str(side), side.title))

    def knows(self, name: str, is_a: bool) -> bool:
        with suppress(InputError):
            return bool(self.side(name, is_a))
        return False

    def setting(self, a: str | int, b: str | int, terms: Terms) -> Setting:
        return Setting(
            self.side(a, True),
            self.side(b, False),
            *(terms.distance, terms.skill, terms.fast, terms.stance),
            *(terms.health, terms.armor, terms.max_seconds),
        )


class Series:
    """A duel's trials, played in order, as many at a time as are asked for."""

    def __init__(self, ring: Ring, setting: Setting, seed: int) -> None:
        self._ring = ring
        self._tally = Tally()
        self.population: int | None = None  # how many fights there can be
        self.trials: trials.Trials | ZDoomTrials
        if (game := ring.zdoom) is None:
            plan = trials.Plan(ring.mod, ring.rules, setting, seed, ring.scripts)
            self.trials = trials.Trials(plan, ring.definitions)
            self.population = trials.STARTING_POINTS if self.trials.staging.fillers else None
        else:
            from painchance.lab.zdoom import duel as zdoom

            members = setting.a.members + setting.b.members
            keys = {it.number: game.key_of(game.content.kind(it.number)) for it in members}
            self.trials = zdoom.Trials(zdoom.Plan(ring.mod, ring.rules, setting, keys, seed), game)

    @property
    def played(self) -> int:
        return self._tally.trials

    def play_to(self, count: int) -> list[Row]:
        """Raises InputError where the real engine would crash or hang."""
        rows: list[Row] = []
        for trial in range(self.played, min(count, self.population or count)):
            try:
                fight = self.trials.begin(trial)
                while fight.run(_TICS_AT_ONCE):
                    pass
            except Fault as fault:
                raise self._located(str(fault), trial) from None
            trials.enter_fight(self._tally, trial, fight)
            first = fight.shots, fight.tics(), fight.pains, fight.attacks, fight.pain_share()
            rows.append((*first, fight.damage_taken, fight.ammo, int(fight.outcome == bout.A_WON)))
        return rows

    def _located(self, message: str, trial: int) -> InputError:
        if isinstance(self.trials, trials.Trials):
            position = blame.position_of(self._ring.definitions, message)
        else:
            position = self.trials.stage.position_of(message)
        return InputError(f"{message} (in trial {trial})", position)

    def result(self) -> DuelResult:
        """What `duel` gives for as many trials."""
        made, tally = self.trials, self._tally
        setting, seed = made.plan.setting, made.plan.seed
        if isinstance(made, trials.Trials):
            known = self._ring.definitions
            distance = made.staging.distance
            found = duel.sum_up(tally, setting, made.rules, seed, distance, self.population)
            warnings = tuple(blame.located(known, it) for it in in_order(tally.warnings))
            return replace(found, warnings=warnings, notes=notes_on(known, made, tally))
        from painchance.lab.zdoom.duel import _notes

        found = duel.sum_up(tally, setting, made.stage.game.rules, seed, made.distance)
        notes = (*notes_on_outcomes(setting, tally), *_notes(made))
        return replace(found, notes=notes, unsupported=(*found.unsupported, *made.stage.doubts()))
