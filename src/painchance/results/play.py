"""The answer that `play` gives."""

from __future__ import annotations

from dataclasses import astuple, dataclass, field, fields
from typing import Any

from painchance.results.forms import html_paragraphs, html_table, plain


@dataclass(frozen=True, slots=True)
class MapVisit:
    """One attempt at one map."""

    map: str
    tics: int
    end: str  # exit, secret exit, death or demo
    kills: int
    total_kills: int
    items: int
    total_items: int
    secrets: int
    total_secrets: int


@dataclass(frozen=True, slots=True)
class Exchange:
    """What one weapon or type of thing did to one type. Damage leaves out armour and overkill."""

    attacker: str  # "world" is floors and crushers
    victim: str
    hits: int
    damage: int
    flinches: int
    kills: int
    provoked: int  # times that the victim turned on the attacker


@dataclass(frozen=True, slots=True)
class WeaponRecord:
    name: str
    shots: int
    ammo: int
    damage_dealt: int  # to all but the player
    damage_taken: int  # by the player, from his own shots
    flinches: int
    kills: int


@dataclass(frozen=True, slots=True)
class MonsterRecord:
    name: str
    deaths: int
    damage_taken: int
    flinches: int
    damage_dealt: int  # to the player
    infighting_damage: int  # dealt to other monsters
    infighting_kills: int
    infights: int  # times that one of this type turned on a monster


@dataclass(frozen=True, slots=True, repr=False)
class PlayResult:
    demo: str
    iwad: str | None  # None if the demo's map was played with no game data
    rules: str
    complevel: int | None  # Eternity has none
    generator: str
    seed: int
    skill: int
    tics: int  # in which a level ran
    sim_seconds: float
    kills: int
    damage_taken: int  # by the player
    deaths: int
    maps: tuple[MapVisit, ...]
    weapons: tuple[WeaponRecord, ...]
    monsters: tuple[MonsterRecord, ...]
    exchanges: tuple[Exchange, ...]
    unsupported: tuple[str, ...]
    warnings: tuple[str, ...]
    library: str | None = None  # what the mod's scripts ran on, if the engine has a choice
    labels: dict[str, str] = field(default_factory=dict)  # what people are shown, by name

    def as_json(self) -> dict[str, Any]:
        return {"format": 1, **plain(self), "trials": 1}

    def __repr__(self) -> str:
        return f"<PlayResult {self.demo}, {self.rules}: {self.tics} tics, {self.kills} kills>"

    def _repr_html_(self) -> str:
        parts = [html_paragraphs([repr(self)[1:-1]])]
        tables: list[tuple[Any, ...]] = [self.maps, self.weapons, self.monsters]
        for records in filter(None, tables):
            names = (it.name for it in fields(records[0]))
            parts.append(html_table(names, list(map(astuple, records))))
        return "".join(parts) + html_paragraphs(self.unsupported + self.warnings)
