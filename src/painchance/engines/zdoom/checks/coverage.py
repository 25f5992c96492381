"""Which fights try out a mod's classes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain, zip_longest

from painchance.diagnostics import InputError, Position
from painchance.engines.doom import stock
from painchance.engines.doom.checks.coverage import gunfights, pair
from painchance.engines.doom.defs import UNIT
from painchance.engines.zdoom.graph.flow import labels_of
from painchance.engines.zdoom.graph.replacements import replaced
from painchance.engines.zdoom.graph.survey import is_monster, items_used, survey_of
from painchance.engines.zdoom.graph.values import SELF
from painchance.engines.zdoom.names import Names
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import has_flag
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.syntax.modifiers import ABSTRACT
from painchance.engines.zdoom.vm.classes import Class
from painchance.model.graph import reachable
from painchance.model.hunt import Pairing
from painchance.model.setup import Role

_FOES = ("demon", "cacodemon", "doomimp")
# A word in quotes, after whatever shows that it spawns nothing.
_QUOTED = re.compile(rb"""(?i)(\b(?:is|species|tag|create\(|case)\s*|[=!]=\s*)?["'](\w+)(?=["'])""")
_IN_ANY_FIGHT = ("bulletpuff", "blood")


def place_of(kind: Class) -> Position:
    return Position(kind.file, kind.line)


def _walks(kind: Class) -> bool:
    return has_flag(kind.defaults, flags.SHOOTABLE) and "see" in labels_of(kind)


def _is_inert(kind: Class) -> bool:
    return not any(has_flag(kind.defaults, it) for it in (flags.SHOOTABLE, flags.MISSILE))


class Coverage:
    def __init__(self, stage: Stage, names: Names) -> None:
        self._stage, self._names = stage, names
        self._harms = survey_of(stage.program).harms
        self._own = [it for it in names.own_classes if not it.modifiers & ABSTRACT]
        self._tried: set[Class] = set()

    def is_weapon(self, kind: Class) -> bool:
        return self._names.is_weapon(kind) and {"ready", "fire"} <= labels_of(kind).keys()

    def _is_target(self, kind: Class) -> bool:
        is_body = has_flag(kind.defaults, flags.SHOOTABLE) and "spawn" in labels_of(kind)
        return is_body and not kind.descends_from("PlayerPawn")

    @cached_property
    def fighters(self) -> dict[Class, Position]:
        """The mod's weapons and whatever can be shot, and the stock ones that use its classes.

        Those that a player is likeliest to meet come first. Each has a line of the mod.
        """
        own = [it for it in self._own if self.is_weapon(it) or self._is_target(it)]
        own = [it for it in own if not it.is_opaque and self._stands_alone(it)]
        found = {it: place_of(it) for it in self._ranked(own)}
        self._try(*found)
        # The rest can come into a fight only in place of a stock class.
        definitions = stock.doom()
        keys = [it.class_name.lower() for it in definitions.weapons]
        keys += [it.class_name.lower() for it in definitions.things.values()]
        for kind in filter(None, map(self._stage.program.classes.get, keys)):
            walks = self._is_target(kind) and _walks(kind)
            if (walks or self.is_weapon(kind)) and not self._is_replaced(kind):
                for first in self._try(kind)[:1]:
                    found[kind] = place_of(first)
        return found

    def _is_replaced(self, kind: Class) -> bool:
        return replaced(kind) is not kind or kind.key in self._harms.replacements.handled

    def _ranked(self, kinds: list[Class]) -> Iterator[Class]:
        """Weapons and monsters take turns, and scenery comes last."""
        counted = {it for it in kinds if has_flag(it.defaults, flags.COUNTKILL)}
        ordered = sorted(kinds, key=lambda it: (it not in self._placed, it not in counted))
        weapons = list(filter(self.is_weapon, ordered))
        monsters = [it for it in ordered if "see" in labels_of(it) and not self.is_weapon(it)]
        turns = (it for pair in zip_longest(monsters, weapons) for it in pair if it)
        return iter(dict.fromkeys([*turns, *ordered]))

    def _stands_alone(self, kind: Class) -> bool:
        """A base class is never met. Nor is a minion with no master: its maker brings it in."""
        if kind in self._placed:
            return True
        is_base = any(
            it in self._placed or it.key in self._quoted for it in self.heirs.get(kind, ())
        )
        if self.is_weapon(kind):
            return kind.key in self._quoted or not is_base
        is_part = not _walks(kind) and not kind.namespace.is_decorate  # such as a hitbox
        return not (is_base or is_part or kind.key in self._quoted)

    @cached_property
    def _placed(self) -> set[Class]:
        """What a map can hold, and what comes of its spawners."""
        lumps, classes = self._stage.loaded.lumps, self._stage.program.classes
        keys = [it.actor.name.lower() for it in lumps.mapinfo.editor_numbers.values()]
        keys += [key for skill in lumps.mapinfo.skills for key in skill.replacements.values()]
        starts = list(
            filter(None, map(classes.get, [*keys, *sorted(self._harms.replacements.handled)]))
        )
        starts += (
            it for it in self._own if it.info and (it.info.replacee or it.info.editor_number > 0)
        )

        def after(kind: Class) -> list[Class]:
            replacee = kind.info.replacee if kind.info else None
            is_effect = replacee is not None and replacee.key in _IN_ANY_FIGHT
            if (
                kind.namespace.is_library
                or is_effect
                or not _is_inert(kind)
                or self.is_weapon(kind)
            ):
                return []
            return [it for it in self._harms.offspring(kind) if _walks(it) or _is_inert(it)]

        return set(reachable(starts, after))

    @cached_property
    def _quoted(self) -> set[str]:
        """The keys of all that the scripts may name as a class to spawn."""
        sources = (
            it for members in self._stage.loaded.files.archives[1:] for it in members.loaded()
        )
        found = (pair for it in sources for pair in _QUOTED.findall(it.data))
        return {word.decode().lower() for test, word in found if not test}

    def foe_of(self, kind: Class) -> Class:
        """A monster of this game, of another family."""
        classes = self._stage.program.classes
        usual = [classes[it] for it in _FOES]
        met = (self._names.replacement(it) for it in usual)
        options = [it for it in met if not self._is_replaced(it)] + [*self.fighters, *usual]
        walk = (it for it in options if is_monster(it) and _walks(it))
        return next((it for it in walk if not it.is_a(kind) and not kind.is_a(it)), usual[0])

    @cached_property
    def heirs(self) -> dict[Class, list[Class]]:
        """Of each class from which any of the mod's inherit."""
        found: dict[Class, list[Class]] = {}
        for kind in self._names.own_classes:
            for ancestor in kind.lineage[:-1]:
                found.setdefault(ancestor, []).append(kind)
        return found

    def _try(self, *kinds: Class) -> list[Class]:
        """Gives the mod's classes that come of these, and of none before them."""
        family = reachable(kinds, self._offspring, self._tried)
        return [it for it in family if not it.namespace.is_library]

    def _offspring(self, kind: Class) -> Iterator[Class]:
        program = self._stage.program
        yield from self._harms.offspring(kind) if kind.key not in _IN_ANY_FIGHT else ()
        drops = (
            program.names.text(it.name).lower()
            for it in (kind.info.drop_items if kind.info else ())
        )
        yield from map(replaced, filter(None, map(program.classes.get, drops)))
        if self._names.is_weapon(kind):
            yield from (*self._stage.ammunition(kind), *chain(*items_used(program, kind)))

    @cached_property
    def _common(self) -> Position | None:
        """Of a class that stands in for the player, or for what bullets leave behind."""
        classes = self._stage.program.classes
        players = [it for it in self._own if it.descends_from("PlayerPawn")]
        kinds = [*(replaced(classes[it]) for it in _IN_ANY_FIGHT if it in classes), *players]
        return next(map(place_of, self._try(*kinds)), None)

    def pairings(self) -> list[Pairing]:
        """Each fighter's first comes before any second, since a large mod does not get them all."""
        each = [gunfights(self._common)] if self._common else []
        for kind, position in self.fighters.items():
            radius = None if self.is_weapon(kind) else int(kind.defaults.floats[at.RADIUS]) * UNIT
            each.append([] if self._is_corpse(kind) else pair(kind.name, radius, position))
        rows = (it for row in zip_longest(*each) for it in row if it)
        usable = cache(self._usable)
        return list(
            dict.fromkeys(
                it._replace(a=usable(it.a, "weapon"), b=usable(it.b, "monster")) for it in rows
            )
        )

    def _is_corpse(self, kind: Class) -> bool:
        """Scenery that kills itself as it is spawned is no opponent."""
        births = (it for hook, it in self._harms.scripts(kind) if "beginplay" in hook.name.lower())
        calls = (call for it in births for call, times in it.calls.items() if times)
        return any(it.key in ("a_die", "die") and it.this is SELF for it in calls)

    def _usable(self, name: str, role: Role) -> str:
        """One of the mod's takes the place of a stock opponent for which nothing stands."""
        try:
            if name.lower() not in self._fighter_keys:
                self._names.resolve(name, role)
        except InputError:
            fits = self.is_weapon if role == "weapon" else _walks
            return next((it.name for it in self.fighters if fits(it)), name)
        return name

    @cached_property
    def _fighter_keys(self) -> set[str]:
        return {it.key for it in self.fighters if not it.namespace.is_library}

    def left_out(self) -> list[str]:
        """The names of the mod's classes that are known to take part in no fight."""
        _ = self._common, self.fighters
        covered = {it for kind in self._tried for it in kind.lineage}
        return [it.name for it in self._own if it not in covered]
