"""A question that a page asks, and what a worker has at hand to answer it."""

from __future__ import annotations

import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, TypeVar

from painchance.api import Game
from painchance.diagnostics import InputError
from painchance.formats.sprites import Sprites
from painchance.frontend import Profile, find_sprites
from painchance.project.settings import Settings

T = TypeVar("T")

# Each has a process, so that reading the mod never waits for fights, and browsing does not make a
# long check begin again.
LaneName = Literal["reading", "checking", "playing"]


@dataclass(frozen=True, slots=True)
class Saved:
    """The mod as it was at a save that loaded."""

    number: int
    settings: Settings
    profile: Profile
    digest: str  # the same for a save that changed nothing
    earlier: str | None  # the digest before this one
    changed: tuple[str, ...] = ()  # the files that made the difference
    clock: str = ""


class Shelf:
    """A worker's games. They come as pickles, so the last good one outlives its files."""

    def __init__(self) -> None:
        self._games: dict[str, Game | bytes] = {}
        self._sprites: dict[int, Sprites] = {}

    def keep(self, games: Mapping[str, Game | bytes | None]) -> None:
        """None stands for one that is here already."""
        self._games = {key: self._games.get(key, it) or b"" for key, it in games.items()}

    def add(self, digest: str, game: Game) -> None:
        self._games.setdefault(digest, game)

    def game(self, digest: str) -> Game:
        game = self._games[digest]
        if isinstance(game, bytes):
            game = self._games[digest] = pickle.loads(game)
        assert isinstance(game, Game)
        return game

    def sprites(self, saved: Saved) -> Sprites:
        if not saved.profile.has_stock_game:
            return Sprites(())
        if saved.number not in self._sprites:
            try:
                found = find_sprites(saved.settings.files, saved.settings.iwad)
            except InputError:  # a later save has spoilt the files
                return find_sprites((), saved.settings.iwad)
            self._sprites = {saved.number: found}
        return self._sprites[saved.number]


@dataclass(frozen=True, slots=True)
class Desk:
    shelf: Shelf
    _saved: Saved | None
    jobs: int
    progress: Callable[[int, int], None]
    tell: Callable[[Any], None]  # a part of the answer, for `Question.grown`

    @property
    def saved(self) -> Saved:
        assert self._saved
        return self._saved

    @property
    def game(self) -> Game:
        return self.shelf.game(self.saved.digest)

    @property
    def sprites(self) -> Sprites:
        return self.shelf.sprites(self.saved)


@dataclass(frozen=True)
class Question(ABC, Generic[T]):
    """Equal questions share an answer, which holds until the next save."""

    lane: ClassVar[LaneName] = "reading"
    is_long: ClassVar[bool] = False  # it gives way to what a page is waiting for

    @property
    @abstractmethod
    def doing(self) -> str:
        """For the progress bar."""

    @abstractmethod
    def answer(self, desk: Desk) -> T:
        """Runs in a worker."""

    def words(self) -> list[str]:
        """The command that gives the same answer, without the mod."""
        return []

    def grown(self, so_far: T | None, news: Any) -> T:
        raise NotImplementedError

    def latest(self, before: T | None, value: T) -> T:
        """What the next save is to be compared with. `value` may be unfinished."""
        return value


@dataclass(frozen=True, slots=True)
class Answer(Generic[T]):
    number: int = 0  # of the save that it is for
    digest: str = ""
    value: T | None = None
    is_done: bool = False
    error: str = ""
    is_cancelled: bool = False
    stale: T | None = field(default=None, repr=False)  # the last value, to show meanwhile
    before: T | None = field(default=None, repr=False)  # from before the mod last changed

    @property
    def is_due(self) -> bool:
        return not (self.is_done or self.is_cancelled)

    @property
    def shown(self) -> T | None:
        return self.stale if self.value is None else self.value
