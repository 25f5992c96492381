"""All that a linked frame, thing or weapon holds, and all that it can lead to.

Attributes are read by reflection, so a new one counts without being listed here. What has to be
listed is what the simulator finds by number or by name as it runs.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import cache, cached_property
from typing import Any, NamedTuple

from painchance.engines.doom.actions.arguments import Destination, frame_in_order
from painchance.engines.doom.actions.spec import DECLARED, Spec, ThingPointer, arguments_on
from painchance.engines.doom.defs import Definition
from painchance.engines.doom.duel.staging import WEAPON_SPRITES
from painchance.engines.doom.eternity_defs import FIRST_MADE_UP_NUMBER, EdfDefinitions
from painchance.engines.doom.graph import reach
from painchance.engines.doom.graph.nodes import Node, Nodes, Owner
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.combat.effects import Puff
from painchance.engines.doom.sim.content import Content, Frame, ThingType, Weapon
from painchance.engines.doom.sim.eternity.pickups import Gifts, Parcel
from painchance.engines.doom.sim.ids import kinds
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.player.weapons import BETA_BFG
from painchance.model.graph import reachable
from painchance.model.labels import label_of
from painchance.model.reach import Tangled
from painchance.model.setup import Names

Vertex = Frame | ThingType | Weapon | Puff | Parcel

# Any fight may have these.
_USUAL_THINGS = kinds.PLAYER, kinds.PUFF, kinds.BLOOD, kinds.TELEPORT_FOG
_PLAYER_FRAMES = range(frames.PLAYER_STAND, frames.PLAYER_SHOOT + 1)
_USUAL_FRAMES = (
    *(frames.SMALL_BLOOD, frames.SMALLEST_BLOOD, frames.MELEE_PUFF, frames.CRUSHED),
    *_PLAYER_FRAMES,
)
_TESTED_FRAMES = frozenset({0, frames.CHAINSAW_READY, frames.BFG_FIRE, *_PLAYER_FRAMES})
# A codepointer that spawns one of these may put it into that frame: the boss brain's explosions,
# D'Sparil as he rises, and a pod.
_FIRST_FRAMES = {kinds.ROCKET: frames.BRAIN_EXPLODE, 357: 2347, 305: 2013}
_WEAPON_OF_SPRITE = {sprite: weapon for weapon, sprite in WEAPON_SPRITES.items()}

_NOT_PLAYED = frozenset({"spec", "bound"})  # the same in every mod, and a thunk's memo
_NOT_OF_FRAME = frozenset({"number", "name", "order", "misc1", "misc2"})
_NOT_OF_THING = frozenset({"number"})
_NOT_DEFINED = frozenset({"position", "origins", "title", "number", "drop", "labels", "pickup"})


class Link(NamedTuple):
    values: bytes  # with a mark in the place of each of `leads_to`
    leads_to: list[Vertex | None]
    names: bytes = b""  # by which a message would call it
    flashes: tuple[int, ...] = ()  # as `Node.flash_offsets`


class _Reader:
    """Turns values into plain ones, and sets aside the vertices that they hold."""

    def __init__(self) -> None:
        self.leads_to: list[Vertex | None] = []
        self.destinations: list[Destination] = []

    def plain(self, value: Any) -> object:
        if value is None or isinstance(value, int | str | float):
            return value
        if isinstance(value, Vertex):
            self.leads_to.append(value)
            return ...
        if isinstance(value, Content):
            return None
        if isinstance(value, set | frozenset):
            return sorted(value)
        if isinstance(value, dict):  # the order of numbers is by chance, and that of labels is not
            keys = value if all(isinstance(it, str) for it in value) else sorted(value)
            return [(key, self.plain(value[key])) for key in keys]
        if hasattr(value, "__len__"):
            return [self.plain(it) for it in value]
        if isinstance(value, Destination):
            self.destinations.append(value)
        return self.attributes(value)

    def attributes(self, value: object, but: frozenset[str] = _NOT_PLAYED) -> list[object]:
        names = _ATTRIBUTES.get((type(value), but))
        if names is None:
            found = (it for it in dir(value) if not it.startswith("__") and it not in but)
            names = [it for it in found if not callable(getattr(value, it))]
            _ATTRIBUTES[type(value), but] = names
        return [type(value).__name__, *(self.plain(getattr(value, it)) for it in names)]

    def link(self, values: object, names: object = None, flashes: Iterable[int] = ()) -> Link:
        text = ascii(values).encode()
        return Link(text, self.leads_to, ascii(names).encode(), tuple(flashes))


_ATTRIBUTES: dict[tuple[type, frozenset[str]], list[str]] = {}


def _as_defined(definition: Definition | None) -> list[object]:
    """A duel is staged from the definitions, which say a little that linking drops."""
    names = (it.name for it in fields(definition)) if definition else ()
    kept = (it for it in names if it not in _NOT_DEFINED and not it.endswith("_frame"))
    return [getattr(definition, it) for it in kept]


class Links:
    def __init__(self, nodes: Nodes, names: Names) -> None:
        self._names = names
        self._nodes, self._game, self._content = nodes, nodes.definitions, nodes.content
        pickups = self._content.pickups
        self._gifts = pickups if isinstance(pickups, Gifts) else None
        self._player = self._content.tuning.player or self._content.kind(kinds.PLAYER)
        self.of = cache(self._of)

    def of_game(self) -> Link:
        """What every duel has. The player owns his fist and pistol, and can come back to them."""
        reader, game, content = _Reader(), self._game, self._content
        shared = self._nodes.rules, content.tuning, content.terrain, content.ambience
        values = [reader.plain(shared), _as_defined(game.misc), game.unsupported]
        reader.leads_to += (*map(content.kinds.get, _USUAL_THINGS), content.unknown_kind)
        reader.leads_to += (it if it.defined else None for it in map(content.frame, _USUAL_FRAMES))
        reader.leads_to += content.weapons[held.FIST], content.weapons[held.PISTOL]
        if isinstance(game, EdfDefinitions):
            values[-1] = game.unsupported.get(0)  # no thing is borrowed
            records = (*game.section("item").items(), *game.section("playerclass").items())
            values += [(name, it.kind, reader.plain(it.values)) for name, it in records]
            values += game.player_class, game.ammo_numbers()
            unarmed = (it for it in game.edf_weapons() if it.edf_name.lower() == "unknown")
            reader.leads_to += (content.weapons[it.number] for it in unarmed)
        if any(it.for_weapons and _has_offset(it) for it in self._players_frames):
            raise Tangled
        return reader.link(values)

    def flash(self, weapon: Weapon, offset: int) -> Frame | None:
        first = weapon.flash_frame
        later = frame_in_order(self._content, first.order + offset) if first.order >= 0 else None
        found = later or self._content.frames.get(first.number + offset)
        return found if found and found.defined else None

    def _of(self, vertex: Vertex) -> Link:
        if isinstance(vertex, Frame):
            return self._of_frame(vertex)
        reader = _Reader()
        if isinstance(vertex, ThingType):
            number = vertex.number
            if not vertex.defined:
                raise Tangled  # a staging that runs out of spare numbers may come to define it
            values = reader.attributes(vertex, _NOT_OF_THING)
            values += min(number, FIRST_MADE_UP_NUMBER), _as_defined(self._game.things.get(number))
            values.append(label_of(self._names, vertex.name))  # for notes
            reader.leads_to.append(self._gifts.by_kind.get(number) if self._gifts else None)
            if pointer := vertex.on_massacre and DECLARED.get(vertex.on_massacre.name.lower()):
                reader.leads_to += self._implied(pointer.spec)
            return reader.link(values, number)
        values = reader.attributes(vertex)
        if isinstance(vertex, Weapon):
            self._check_offsets(vertex)
            values.append(_as_defined(self._game.weapons[vertex.number]))
        return reader.link(values)

    def _of_frame(self, frame: Frame) -> Link:
        reader, content, number = _Reader(), self._content, frame.number
        node = self._nodes.node(number)
        if number and not (node and frame.defined):
            raise Tangled
        values = reader.attributes(frame, _NOT_OF_FRAME)
        if self._gifts:
            reader.leads_to.append(self._gifts.by_sprite.get(frame.sprite_number))
        elif (weapon := _WEAPON_OF_SPRITE.get(frame.sprite_number)) is not None:
            reader.leads_to.append(content.weapons[weapon])
        if number == frames.BFG_FIRE and self._nodes.rules.bfg == BETA_BFG:
            reader.leads_to.append(content.frame(frames.BETA_BFG_FIRE))
        if node is None:  # a thing that starts in frame 0 has its length and its next, no more
            return reader.link((values, number))
        is_tested = number in _TESTED_FRAMES or "flash by frame" in node.spec.traits
        slots = {"misc1": frame.misc1, "misc2": frame.misc2} | node.definition.slots
        # The staging follows a codepointer even under rules in which it does nothing.
        spec = reach.pointer_of(node.definition)
        for it in spec.arguments if spec and node.definition.slots else ():
            if it.meaning == "frame":
                reader.leads_to.append(content.frames.get(slots.get(it.slot, it.default)))
                # On a weapon, misc1 only says whether misc2 is a height.
                if it.slot != "misc2" and not self._nodes.is_eternity:
                    slots[it.slot] = bool(slots.get(it.slot))
        values += number if is_tested else None, spec and spec.name, sorted(slots.items())
        reader.leads_to += map(content.kinds.get, reach.made_by(node.definition))
        reader.leads_to += (content.frames.get(it.frame or 0) for it in node.named + node.jumps)
        if any(it.argument.name == "first_frame" and it.frame is None for it in node.jumps):
            raise Tangled  # the run of frames after a label
        specs, flashes = [node.spec], node.flash_offsets()
        if node.spec.role == "thunk":
            specs += self._thunked(node, reader, values)
            flashes += (0, 1, number - frames.CHAINGUN_FIRE) * ("flash" in specs[-1].enters)
        for spec in specs:
            reader.leads_to += self._implied(spec)
        for destination in reader.destinations:
            reader.leads_to.append(content.kinds_by_name.get(destination.label.rpartition("::")[0]))
        if self._nodes.rules.eternity_pointers:
            flashes = [int(it == 1) for it in flashes]
        return reader.link(values, (number, frame.name), filter(None, flashes))

    def _implied(self, spec: Spec) -> Iterator[Vertex | None]:
        """What a codepointer names in its own code."""
        content = self._content
        yield from map(content.kinds.get, spec.spawns)
        yield from (content.kinds.get(it.thing) for it in spec.damage if it.thing)
        numbers = [it for it in spec.enters if isinstance(it, int)]
        numbers += filter(None, map(_FIRST_FRAMES.get, spec.spawns))
        numbers += [frames.VILE_HEAL] * ("heal" in spec.enters)
        yield from (it if it and it.defined else None for it in map(content.frames.get, numbers))
        if frames.VILE_HEAL in numbers:
            yield content.kinds.get(kinds.ARCH_VILE)  # whose radius it goes by
        if kinds.CUBE_FIRE in spec.spawns:
            for draw in range(256) if content.hatchlings else ():
                yield next((it for below, it in content.hatchlings if draw < below), None)

    def _thunked(self, thunk: Node, reader: _Reader, values: list[object]) -> list[Spec]:
        """It runs another codepointer with the arguments of some frame, or else the player's."""
        pointer = DECLARED.get(thunk.given.text("codepointer").lower().removeprefix("a_"))
        if pointer is None:
            return []
        spec, where = pointer.spec, thunk.given.destination("frame")
        declared = spec.arguments + spec.extras
        if declared and where.frame is None:
            bodies = (it.frame for it in self._players_frames)
            if where.label or any(it.args or it.misc1 or it.misc2 for it in bodies):
                raise Tangled
        frame, known = where.frame or self._content.null_frame, len(reader.destinations)
        values.append(reader.plain(pointer(arguments_on(frame, spec, self._content))))
        is_switch = any(it.name == "first_frame" for it in declared)
        if (
            is_switch
            or spec.role == "thunk"
            or any(it.is_offset for it in reader.destinations[known:])
        ):
            raise Tangled
        return [spec]

    @cached_property
    def _players_frames(self) -> list[Node]:
        starts = [*_PLAYER_FRAMES, *(it.number for it in self._player.labels.values())]
        return self._sequence(self._player, starts)

    def _check_offsets(self, weapon: Weapon) -> None:
        """Eternity counts an offset from the frame in the player's hands, or from his body's.

        That is the jump's own frame, unless it is in a flash, or is a monster's codepointer.
        """
        starts = [it.number for it in weapon.labels.values()]
        flashes = [weapon.flash_frame, self.flash(weapon, 1)]
        lit = [it.number for it in flashes if it]
        for node in self._sequence(weapon, starts):
            if node.spec.jumps == "flash" or (node.given.has("layer") and node.value("layer")):
                lit += (self._nodes.target(weapon, it) or 0 for it in node.named + node.jumps)
            if _has_offset(node) and _runs_on_the_body(node):
                raise Tangled
        if any(map(_has_offset, self._sequence(weapon, lit))):
            raise Tangled

    def _sequence(self, owner: Owner, starts: list[int]) -> list[Node]:
        """Empty for DeHackEd, which has neither offsets nor thunks."""
        nodes = self._nodes

        def after(number: int) -> list[int]:
            node = nodes.node(number)
            jumps = node.named + node.jumps if node else []
            return [node.next if node else 0, *(nodes.target(owner, it) or 0 for it in jumps)]

        return list(filter(None, map(nodes.node, reachable(starts * nodes.is_eternity, after))))


def _has_offset(node: Node) -> bool:
    return any(Destination(node.given.content, None, it.label).is_offset for it in node.named)


def _runs_on_the_body(node: Node) -> bool:
    owner = next(it for it in type(node.frame.action).__mro__ if "run_on_weapon" in vars(it))
    return owner is ThingPointer
