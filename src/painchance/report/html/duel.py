"""`duel` as a page."""

from __future__ import annotations

from base64 import b64encode
from typing import Any

from painchance.formats.sprites import ROTATIONS, Picture, Sprites
from painchance.report.duel import words
from painchance.report.html.charts import histogram
from painchance.report.html.document import Cell, Charts, Document, Grid, Notes, Theatre, Tile
from painchance.report.text import printable
from painchance.results.duel import TICS_PER_SECOND, DuelResult
from painchance.results.replay import Replay

_TILES = "shots", "seconds_to_kill", "pain_share", "damage_taken"
_SPREADS = "shots", "seconds_to_kill", "pains", "damage_taken"
_SECOND = 1 / TICS_PER_SECOND
_MOST_PICTURE_BYTES = 4 << 20


def duel_page(result: DuelResult, replays: dict[str, Replay], sprites: Sprites) -> Document:
    title, terms = words.title_of(result), words.terms_of(result)
    page = Document(title, terms, result.seed, words.verdict_of(result))
    page.doubts = [f"Unsupported: {it}." for it in result.unsupported]
    figures = words.figures(result)
    page.tiles = [_tile(result, figures[it]) for it in _TILES if it in figures]
    if replays:
        page.add("Replay", _theatre(result, replays, sprites))
    spreads = [figures[it] for it in _SPREADS if it in figures]
    charts = [
        histogram(f"{it.title}, in seconds", result.tics_to_kill.histogram, _SECOND, it.unit)
        if it.unit == " s"
        else histogram(it.title, it.summary.histogram)
        for it in spreads
        if len((result.tics_to_kill if it.unit == " s" else it.summary).histogram) > 1
    ]
    page.add("Distributions", Charts(charts))
    headings, *rows = words.figures_of(result)
    cells = [list(map(Cell, row)) for row in rows]
    page.add("Figures", Grid(headings, cells, sortable=False, caption=words.legend(result)))
    page.add("Warnings", Notes(list(result.warnings), alarming=True))
    page.add("Notes", Notes(list(result.notes)))
    return page


def _tile(result: DuelResult, figure: words.Figure) -> Tile:
    label, summary, scale, unit = figure
    mean, least, most = (it * scale for it in (summary.mean, summary.min, summary.max))
    digits = 2 if unit == " s" else 0
    if least == most:
        return Tile(label, f"{mean:,.{digits}f}{unit}")
    value = f"{mean:,.{2 if mean < 100 and unit != '%' else 1}f}{unit}"
    low = words.instant(result) if unit == " s" and not least else f"{least:,.{digits}f}"
    value = "<0.01 s" if value == "0.00 s" else value
    return Tile(label, value, f"mean; {low} to {most:,.{digits}f}{unit}")


def _theatre(result: DuelResult, replays: dict[str, Replay], sprites: Sprites) -> Theatre:
    gallery = _Gallery(sprites)
    fights = [_fight(title, replay, gallery) for title, replay in replays.items()]
    return Theatre(
        {
            "names": dict(zip("ab", map(printable, result.sides), strict=True)),
            "instant": words.instant(result) if result.shots.min else "no time",
            "mortal": result.health is not None,
            "moves": result.player != "turret",
            "wall": next(iter(replays.values())).wall,
            "fights": fights,
            "pictures": [
                ["data:image/png;base64," + b64encode(it.png).decode(), it.left, it.top]
                for it in gallery.pictures
            ],
        }
    )


class _Gallery:
    """The pictures that the page holds, each once."""

    def __init__(self, sprites: Sprites) -> None:
        self.pictures: dict[Picture, int] = {}
        self._sprites = sprites
        self._size = 0

    def view(self, sprite: str, subframe: int, rotation: int) -> int:
        """A picture's number from 1, negative to mirror it; or 0 for none."""
        found = self._sprites.view(sprite, subframe, rotation)
        if found is None:
            return 0
        picture, mirrored = found
        if picture not in self.pictures:
            if self._size > _MOST_PICTURE_BYTES:
                return 0
            self._size += len(picture.png)
            self.pictures[picture] = len(self.pictures) + 1
        return -self.pictures[picture] if mirrored else self.pictures[picture]


def _fight(title: str, replay: Replay, gallery: _Gallery) -> dict[str, Any]:
    tracks = []
    for track in replay.tracks:
        poses = []
        for tic, pose in track.poses.items():
            look = replay.looks[pose.look]
            # The viewer stands to the south, so a thing that heads for 270 degrees faces him.
            rotation = round((270 - pose.degrees) * ROTATIONS / 360) % ROTATIONS
            poses.append([tic, *pose, gallery.view(look.sprite, look.subframe, rotation)])
        tracks.append(
            {
                "name": printable(track.name),
                "role": track.role,
                "player": track.is_player,
                "radius": track.radius,
                "scale": track.scale,
                "gone": track.gone,
                "poses": poses,
            }
        )
    plain = "trial", "winner", "tics", "seconds", "first", "last", "zero", "end", "marks", "pillars"
    looks = [[printable(it.name), printable(it.action), it.sprite == "TNT1"] for it in replay.looks]
    values = {name: getattr(replay, name) for name in plain}
    return values | {"title": title, "looks": looks, "tracks": tracks}
