"""Which map follows which, and what screens come between them."""

from __future__ import annotations

from painchance.diagnostics import InputError
from painchance.engines.doom.formats.demo import Demo
from painchance.engines.doom.formats.screens import ScreenTimes
from painchance.engines.doom.formats.umapinfo import CLEARED, MapEntry
from painchance.engines.doom.link.levels import Levels
from painchance.engines.doom.sim.game import interlude
from painchance.engines.doom.sim.game.interlude import Interlude

_UNKNOWN_PAR = 5
_AFTER_SECRET_MAP = {1: 4, 2: 6, 3: 7, 4: 3}
_TEXT_AFTER_MAP = {6: 1, 11: 2, 20: 3, 30: 4, 15: 5, 31: 6}
_ENDINGS = {"cast": interlude.CAST, "picture": interlude.PICTURE, "usual": interlude.USUAL}


class LevelOrder:
    """One game's way through the maps, from the one that it starts on."""

    def __init__(self, levels: Levels, times: ScreenTimes, demo: Demo) -> None:
        self.edition = levels.edition
        self.episode, self.number = levels.first_map(demo.episode, demo.map)
        self._demo = demo
        self._entries = levels.entries
        complevel = levels.rules.complevel
        self._complevel = 21 if complevel < 0 else complevel  # a port with no such number
        self._times = times
        self._destination = 1  # an exit that leads nowhere leads where the last one did

    @property
    def name(self) -> str:
        return self.edition.map_name(self.episode, self.number)

    @property
    def entry(self) -> MapEntry | None:
        return self._entries.get(self.name)

    def leave(self, secret: bool) -> Interlude:
        """Move on to the next map, and return the screens that come first."""
        edition, entry = self.edition, self.entry
        secret = secret and (edition.has_secret_maps or not edition.commercial)
        screens = Interlude(edition.commercial, self.number == 30)
        screens.text_hurries = self._complevel >= 9
        screens.counts_more = self._complevel >= 11
        par = self._times.pars.get((0 if edition.commercial else self.episode, self.number))
        screens.par = _UNKNOWN_PAR if par is None else par
        screens.skips_map = self._ends_episode()
        has_text = self._usually_has_text(secret)
        screens.text_length = self._usual_text_length()
        chosen = None
        if entry:
            chosen = (entry.next_secret if secret else None) or entry.next
            if chosen or par is None:
                screens.par = entry.par_seconds
            screens.is_custom = True
            screens.ending = _ENDINGS.get(entry.ending or "", interlude.NO_ENDING)
            screens.skips_map = entry.ending is not None
            screens.has_tally = not (entry.ending and entry.no_intermission)
            text = entry.secret_text if secret else entry.text
            if text not in (None, CLEARED):
                screens.text_length = len(text or "")
            if text is not None:
                has_text = text != CLEARED
            elif entry.ending and not secret:
                has_text = True
        screens.has_text = has_text or not screens.has_tally
        if self._demo.chains_episodes and self._has_next_episode():
            screens.has_text, screens.starts_afresh = False, True
            self.episode, self._destination = self.episode + 1, 1
        elif screens.has_tally:  # the engine works out the destination only for the tally
            self.episode, self._destination = chosen or (self.episode, self._usual_next(secret))
        self.number = self._destination
        return screens

    def _has_next_episode(self) -> bool:
        """Whether `-chain_episodes` leads on from this map, in place of its ending."""
        if self.entry and (self.entry.ending or self._ends_episode()):
            cause = (
                "the demo was made with -chain_episodes, which is not played where UMAPINFO "
                f"ends an episode ({self.name}): versions of dsda-doom disagree on what follows"
            )
            raise InputError(cause, self._demo.position)
        last = {"shareware": 1, "registered": 3}.get(self.edition.mode, 4)
        last = last if self._complevel > 2 else min(last, 3)
        return self._ends_episode() and self.number == 8 and self.episode < last

    def _usual_next(self, secret: bool) -> int:
        if self.edition.commercial:
            if secret:
                return {15: 31, 31: 32}.get(self.number, self._destination)
            return 16 if self.number in (31, 32) else self.number + 1
        if secret:
            return 9
        if self.number == 9:
            return _AFTER_SECRET_MAP.get(self.episode, self._destination)
        return self.number + 1

    def _ends_episode(self) -> bool:
        last = (5, 8) if self.edition.mission == "chex" else (8,)
        return not self.edition.commercial and self.number in last

    def _usually_has_text(self, secret: bool) -> bool:
        if self.edition.commercial:
            return self.number in (6, 11, 20, 30) or (secret and self.number in (15, 31))
        return self._ends_episode()

    def _usual_text_length(self) -> int:
        letter, number = "E", self.episode
        if self.edition.commercial:
            letter = {"tnt": "T", "plutonia": "P"}.get(self.edition.mission, "C")
            number = _TEXT_AFTER_MAP.get(self.number, 0)
        return self._times.text_lengths.get(f"{letter}{number}TEXT", len("The End"))
