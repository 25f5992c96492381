"""The classes of a DECORATE or ZScript game."""

from __future__ import annotations

import re
from functools import partial

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.zdoom import names
from painchance.engines.zdoom.actions import registry
from painchance.engines.zdoom.actions.spec import Declared
from painchance.engines.zdoom.compiler import survey
from painchance.engines.zdoom.compiler.catalog import is_stock
from painchance.engines.zdoom.compiler.code import parameters
from painchance.engines.zdoom.compiler.game import ClassLinker
from painchance.engines.zdoom.graph import effects
from painchance.engines.zdoom.graph.text import text
from painchance.engines.zdoom.sim import actor, marks, states
from painchance.engines.zdoom.sim.actor import traits_of
from painchance.engines.zdoom.syntax.decorate.syntax import ClassDef, Frames, Node
from painchance.engines.zdoom.vm import code as forms
from painchance.engines.zdoom.vm.code import Code, Script
from painchance.model.graph import Step, Subject
from painchance.model.setup import Role
from painchance.results.show import Entry, Property, ShowList, ShowResult
from painchance.show.attacks import find_attacks
from painchance.show.chain import Chains
from painchance.show.layout import Layout

_REPEATABLE = ("painchance", "damagefactor", "dropitem", "player.startitem")
_FOR_THE_LIVING = ("health", "reactiontime", "mass")
_GUARDS = ("a_jumpifnoammo", "a_monsterrefire")
_OWN_FLASH = ("a_firepistol", "a_firecgun", "a_fireshotgun", "a_fireplasma", "a_firerailgun")
_MUTATES = re.compile(r'(changeflag\("?|\bb)(missile|ripper|strifedamage)\b|setdamage\(|\bdamage =')
_SOLIDIFIES = re.compile(r'(changeflag\("?|\bb)(noclip|thruactors|nointeraction)\b')


class ZDoomShelf:
    def __init__(self, game: ClassLinker) -> None:
        self._game = game
        self._written: dict[Frame, tuple[Frames, str]] = {}
        self._subjects: dict[ThingType, Subject] = {}
        self._chains = Chains(lambda kind: self._subject(states.replaced(kind)))

    def listing(self) -> ShowList:
        return ShowList(self._game.rules.name, tuple(map(self._entry, self._game.catalog.classes)))

    def show(self, typed: str, role: Role = "fighter") -> ShowResult:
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
        subject = self._subject(kind)
        layout = Layout(subject)
        return ShowResult(
            game.rules.name,
            entry.kind,
            entry.name,
            entry.title,
            None,
            catalog.classes[key].parent or None,
            entry.status,
            entry.position,
            self._properties(key),
            layout.sequences(),
            find_attacks(subject, layout, self._chains),
            tuple(notes),
        )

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

    def _subject(self, kind: ThingType) -> Subject:
        if kind in self._subjects:
            return self._subjects[kind]
        game, traits = self._game, traits_of(kind)
        line = [] if traits.missing else game.catalog.ancestry(game.key_of(kind))[0]
        for end, defined in enumerate(line, 1):
            items = [it for it in defined.states if isinstance(it, Frames)]
            written = [(item, letter) for item in items for letter in item.letters]
            self._written.update(zip(game.layout(line[:end]).frames, written, strict=True))
        common = set(game.layout(line[:1]).frames) if len(line) > 1 else set()
        labels = {
            game.spelling(kind, label): frame
            for label, frame in kind.labels.items()
            if frame.number != 0 and frame not in common
        }
        subject = self._subjects[kind] = Subject(kind.name, labels, partial(self._read, kind))
        subject.is_weapon = traits.role == actor.WEAPON
        subject.autofires = not traits.has(marks.NOAUTOFIRE)
        subject.is_missile = bool(kind.flags & flags.MISSILE)
        subject.can_die = True
        subject.impact = effects.impact(kind)
        if traits.is_spawner:
            subject.obscure = "a RandomSpawner decides what comes"
        elif traits.missing or (traits.limits and not traits.is_decor):
            subject.obscure = traits.missing or traits.limits[0]
        return subject

    def _read(self, kind: ThingType, frame: Frame) -> Step:
        step = Step(frame, frame.sprite or "----", "", frame.tics)
        step.position = _place(self._game.positions[frame])
        script = frame.action if isinstance(frame.action, Script) else None
        if script and script.body:
            step.effects = effects.effects_of(script.body, kind)
            _steer(step, script.body, kind)
        if frame not in self._written:  # it stands in for a state that does not exist
            step.action = "<missing>"
            return step
        item, step.letter = self._written[frame]
        step.keywords = tuple(sorted(item.keywords))
        if script and script.tics:
            step.tics, step.is_timed = text(item.tics), False
        if item.action:
            _write(step, item.action, script.body if script else None)
            source = text(item.action).lower()
            has_damage = kind.damage != 0 or traits_of(kind).damage is not None
            is_ghost = kind.flags & flags.MISSILE and not effects.impact(kind)
            changes = _MUTATES.search(source) or (is_ghost and _SOLIDIFIES.search(source))
            step.mutates = bool(has_damage and changes)
            step.is_timed = step.is_timed and not re.search(r"settics|\btics =", source)
        return step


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


def _write(step: Step, node: Node, body: Code | None) -> None:
    """A lone call has its arguments named, and a jump by a number of states gets its label."""
    if node.form != "call":
        step.action = text(node)
        return
    step.action = node.text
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
        step.arguments[name] = (linked and linked.frame) or text(part)


def _destinations(call: Code, function: Declared, kind: ThingType) -> list[Frame]:
    found: list[Frame | None] = []
    for it in parameters(type(function).spec.signature):
        given = call.parts if it.manner == "*" else [call.arguments.get(it.name)]
        for code in given if it.meaning == "state" else ():
            options = (each for each in survey.pieces(code) if each.form == forms.TEXT)
            found += (
                o.frame or (states.nearest(kind, o.text) if o.text else None) for o in options
            )
    return [it for it in found if it is not None]


def _steer(step: Step, body: Code, kind: ThingType) -> None:
    for call in survey.pieces(body):
        if not isinstance(function := call.function, Declared):
            continue
        name, targets = function.name, _destinations(call, function, kind)
        is_lone = body.form == forms.RETURN and body.parts[0] is call
        if name == "a_gunflash" or name.startswith(_OWN_FLASH):
            step.flashes += targets or filter(None, [kind.labels.get("flash")])
            continue
        step.jumps += targets
        if name in ("a_refire", "a_closeshotgun2"):
            step.role, step.always = "refire", next(iter(targets), None)
            step.forks = step.forks or not is_lone
        elif name == "a_weaponready":
            options = effects.span(call.arguments["flags"])
            step.role = step.role if options and options.low & 4 else "ready"
            step.is_timed = step.role != "ready" or (is_lone and step.frame.tics != 0)
        elif name == "a_jump" and is_lone and targets:
            chance = effects.span(call.arguments["chance"])
            step.always = targets[0] if chance and chance.low >= 256 else None
            step.forks = step.always is None or len(call.parts) > 1
        elif "chase" in name:
            step.role, step.forks = "chase", True
        elif name == "a_die" and is_lone:
            step.role = "end"
        elif (targets and name not in _GUARDS) or name in ("a_lower", "a_raise"):
            step.forks = True
