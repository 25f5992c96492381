"""The classes of a DECORATE or ZScript game."""

from __future__ import annotations

import re
from functools import partial

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.zdoom.fixed import names
from painchance.engines.zdoom.fixed.actions import registry
from painchance.engines.zdoom.fixed.actions.spec import Declared
from painchance.engines.zdoom.fixed.compiler import survey
from painchance.engines.zdoom.fixed.compiler.catalog import is_stock
from painchance.engines.zdoom.fixed.compiler.code import parameters
from painchance.engines.zdoom.fixed.compiler.game import ClassLinker
from painchance.engines.zdoom.fixed.graph import effects
from painchance.engines.zdoom.fixed.graph.text import text
from painchance.engines.zdoom.fixed.sim import actor, marks, states
from painchance.engines.zdoom.fixed.sim.actor import traits_of
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import ClassDef, Frames, Node
from painchance.engines.zdoom.fixed.vm import code as forms
from painchance.engines.zdoom.fixed.vm.code import Code, Script
from painchance.model.engine import Description
from painchance.model.graph import State, StateGraph
from painchance.results.show import Entry, Property

_REPEATABLE = ("painchance", "damagefactor", "dropitem", "player.startitem")
_FOR_THE_LIVING = ("health", "reactiontime", "mass")
_CHANGE, _SET_TICS = (registry.name_of(it).lower()[2:] for it in ("add flags", "set tics"))
_FLAG = rf'({_CHANGE}\("?|\bb)'
_MUTATES = re.compile(rf"{_FLAG}(missile|ripper|strifedamage)\b|setdamage\(|\bdamage =")
_SOLIDIFIES = re.compile(rf"{_FLAG}(noclip|thruactors|nointeraction)\b")


class Actors:
    def __init__(self, game: ClassLinker) -> None:
        self._game = game
        self._written: dict[Frame, tuple[Frames, str]] = {}
        self._graphs: dict[ThingType, StateGraph] = {}

    def entries(self) -> list[Entry]:
        return list(map(self._entry, self._game.catalog.classes))

    def describe(self, typed: str) -> Description:
        game, catalog = self._game, self._game.catalog
        key = catalog.redefined.get(typed.strip().lower(), typed.strip().lower())
        if key not in catalog.classes or is_stock(catalog.classes[key].position):
            key, _ = names.resolve(game, typed)  # which refuses what could not fight
        kind, entry = game.kind(key), self._entry(key)
        traits = traits_of(kind)
        if traits.missing:
            raise InputError(traits.missing, entry.position)
        notes = names.remarks(game, typed, key) + [f"Unsupported: {it}." for it in traits.limits]
        if traits.damage_multiplier != 1:
            notes.append("The damage figures leave out its DamageMultiply.")
        parent = catalog.classes[key].parent or None
        return Description(entry, self.graph(kind), parent, self._properties(key), tuple(notes))

    def _entry(self, key: str) -> Entry:
        defined, kind = self._game.catalog.classes[key], self._game.kind(key)
        traits, position = traits_of(kind), _place(defined.position)
        is_monster = traits.has(marks.ISMONSTER) and kind.flags & flags.SHOOTABLE
        is_weapon = traits.role == actor.WEAPON and key not in ("weapon", "doomweapon")
        sort = "weapon" if is_weapon else "monster" if is_monster else "thing"
        title = f"replaces {defined.replaces}" if defined.replaces else ""
        health = None if sort == "weapon" or traits.missing else kind.health
        is_extended = not all(is_stock(it.position) for it in defined.properties)
        status = "new" if position else "changed" if is_extended else "stock"
        return Entry(sort, defined.name, title, None, health, status, position)

    def _properties(self, key: str) -> tuple[Property, ...]:
        """Compared with the stock class that it replaces, or else the one that it comes from."""
        catalog = self._game.catalog
        line = catalog.ancestry(key)[0]
        replaced = line[-1].replaces.lower()
        base = catalog.ancestry(replaced)[0] if replaced in catalog.classes else line
        base = [it for it in base if is_stock(it.position)]
        before = {it.name: it.value for it in _declared(base, stock_only=True)}
        has_original = bool(base) and "spawn" in self._game.layout(base).labels and len(base) > 1
        found = []
        lives = self._game.kind(key).flags & flags.SHOOTABLE
        for it in _declared(line, stock_only=False):
            if not it.position and (it.value == "0" or (it.name in _FOR_THE_LIVING and not lives)):
                continue
            was = before.get(it.name, it.value) if has_original and it.position else it.value
            found.append(Property(it.name, it.value, None if was == it.value else was, it.position))
        return tuple(found)

    def graph(self, kind: ThingType) -> StateGraph:
        if kind in self._graphs:
            return self._graphs[kind]
        game, traits = self._game, traits_of(kind)
        line = [] if traits.missing else game.catalog.ancestry(game.key_of(kind))[0]
        for end, defined in enumerate(line, 1):
            items = [it for it in defined.states if isinstance(it, Frames)]
            written = [(item, letter) for item in items for letter in item.letters]
            self._written.update(zip(game.layout(line[:end]).frames, written, strict=True))
        common = set(game.layout(line[:1]).frames) if len(line) > 1 else set()
        labels = {
            game.spelling(kind, label): frame.number
            for label, frame in kind.labels.items()
            if frame.number != 0 and frame not in common
        }
        graph = self._graphs[kind] = StateGraph(kind.name, labels, partial(self._read, kind))
        graph.is_weapon = traits.role == actor.WEAPON
        graph.autofires = not traits.has(marks.NOAUTOFIRE)
        graph.is_missile = bool(kind.flags & flags.MISSILE)
        graph.impact = effects.impact(kind)
        if traits.is_spawner:
            graph.obscure = "a RandomSpawner decides what comes"
        elif traits.missing or (traits.limits and not traits.is_decor):
            graph.obscure = traits.missing or traits.limits[0]
        return graph

    def _read(self, kind: ThingType, number: int) -> State | None:
        frame = self._game.content.frame(number)
        if not frame.defined:
            return None
        state = State(
            number, frame.tics, frame.next.number, sprite=frame.sprite or "----", letter=""
        )
        state.position = _place(self._game.positions[frame])
        script = frame.action if isinstance(frame.action, Script) else None
        if script and script.body:
            state.effects = effects.effects_of(script.body, kind)
            _steer(state, script.body, kind)
        if frame not in self._written:  # it stands in for a state that does not exist
            state.action = "<missing>"
            return state
        item, state.letter = self._written[frame]
        state.keywords = tuple(sorted(item.keywords))
        if script and script.tics:
            state.duration, state.is_timed = text(item.tics), False
        if item.action:
            _write(state, item.action, script.body if script else None)
            source = text(item.action).lower()
            has_damage = kind.damage != 0 or traits_of(kind).damage is not None
            is_ghost = kind.flags & flags.MISSILE and not effects.impact(kind)
            changes = _MUTATES.search(source) or (is_ghost and _SOLIDIFIES.search(source))
            state.mutates = bool(has_damage and changes)
            state.is_timed = state.is_timed and not re.search(rf"{_SET_TICS}|\btics =", source)
        return state


def _place(position: Position) -> Position | None:
    return None if is_stock(position) else position


def _declared(line: list[ClassDef], stock_only: bool) -> list[Property]:
    """Each property's last value, but not the base class's, which every class has."""
    found: dict[str, Property] = {}
    switches: dict[str, bool] = {}
    last: Position | None = None
    for item in (it for defined in line[1:] for it in defined.properties):
        if stock_only and not is_stock(item.position):
            continue
        name, values = item.name, [text(it) for it in item.values]
        if name[0] in "+-" or name in ("monster", "projectile"):
            switches[name.lstrip("+-").upper()] = name[0] != "-"
            last = _place(item.position) or last
            continue
        if name in _REPEATABLE and values and item.values[0].form in ("string", "name"):
            name += " " + values.pop(0)
        found[name.lower()] = Property(name, ", ".join(values), None, _place(item.position))
    shown = " ".join(name if is_set else f"-{name}" for name, is_set in switches.items())
    return [*found.values(), *([Property("flags", shown, None, last)] if shown else [])]


def _write(state: State, node: Node, body: Code | None) -> None:
    """A lone call has its arguments named, and a jump by a number of states gets its label."""
    if node.form != "call":
        state.action = text(node)
        return
    state.action = node.text
    function = registry.find(node.text)
    wanted = parameters(function.spec.signature) if function else []
    call = body.parts[0] if body and body.parts else None
    for place, part in enumerate(node.parts):
        name, linked = str(place + 1), None
        if part.form == "named":
            name, part = part.text, part.parts[0]
        elif place < len(wanted) and wanted[place].manner != "*":
            name = wanted[place].name
        elif call and wanted and 0 <= (rest := place + 1 - len(wanted)) < len(call.parts):
            linked = call.parts[rest]
        linked = linked or (call.arguments.get(name) if call else None)
        state.arguments[name] = linked.frame.number if linked and linked.frame else text(part)


def _destinations(call: Code, function: Declared, kind: ThingType) -> list[int]:
    found: list[Frame | None] = []
    for it in parameters(type(function).spec.signature):
        given = call.parts if it.manner == "*" else [call.arguments.get(it.name)]
        for code in given if it.meaning == "state" else ():
            options = (each for each in survey.pieces(code) if each.form == forms.TEXT)
            found += (
                o.frame or (states.nearest(kind, o.text) if o.text else None) for o in options
            )
    return [it.number for it in found if it is not None]


def _steer(state: State, body: Code, kind: ThingType) -> None:
    for call in survey.pieces(body):
        state.is_opaque = state.is_opaque or call.form == forms.UNSUPPORTED
        if not isinstance(function := call.function, Declared):
            continue
        spec, targets = survey.spec_of(call), _destinations(call, function, kind)
        is_lone = body.form == forms.RETURN and body.parts[0] is call
        if "flash" in spec.enters:
            state.flashes += targets or (
                [kind.labels["flash"].number] if "flash" in kind.labels else []
            )
            continue
        state.jumps += targets
        if spec.role == "refire":
            state.role, state.always = "refire", next(iter(targets), None)
            state.forks = state.forks or not is_lone
        elif spec.role == "ready":
            options = effects.span(call.arguments["flags"])
            state.role = state.role if options and options.low & 4 else "ready"
            state.is_timed = state.role != "ready" or (is_lone and state.tics != 0)
        elif spec.jumps == "chance" and is_lone and targets:
            chance = effects.span(call.arguments["chance"])
            state.always = targets[0] if chance and chance.low >= 256 else None
            state.forks = state.always is None or len(call.parts) > 1
        elif spec.role == "chase":
            state.role, state.forks = "chase", True
        elif spec.role == "die" and is_lone:
            state.role = "die"
        elif (targets and spec.jumps not in ("no ammo", "no target")) or spec.role in (
            "lower",
            "raise",
        ):
            state.forks = True
