"""The classes of a DECORATE or ZScript game, for `show` and `diff`."""

from __future__ import annotations

from functools import cached_property
from typing import Literal

from painchance.diagnostics import InputError, Position
from painchance.engines.zdoom.graph.properties import properties
from painchance.engines.zdoom.graph.states import Graphs
from painchance.engines.zdoom.graph.survey import is_monster
from painchance.engines.zdoom.names import Names, written_name
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.vm.classes import Class
from painchance.model.engine import Description
from painchance.model.graph import StateGraph
from painchance.model.setup import Named
from painchance.results.show import Entry


class Actors:
    def __init__(self, stage: Stage, names: Names) -> None:
        self._stage = stage
        self._names = names

    @cached_property
    def _graphs(self) -> Graphs:
        return Graphs(self._stage)

    def entries(self) -> list[Entry]:
        """Without the engine's classes of which the built-in library has only the names."""
        self._require_whole()
        known = (
            it for it in self._stage.classes if not it.is_opaque or not it.namespace.is_library
        )
        return list(map(self._entry, known))

    def graph(self, actor: Named) -> StateGraph:
        return self._graphs.of(self._stage.classes[actor.number])

    def describe(self, typed: str) -> Description:
        self._require_whole()
        kind, harms = self._names.find(typed)[0], self._graphs.harms
        entry, graph = self._entry(kind), self._graphs.of(kind)
        if kind.is_opaque:
            raise InputError(f"{graph.obscure}: name gzdoom.pk3 with --engine-pk3", entry.position)
        notes = self._names.remarks(typed, kind)
        if errors := self._stage.program.log.errors:
            notes.append(
                f"GZDoom would not start: `check` lists the errors, from {errors[0].position}."
            )
        if kind.defaults.floats[at.DAMAGE_MULTIPLY] != 1:
            notes.append("The damage figures leave out its DamageMultiply.")
        if hook := harms.hurting_override(kind):
            notes.append(f"The attacks leave out whatever {hook.title} does.")
        parent = kind.parent.name if kind.parent and kind.parent.info else None
        return Description(entry, graph, parent, properties(kind), tuple(notes))

    def _require_whole(self) -> None:
        """An error in a function's body leaves every class whole, and so to be shown."""
        if self._stage.loaded.definition_errors:
            self._stage.require_start()

    def _entry(self, kind: Class) -> Entry:
        is_stock = kind.namespace.is_library
        is_weapon = self._names.is_weapon(kind) and (
            not is_stock or bool(kind.info and kind.info.labels.get("fire"))
        )
        sort = (
            "weapon"
            if is_weapon
            else "monster"
            if is_monster(kind) and not kind.is_opaque
            else "thing"
        )
        replaced = kind.info.replacee if kind.info else None
        title = f"replaces {replaced.name}" if replaced else ""
        health = None if is_weapon or kind.is_opaque else kind.defaults.ints[at.HEALTH]
        position = None if is_stock else Position(kind.file, kind.line)
        status: Literal["stock", "new"] = "stock" if is_stock else "new"
        known_as = self._names.label(kind), self._editor_numbers.get(kind)
        return Entry(sort, written_name(kind), title, None, health, status, position, *known_as)

    @cached_property
    def _editor_numbers(self) -> dict[Class, int]:
        """Its own, the lowest if it has several; or else that of the class that it replaces."""
        own = {kind: it for it, kind in sorted(self._names.editor_numbers.items(), reverse=True)}
        heirs = {it: it.info.replacement for it in own if it.info and it.info.replacement}
        scripted = (
            it for it in self._stage.program.classes.values() if not it.namespace.is_library
        )
        if any(it.descends_from("StaticEventHandler") for it in scripted):  # may replace them
            heirs |= self._names.replacements_at_once(filter(is_monster, own))
        return {heir: own[it] for it, heir in reversed(heirs.items())} | own
