"""The frames that each thing and weapon can come to, and the way to each."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from painchance.diagnostics import Position
from painchance.engines.doom import defs
from painchance.engines.doom.checks.nodes import Jump, Node
from painchance.engines.doom.defs import Definitions, FrameDef, ThingDef, WeaponDef
from painchance.engines.doom.eternity_defs import EdfDefinitions, EdfThing, EdfWeapon
from painchance.engines.doom.names import thing_names, weapon_names
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.content import Content
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.formats.limits import check_count

CHASING = frozenset({"Chase", "Hoof", "Metal", "BabyMetal", "VileChase", "HealChase", "Sor1Chase"})
FLASHING = frozenset(
    {"GunFlash", "FirePistol", "FireShotgun", "FireShotgun2", "FirePlasma", "FireCGun"}
)
_WAKING = CHASING | {"Look", "CPosRefire", "SpidRefire"}
_SETS_TICS = frozenset({"SetTics", "WeaponSetTics", "VolcanoSet"})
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

    def trail(self) -> list[Step]:
        steps = [self]
        while (before := steps[-1].before) is not None:
            steps.append(before)
        return steps[::-1]


@dataclass(slots=True, eq=False)
class Actor:
    """A thing or a weapon, with all that it can do."""

    definition: ThingDef | WeaponDef
    title: str
    labels: dict[str, int]  # Eternity's
    in_play: bool = True  # a map can place it, or something spawns it
    steps: dict[int, Step] = field(default_factory=dict)  # the shortest way into each frame
    acts: list[Node] = field(default_factory=list)  # the frames that have a codepointer
    pointers: set[str] = field(default_factory=set)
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

    def calling(self, *names: str) -> list[Node]:
        return [] if self.pointers.isdisjoint(names) else [n for n in self.acts if n.name in names]


class Graph:
    def __init__(self, definitions: Definitions, content: Content, rules: Rules) -> None:
        self.definitions, self.content, self.rules = definitions, content, rules
        self.is_eternity = isinstance(definitions, EdfDefinitions)
        self._nodes: dict[int, Node | None] = {0: None}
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

    def node(self, number: int) -> Node | None:
        """None for frame 0, and for one that does not exist."""
        if number not in self._nodes:
            definition = self.definitions.frames.get(number)
            if definition is None and 0 < number < self.definitions.frame_count:
                definition = FrameDef(number, number)
            self._nodes[number] = Node(definition, self.content, self.rules) if definition else None
        return self._nodes[number]

    def has_thing(self, number: int) -> bool:
        """A slot that a patch only mentions holds a blank, which does not count."""
        thing = self.definitions.things.get(number)
        return thing is not None and bool(thing.name or thing.position or self.is_eternity)

    def target(self, actor: Actor, jump: Jump) -> int | None:
        if jump.frame is not None:
            return jump.frame
        owner, _, label = jump.label.rpartition("::")
        if not owner or not isinstance(actor.definition, EdfThing):
            return actor.labels.get(label)
        name = actor.definition.parent if owner == "super" else owner
        kind = self.content.kinds_by_name.get(name)
        return kind.labels[label].number if kind and label in kind.labels else None

    def walk(self, actor: Actor, starts: Iterable[Step], seen: dict[int, Step]) -> list[Node]:
        """Adds to `seen` all that follows from these steps, and gives the new frames."""
        waiting, nodes = deque(starts), []
        while waiting:
            step = waiting.popleft()
            if step.frame in seen:
                continue
            seen[step.frame] = step
            if (node := self.node(step.frame)) is None:
                continue
            nodes.append(node)
            # The engine shortens the first frame of a death, and leaves it at least one tic.
            ends = node.tics >= 0 or step.field in ("death_frame", "gib_frame")
            if (ends or node.name in _SETS_TICS) and not node.always_jumps:
                waiting.append(Step(node.next, "next", step))
            for jump in node.jumps:
                if (target := self.target(actor, jump)) is not None:
                    waiting.append(Step(target, jump.slot, step))
        return nodes

    def sequence(self, actor: Actor, label: str) -> list[Node]:
        return self.walk(actor, [Step(actor.start(label), f"{label}_frame")], {})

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

    def path(self, actor: Actor, step: Step) -> str:
        """Such as "thing 32 (imp-ball), death: frames 99 to 101 -> frame 1"."""
        trail = step.trail()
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
        nodes = self.walk(actor, starts, actor.steps)
        self._reached += len(nodes)
        check_count(self._reached, MAX_REACHED, "uses of frames to check", actor.origin())
        for node in nodes:
            if node.spec is None:
                continue
            actor.acts.append(node)
            actor.pointers.add(node.name)
            if node.name == "AddFlags":
                actor.gains |= node.value("flags")
            elif node.name == "RemoveFlags":
                actor.loses |= node.value("flags")

    def _enter_labels(self, actor: Actor, *labels: str) -> None:
        self._enter(actor, [Step(actor.start(it), f"{it}_frame") for it in labels])

    def _weapon(self, weapon: WeaponDef, name: str) -> Actor:
        labels = weapon.all_labels() if isinstance(weapon, EdfWeapon) else {}
        number = "" if self.is_eternity else f" {weapon.number}"
        actor = Actor(weapon, f"weapon{number} ({name})" if number else f"weapon {name}", labels)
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
        first = actor.start("flash")
        if node.name not in FLASHING or self.is_eternity:
            return [first] if node.name in FLASHING else []
        if node.name == "FireCGun":
            return [first + node.number - frames.CHAINGUN_FIRE]
        return [first, first + 1] if node.name == "FirePlasma" else [first]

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
        actor = Actor(thing, f"thing {name}" if self.is_eternity else title, labels)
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
            if "VileChase" in actor.pointers:
                self._enter(actor, [Step(frames.VILE_HEAL, "heal")])
        self._enter(actor, [Step(frame, label) for label, frame in labels.items()])
        return actor

    def _live_labels(self, actor: Actor, thing: ThingDef) -> list[str]:
        """A patch that reuses a slot often leaves labels behind that can never be entered."""
        bits = thing.flags | actor.gains
        is_hurt = bool(bits & flags.SHOOTABLE)
        chases = not actor.pointers.isdisjoint(CHASING)
        bursts = bits & (flags.MISSILE | flags.BOUNCES | flags.TOUCHY)
        live = {
            "spawn": chases,
            "see": thing.number != kinds.PLAYER and (is_hurt or actor.pointers & _WAKING),
            "melee": chases,
            "missile": chases,
            "pain": is_hurt and thing.pain_chance > 0,
            "death": is_hurt or bursts,
            "gib": is_hurt,
            "raise": is_hurt,
        }
        return [it for it in defs.THING_LABELS if live[it] and actor.start(it)]
