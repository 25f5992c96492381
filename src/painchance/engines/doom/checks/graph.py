"""The frames that each thing and weapon can come to, and the way to each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from painchance.diagnostics import Position
from painchance.engines.doom import defs
from painchance.engines.doom.defs import Definitions, ThingDef, WeaponDef
from painchance.engines.doom.eternity_defs import EdfThing, EdfWeapon
from painchance.engines.doom.graph.nodes import Node, Nodes, Owner
from painchance.engines.doom.names import thing_names, weapon_names
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.content import Content
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.formats.limits import check_count
from painchance.model.graph import reachable

_ITEM_FOG = 41
_ENGINE_SPAWNS = (kinds.PLAYER, kinds.PUFF, kinds.BLOOD, kinds.TELEPORT_FOG, _ITEM_FOG)
# The frames that the engine puts a thing in by their numbers.
_NUMBERED = {
    kinds.PLAYER: (frames.PLAYER_STAND, frames.PLAYER_RUN, frames.PLAYER_AIM, frames.PLAYER_SHOOT),
    kinds.PUFF: (frames.MELEE_PUFF,),
    kinds.BLOOD: (frames.SMALL_BLOOD, frames.SMALLEST_BLOOD),
}
MAX_REACHED = 1_000_000  # frames, counted once for each thing or weapon that can come to them
_LONGEST_PATH = 7  # runs of frames that are spelled out


@dataclass(slots=True, eq=False)
class Step:
    """An arrival at a frame: by a field of the frame before, or by one of the owner's labels."""

    frame: int
    field: str
    before: Step | None = None

    def __hash__(self) -> int:
        return self.frame

    def __eq__(self, other: object) -> bool:
        """Only the first way into a frame is kept."""
        return isinstance(other, Step) and other.frame == self.frame

    def trail(self) -> list[Step]:
        steps = [self]
        while (before := steps[-1].before) is not None:
            steps.append(before)
        return steps[::-1]


@dataclass(slots=True, eq=False)
class Actor:
    """A thing or a weapon, with all that it can do."""

    definition: ThingDef | WeaponDef
    owner: Owner
    name: str
    title: str
    labels: dict[str, int]  # Eternity's
    in_play: bool = True  # a map can place it, or something spawns it
    steps: dict[int, Step] = field(default_factory=dict)  # the shortest way into each frame
    acts: list[Node] = field(default_factory=list)  # the frames that have a codepointer
    seen: set[Step] = field(default_factory=set)
    gains: int = 0  # the flags that it can give itself
    loses: int = 0

    @property
    def is_weapon(self) -> bool:
        return isinstance(self.definition, WeaponDef)

    def start(self, label: str) -> int:
        return int(getattr(self.definition, f"{label}_frame"))

    def origin(self, *fields: str) -> Position | None:
        """The line of the first of these fields that a mod set, or else of its block."""
        origins = self.definition.origins
        return next((origins[it] for it in fields if it in origins), self.definition.position)

    def calling(self, *roles: str) -> list[Node]:
        return [it for it in self.acts if it.spec.role in roles]


class Graph(Nodes):
    def __init__(self, definitions: Definitions, content: Content, rules: Rules) -> None:
        super().__init__(definitions, content, rules)
        self._reached = 0
        self.things: dict[int, Actor] = {}
        self.makers: dict[int, list[tuple[Actor, Node]]] = {}  # who spawns each thing
        self.weapons = [
            self._weapon(definitions.weapons[number], name)
            for number, name in weapon_names(definitions).items()
        ]
        self._names = thing_names(definitions)
        self._add_things()

    @property
    def actors(self) -> list[Actor]:
        return [*self.things.values(), *self.weapons]

    def has_thing(self, number: int) -> bool:
        """A slot that a patch only mentions holds a blank, which does not count."""
        thing = self.definitions.things.get(number)
        return thing is not None and bool(thing.name or thing.position or self.is_eternity)

    def walk_from(self, actor: Actor, label: str) -> dict[int, Step]:
        start = Step(actor.start(label), f"{label}_frame")
        return {it.frame: it for it in self._walk(actor, [start], set())}

    def _walk(self, actor: Actor, starts: Iterable[Step], seen: set[Step]) -> Iterator[Step]:
        def after(step: Step) -> Iterator[Step]:
            if (node := self.node(step.frame)) is None:
                return
            # The engine shortens the first frame of a death, and leaves it at least one tic.
            ends = node.tics >= 0 or step.field in ("death_frame", "gib_frame")
            if (ends or node.spec.role == "set tics") and not node.always_jumps:
                yield Step(node.next, "next", step)
            for jump in node.jumps:
                if (target := self.target(actor.owner, jump)) is not None:
                    yield Step(target, jump.argument.slot, step)

        return reachable(starts, after, seen, nearest_first=True)

    def origin(self, actor: Actor, step: Step) -> Position | None:
        """The line that makes this step, if a mod wrote it."""
        if step.before is None:
            return actor.definition.origins.get(step.field)
        node = self.node(step.before.frame)
        if node is None:
            return None
        if step.field == "flash":
            return node.origin() or actor.definition.origins.get("flash_frame")
        return node.origin(step.field)

    def blame(self, actor: Actor, step: Step) -> Position | None:
        """The last line of the mod on the way to a frame."""
        origins = (self.origin(actor, it) for it in reversed(step.trail()))
        return next(filter(None, origins), actor.definition.position)

    def name(self, number: int) -> str:
        frame = self.definitions.frames.get(number)
        if frame is None or not frame.label:
            return f"frame {number}"
        made_up = self.is_eternity and frame.position is not None
        return f"frame {frame.label}" if made_up else f"frame {number} ({frame.label})"

    def path(self, actor: Actor, to: Step | Node) -> str:
        """Such as "thing 32 (imp-ball), death: frames 99 to 101 -> frame 1"."""
        trail = (to if isinstance(to, Step) else actor.steps[to.number]).trail()
        runs: list[list[Step]] = []
        for it in trail:
            if runs and it.field == "next" and it.frame == runs[-1][-1].frame + 1:
                runs[-1].append(it)
            else:
                runs.append([it])
        parts = [self._run(run) for run in runs]
        if len(parts) > _LONGEST_PATH:
            parts[2:-4] = ["..."]
        return f"{actor.title}, {trail[0].field.removesuffix('_frame')}: {' -> '.join(parts)}"

    def _run(self, run: list[Step]) -> str:
        first, last = (self._short(run[at].frame) for at in (0, -1))
        text = f"frame {first}" if len(run) == 1 else f"frames {first} to {last}"
        before = run[0].before and self.node(run[0].before.frame)
        return f"{text} (by {before.name})" if before and run[0].field != "next" else text

    def _short(self, number: int) -> str:
        frame = self.definitions.frames.get(number) if self.is_eternity else None
        return frame.label if frame and frame.label else str(number)

    def _enter(self, actor: Actor, starts: Iterable[Step]) -> None:
        steps = {it.frame: it for it in self._walk(actor, starts, actor.seen)}
        actor.steps |= steps
        nodes = list(filter(None, map(self.node, steps)))
        self._reached += len(nodes)
        check_count(self._reached, MAX_REACHED, "uses of frames to check", actor.origin())
        for node in (it for it in nodes if it.name):
            actor.acts.append(node)
            if node.spec.origin == "mbf21":  # Eternity's own take their flags as text
                actor.gains |= node.value("flags") if node.spec.role == "add flags" else 0
                actor.loses |= node.value("flags") if node.spec.role == "remove flags" else 0

    def _enter_labels(self, actor: Actor, *labels: str) -> None:
        self._enter(actor, [Step(actor.start(it), f"{it}_frame") for it in labels])

    def _weapon(self, weapon: WeaponDef, name: str) -> Actor:
        labels = weapon.all_labels() if isinstance(weapon, EdfWeapon) else {}
        title = f"weapon {name}" if self.is_eternity else f"weapon {weapon.number} ({name})"
        actor = Actor(weapon, self.content.weapons[weapon.number], name, title, labels)
        # EDF's weapons may be no more than parents for others.
        actor.in_play = not self.is_eternity or bool(weapon.raise_frame or weapon.ready_frame)
        self._enter_labels(actor, "raise", "ready", "lower", "fire")
        self._enter(actor, [Step(frame, label) for label, frame in labels.items()])
        for node in actor.acts:  # which grows as the flashes are followed
            step = actor.steps[node.number]
            self._enter(actor, [Step(it, "flash", step) for it in self.flashes(actor, node)])
        return actor

    def flashes(self, actor: Actor, node: Node) -> list[int]:
        """The frames at which a codepointer may start the muzzle flash."""
        offsets = node.flash_offsets()
        return [
            actor.start("flash") + it for it in ([0] if offsets and self.is_eternity else offsets)
        ]

    def _add_things(self) -> None:
        things = self.definitions.things
        waiting = [it.number for it in things.values() if it.editor_number > 0]
        waiting += [*_ENGINE_SPAWNS, self.definitions.misc.helper]
        # Many of Heretic's codepointers spawn things that no argument names.
        waiting += [it.number for it in things.values() if self.is_eternity and it.name]
        for weapon in self.weapons:
            waiting += self._made_by(weapon)
        while waiting:
            number = waiting.pop()
            if number in things and number not in self.things:
                actor = self.things[number] = self._thing(things[number])
                waiting += [things[number].drop, *self._made_by(actor)]
        for thing in things.values():
            if thing.number not in self.things:
                self.things[thing.number] = self._thing(thing)
                self.things[thing.number].in_play = False
        self.things = {number: self.things[number] for number in things}

    def _made_by(self, actor: Actor) -> Iterator[int]:
        for node in actor.acts:
            for _, number in node.made:
                self.makers.setdefault(number, []).append((actor, node))
                yield number

    def _thing(self, thing: ThingDef) -> Actor:
        labels = thing.all_labels() if isinstance(thing, EdfThing) else {}
        name = self._names[thing.number]
        title = f"thing {thing.number}" + ("" if name.startswith("thing-") else f" ({name})")
        title = f"thing {name}" if self.is_eternity else title
        actor = Actor(thing, self.content.kind(thing.number), name, title, labels)
        # A new thing is put in its first frame without running that frame's codepointer.
        spawn = Step(thing.spawn_frame, "spawn_frame")
        first = self.node(thing.spawn_frame)
        if first is None:
            self._enter(actor, [spawn])
        elif first.tics >= 0 or thing.flags & flags.MISSILE:
            self._enter(actor, [Step(first.next, "next", spawn)])
        self._enter(actor, [Step(it, "by number") for it in _NUMBERED.get(thing.number, ())])
        entered: set[str] = set()
        while more := [it for it in self._live_labels(actor, thing) if it not in entered]:
            entered.update(more)
            self._enter_labels(actor, *more)
            if any("heal" in it.spec.enters for it in actor.acts):
                self._enter(actor, [Step(frames.VILE_HEAL, "heal")])
        self._enter(actor, [Step(frame, label) for label, frame in labels.items()])
        return actor

    def _live_labels(self, actor: Actor, thing: ThingDef) -> list[str]:
        """A patch that reuses a slot often leaves labels behind that can never be entered."""
        bits = thing.flags | actor.gains
        is_hurt = bool(bits & flags.SHOOTABLE)
        chases = bool(actor.calling("chase"))
        wakes = any("see" in it.spec.enters and it.spec.origin == "doom" for it in actor.acts)
        bursts = bits & (flags.MISSILE | flags.BOUNCES | flags.TOUCHY)
        live = {
            "spawn": chases,
            "see": thing.number != kinds.PLAYER and (is_hurt or chases or wakes),
            "melee": chases,
            "missile": chases,
            "pain": is_hurt and thing.pain_chance > 0,
            "death": is_hurt or bursts,
            "gib": is_hurt,
            "raise": is_hurt,
        }
        return [it for it in defs.THING_LABELS if live[it] and actor.start(it)]
