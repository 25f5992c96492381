"""A Quake monster's animations and staggers, in the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from painchance.results.show import Animation, ShowResult

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal


def show_animations(result: ShowResult, out: Terminal) -> None:
    if result.animations:
        out.line()
        rows = [
            (it.name, it.role, len(it.frames), _frames(it), _seconds(it.seconds), _then(it))
            for it in result.animations
        ]
        heading = "Animation", "For", "Frames", "Of the model", "Length", "Then"
        out.table([heading, *rows], left=(0, 1, 5))
    if result.staggers:
        out.line()
        staggers = [
            (
                it.name,
                _seconds(it.seconds),
                f"{it.cooldown:g} s",
                f"{it.chance:.0%}",
                f"{it.damage:g}",
            )
            for it in result.staggers
        ]
        out.table([("Stagger", "Length", "Cooldown", "Chance", "For a hit of"), *staggers])


def _frames(animation: Animation) -> str:
    low, high = min(animation.frames), max(animation.frames)
    return f"{low:g}" if low == high else f"{low:g}-{high:g}"


def _seconds(value: float | None) -> str:
    return "unknown" if value is None else f"{value:g} s"


def _then(animation: Animation) -> str:
    if animation.end == "loop":
        return "loops" if animation.next == animation.name else f"loops from {animation.next}"
    return animation.next or {"stop": "stops", "stay": "stays"}.get(animation.end, animation.end)
