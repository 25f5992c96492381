"""Short seeded fights for each monster and weapon that a mod changes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from painchance.check.codes import found
from painchance.diagnostics import Fault, InputError, Position
from painchance.duel.job import DuelJob, Series
from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.defs import UNIT, ThingDef
from painchance.engines.doom.names import is_monster, thing_names, weapon_names
from painchance.engines.doom.sim.ids import flags
from painchance.engines.zdoom import checks
from painchance.engines.zdoom.compiler.game import ClassLinker
from painchance.model.engine import Engine
from painchance.model.tally import in_order
from painchance.results.check import WARNING, Finding
from painchance.results.duel import DuelOptions
from painchance.shell import command_line

TRIALS = 3
SECONDS = 20
_GUNS = ("chaingun", "rocket")  # many flinches, and a blast that may gib
_TARGET = "cacodemon"
_CLOSE = 64  # from the monster's edge: soon near enough for a bite


@dataclass(frozen=True, slots=True)
class Bout:
    a: str
    b: str
    position: Position | None
    distance: int | None = None


def of_graph(graph: Graph) -> Iterator[Bout]:
    things, weapons = thing_names(graph.definitions), weapon_names(graph.definitions)
    for actor in graph.actors:
        it = actor.definition
        if not actor.in_play or (isinstance(it, ThingDef) and not is_monster(it)):
            continue
        if position := _change(graph, actor):
            if isinstance(it, ThingDef):
                yield from _against(things[it.number], it.radius, position)
            else:
                yield Bout(weapons[it.number], _TARGET, position)


def of_classes(game: ClassLinker) -> Iterator[Bout]:
    for key, defined in checks.own_classes(game).items():
        kind = game.kind(key)
        is_player = any(it.name.lower() == "playerpawn" for it in game.catalog.ancestry(key)[0])
        if {"ready", "fire", "select"} <= kind.labels.keys():
            yield Bout(defined.name, _TARGET, defined.position)
        elif kind.flags & flags.SHOOTABLE and "see" in kind.labels and not is_player:
            yield from _against(defined.name, kind.radius, defined.position)


def play(
    bouts: Sequence[Bout],
    engine: Engine,
    command: Sequence[str],
    seed: int,
    progress: Callable[[int, int], None] | None,
) -> tuple[list[Finding], int]:
    """The findings, and the number of fights. `command` has the options that load the game."""
    findings, played = [], 0
    for done, bout in enumerate(bouts, 1):
        words = ["painchance", "duel", bout.a, bout.b, *command, "--seed", str(seed)]
        words += ["--max-seconds", str(SECONDS)]
        words += ["--distance", str(bout.distance)] if bout.distance else []
        again = "See it again with: " + command_line(words)
        path = f"{bout.a} against {bout.b}"
        try:
            options = DuelOptions(seed, bout.distance, max_seconds=SECONDS)
            series = Series(DuelJob.of(engine, bout.a, bout.b, options))
            series.play_to(TRIALS)
        except Fault as error:
            played += 1
            position, fix = error.position or bout.position, f"{again} --trial {error.trial}"
            findings.append(
                found("fight-fault", position, error.problem.cause, path=path, help=fix)
            )
        except InputError as error:
            findings.append(found("fight-skipped", bout.position, error.cause, path=path))
        else:
            played += series.played
            for warning in in_order(series.tally.warnings):
                position = warning.position or bout.position
                cause, mend = warning.cause, f"{again} --trials {TRIALS}"
                findings.append(
                    found("fight-fault", position, cause, path=path, help=mend, severity=WARNING)
                )
        if progress is not None:
            progress(done, len(bouts))
    return findings, played


def _against(monster: str, radius: int, position: Position) -> list[Bout]:
    """With a pistol he kills slowly, so that the monster has time to attack."""
    close = Bout("pistol", monster, position, radius // UNIT + _CLOSE)
    return [close, *(Bout(it, monster, position) for it in _GUNS)]


def _change(graph: Graph, actor: Actor) -> Position | None:
    """A line of the mod that bears on an actor, or on anything that it spawns."""
    waiting, seen = [actor], {actor}
    while waiting:
        each = waiting.pop()
        nodes = filter(None, map(graph.node, each.steps))
        places = (node.definition.position or node.origin() for node in nodes)
        if position := each.definition.position or next(filter(None, places), None):
            return position
        made = (graph.things.get(number) for node in each.acts for _, number in node.made)
        new = [it for it in dict.fromkeys(made) if it is not None and it not in seen]
        seen.update(new)
        waiting += new
    return None
