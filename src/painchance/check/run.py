"""All the checks, on one loaded game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from painchance.check import leftovers, loops, weapons
from painchance.check.codes import CODES, found, look_up
from painchance.check.sources import Sources
from painchance.diagnostics import Notice
from painchance.engines.doom.checks import calls, counters, ports, things
from painchance.engines.doom.checks.graph import Graph
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import Content
from painchance.model.engine import Engine
from painchance.results.check import ERROR, SEVERITIES, WARNING, CheckResult, Finding

if TYPE_CHECKING:
    from painchance.engines.zdoom.compiler.game import ClassLinker

# Of the faults of a patch, those that ZDoom does not guard against.
_IN_ZDOOM_TOO = ("zero-tic-loop", "weapon-never", "weapon-pointer", "undefined", "unreachable")


class Checker:
    """Give it the game as the Doom ports see it, or as ZDoom does, and then ask for `result`."""

    def __init__(self, mod: DoomMod, rules: Rules, ignore: Iterable[str] | str) -> None:
        names = [ignore] if isinstance(ignore, str) else ignore
        self._ignored = {look_up(it).name for each in names for it in each.split(",") if it.strip()}
        self._mod, self._rules = mod, rules
        self._sources = Sources(mod)
        self._findings = [*ports.pointer_blocks(mod, self._sources), *ports.conflicts(mod)]
        self._graph: Graph | None = None
        self._zdoom: ClassLinker | None = None
        self._fights = 0

    def check_frames(self, definitions: Definitions, content: Content) -> None:
        self._graph = Graph(definitions, content, self._rules)
        self._findings += [*_of_graph(self._graph), *ports.lacking(definitions, self._rules)]

    def check_classes(self, game: ClassLinker) -> None:
        from painchance.engines.zdoom import checks

        self._zdoom = game
        self._findings += checks.check(game)
        self._findings += map(_of_notice, game.notices)
        if self._mod.patches:
            definitions = self._mod.definitions()
            graph = Graph(definitions, link_content(definitions, self._rules), self._rules)
            for it in _of_graph(graph):
                if it.code.startswith(_IN_ZDOOM_TOO):
                    is_guarded = it.code.startswith("undefined")
                    self._findings.append(replace(it, severity=WARNING) if is_guarded else it)

    def fight(
        self,
        engine: Engine,
        files: Sequence[str],
        seed: int,
        progress: Callable[[int, int], None] | None,
    ) -> None:
        from painchance.check import fights

        bouts = list(fights.of_graph(self._graph)) if self._graph else []
        bouts += fights.of_classes(self._zdoom) if self._zdoom else ()
        command = [*(word for file in files for word in ("-f", file)), "--rules", self._rules.name]
        findings, self._fights = fights.play(bouts, engine, command, seed, progress)
        self._findings += findings

    def result(self, notices: Iterable[Notice]) -> CheckResult:
        said = [_of_notice(it) for it in dict.fromkeys(notices)]
        unknown = {(it.file, it.line) for it in said if it.code == "unknown-name"}
        # A line that many things share is reported once for each code, at its worst.
        kept: dict[tuple[str, str, int], Finding] = {}
        for it in sorted(self._findings, key=lambda it: SEVERITIES.index(it.severity)):
            is_said = it.code == "undefined-label" and (it.file, it.line) in unknown
            if (it.file or it.severity == ERROR) and not is_said:
                kept.setdefault((it.code, it.file, it.line), it)
        order = self._sources.order
        findings = [it for it in (*said, *kept.values()) if it.code not in self._ignored]
        findings.sort(key=lambda it: (order.get(it.file, -1), it.file, it.line))
        quoted = (replace(it, source=self._sources.line(it.file, it.line)) for it in findings)
        return CheckResult(self._rules.name, tuple(quoted), self._fights)


def _of_notice(notice: Notice) -> Finding:
    code = notice.code if notice.code in CODES else "load-notice"
    return found(code, notice.position, notice.message)


def _of_graph(graph: Graph) -> Iterator[Finding]:
    judged: set[int] = set()
    for actor in sorted(graph.actors, key=lambda it: not it.in_play):
        findings = [*loops.check(graph, actor), *calls.destinations(graph, actor)]
        findings += calls.strays(graph, actor)
        findings += (weapons if actor.is_weapon else things).check(graph, actor)
        findings += counters.check(graph, actor) if graph.is_eternity else ()
        for node in actor.acts:
            if node.number not in judged:
                judged.add(node.number)
                findings += calls.values(graph, actor, node)
        for it in findings:
            if actor.in_play or it.severity != ERROR:
                yield it
            elif it.file:
                message = f"{it.message} (but nothing places or spawns {actor.title})"
                yield replace(it, severity=WARNING, message=message)
    yield from leftovers.check(graph)
