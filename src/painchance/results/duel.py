"""The answer that `duel` gives."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from painchance.diagnostics import check_seed
from painchance.results.forms import html_paragraphs, html_table, plain
from painchance.results.summary import Summary


@dataclass(frozen=True, slots=True)
class Wins:
    a: int
    b: int


@dataclass(frozen=True, slots=True)
class Landmarks:
    """Trial numbers, by the length of the fight."""

    shortest: int
    median: int
    longest: int


@dataclass(frozen=True, slots=True)
class Won:
    """The fights that A won, apart from the rest."""

    shots: Summary
    tics_to_kill: Summary
    seconds_to_kill: Summary


@dataclass(frozen=True, slots=True)
class Export:
    folder: str
    command: tuple[str, ...]  # plays it in a port


@dataclass(frozen=True, slots=True, repr=False)
class DuelResult:
    """Every fight enters every summary, with its counts as they stood when it ended."""

    a: str
    b: str
    a_title: str  # what the mod calls it, if that is something else
    b_title: str
    rules: str
    generator: str
    seed: int
    trials: int
    exhaustive: bool  # every starting point of the generator was played, so nothing is estimated
    distance: int
    skill: int
    fast: bool
    stance: str
    health: int | None
    armor: int
    max_seconds: float
    wins: Wins
    timeouts: int
    shots: Summary
    tics_to_kill: Summary
    pains: Summary
    attacks: Summary
    pain_share: Summary
    damage_taken: Summary
    ammo: Summary
    when_a_wins: Won | None
    fights: Landmarks
    unsupported: tuple[str, ...]
    warnings: tuple[str, ...]  # faults of the mod that the engine plays through
    notes: tuple[str, ...]  # what one should know to read the numbers
    trial: int | None = None  # set where one fight was asked for
    kill_tic: int | None = None  # of that fight, as its trace counts; None if it timed out
    export: Export | None = None
    _: KW_ONLY
    seconds_to_kill: Summary
    self_damage: Summary  # the part of `damage_taken` that A did to itself, as by its own splash
    threat: Summary  # the rest
    timeout_causes: dict[str, int]  # how many fights timed out for each of CAUSES, the most first
    fire: str = "primary"
    library: str | None = None  # what the mod's scripts ran on, if the engine has a choice
    player: str = "turret"
    awake: bool = False
    kill_all: bool = False
    room: str = "open"
    is_infight: bool = False  # both sides are monsters
    a_label: str = ""  # what people are shown
    b_label: str = ""

    @property
    def sides(self) -> tuple[str, str]:
        """The labels of the two sides, told apart in a mirror match."""
        a, b = self.a_label or self.a_title or self.a, self.b_label or self.b_title or self.b
        return (a + MIRRORED[0], b + MIRRORED[1]) if a == b else (a, b)

    @property
    def terms(self) -> DuelOptions:
        return DuelOptions(**{name: getattr(self, name) for name in TERMS})

    @property
    def doubt(self) -> str:
        """What was not run, though the figures depend on it. Empty if all was."""
        said = []
        if self.timeouts:
            causes = ", ".join(CAUSES[it].title for it in self.timeout_causes)
            why = f" ({causes})" if causes else ""
            said.append(f"{self.timeouts} of {self.trials} fights timed out{why}")
        if self.unsupported:
            said.append(f"unsupported: {'; '.join(self.unsupported)}")
        return "; ".join(said)

    def as_json(self) -> dict[str, Any]:
        values: dict[str, Any] = {"format": 1} | plain(self)
        if self.trial is None:
            del values["trial"], values["kill_tic"]
        if self.export is None:
            del values["export"]
        return values

    def __repr__(self) -> str:
        return (
            f"<DuelResult {self.a} against {self.b}, {self.rules}: A won {self.wins.a} of "
            f"{self.trials}, {self.shots.mean:.2f} shots, {self.tics_to_kill.mean:.1f} tics>"
        )

    def _repr_html_(self) -> str:
        columns = ("mean", "sd", "min", "median", "p95", "max")
        rows = [
            [name, *(f"{getattr(getattr(self, name), it):.5g}" for it in columns)]
            for name in MEASURES
        ]
        a, b = self.sides
        caption = (
            f"{a} against {b} ({self.rules}, {self.generator} generator, seed {self.seed}): of "
            f"{self.trials} fights {a} won {self.wins.a}, {b} won {self.wins.b}, and "
            f"{self.timeouts} timed out"
        )
        remarks = html_paragraphs(self.unsupported + self.warnings + self.notes)
        return html_table(("", *columns), rows, caption) + remarks


MEASURES = (
    *("shots", "tics_to_kill", "pains", "attacks", "pain_share", "damage_taken", "ammo"),
    *("self_damage", "threat"),
)


class Cause(NamedTuple):
    title: str  # short enough for a table's cell
    meaning: str


# Why a fight times out, by JSON name.
CAUSES = {
    "never-fired": Cause("no shot", "no shot was ever fired"),
    "stopped": Cause("stopped", "the weapon stopped firing, and the reload key did not help"),
    "out-of-reach": Cause("no reach", "the weapon could not reach the monster"),
    "missed": Cause("no hit", "the attacks did not hit the monster: they missed, or fell short"),
    "immune": Cause("immune", "the monster was hit, and lost no health by it"),
    "shielded": Cause("shielded", "the monster stayed unshootable or invulnerable"),
    "heals": Cause("heals", "the monster got back most of the health that it lost"),
    "outlasts": Cause("too slow", "the monster was still losing health: raise --max-seconds"),
}

TICS_PER_SECOND = 35
MIRRORED = " (first)", " (second)"
PLAYERS = ("turret", "casual", "skilled")
# The options of a duel that a user gives, and that its result repeats.
TERMS = (
    *("seed", "distance", "skill", "fast", "stance", "health", "armor", "max_seconds", "fire"),
    *("player", "awake", "kill_all", "room"),
)


@dataclass(frozen=True, slots=True)
class DuelOptions:
    """What every fight of a run shares. `DuelSetup` says what each means."""

    seed: int = 0
    distance: int | None = None  # None: 256, or as much more as the fighters need
    skill: int | None = None  # None: the engine's usual one
    fast: bool = False
    stance: str = "free"
    health: int | None = None
    armor: int = 0
    max_seconds: float = 300
    fire: str = "primary"
    player: str = "turret"
    awake: bool = False
    kill_all: bool = False
    room: str = "open"
    holds_fire: bool = False
    endures: bool = False
    keeps_range: bool = False

    def __post_init__(self) -> None:
        check_seed(self.seed)

    def as_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in TERMS}
