"""What each editor number places under Doom's ports and Eternity."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from painchance.diagnostics import Fault
from painchance.engines.doom import blame, defs, names
from painchance.engines.doom.actions.doom.deaths import BossDeath, KeenDie
from painchance.engines.doom.defs import UNIT, Definitions, FrameDef, ThingDef
from painchance.engines.doom.graph import reach
from painchance.engines.doom.maps.bosses import BY_FLAG
from painchance.engines.doom.maps.probe import Probe
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import Content, ThingType
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.start import AMBIENCES
from painchance.formats.layout import OTHER_STARTS
from painchance.model.catalog import DOOM_AMMO, Catalog, Entry, Kind, Outcome, Purpose, Supplies
from painchance.model.labels import label_of

_TRIALS = 64  # of a spawner or a death in which chance has a part
_MUSIC_CHANGERS = range(14100, 14165)
_EXTRA_DATA = 5004
# Eternity's things whose editor number also gives an argument.
_RANGES = {
    range(1200, 1300): "eeenvirosequence",
    range(1400, 1500): "eesectorsequence",
    range(9027, 9034): "eeparticlefountain",
    range(AMBIENCES + 1, AMBIENCES + 65): "eeambience",
    range(14100, 14166): "eemusicchanger",
}
_BODILY = flags.SOLID | flags.SHOOTABLE | flags.SPECIAL | flags.COUNTKILL


class DoomCatalog(Catalog):
    # The engine does not spawn those monsters, and the player cannot take a megasphere.
    doom2_only = frozenset([64, 65, 66, 67, 68, 69, 71, 83, 84, 88, 89])

    def __init__(self, definitions: Definitions, content: Content, rules: Rules) -> None:
        self._definitions, self._content, self._rules = definitions, content, rules
        self._names = names.Names(definitions)
        self.has_friends = rules.friends
        self._ammo = {it.number: it.name for it in definitions.ammo}
        self._weapons = {it.name: it.number for it in names.list_weapons(definitions)}
        named = self._ammo, {n: it for it, n in self._weapons.items() if it != "berserk"}
        # A skill changes only whether ammunition is doubled. Nightmare would raise the dead.
        easy, hard = (Probe(content, rules, it, named, self._is_monster) for it in (1, 4))
        self._probes = {1: easy, 2: hard, 3: hard, 4: hard, 5: easy}
        self._found: dict[tuple[int, Probe], Entry] = {}

    @property
    def ammo_types(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*DOOM_AMMO, *self._ammo.values())))

    def start(self, skill: int) -> Supplies:
        with blame.locating(self._definitions):
            return self._probes[skill].start()

    def ammo_of(self, weapon: str, is_alt: bool = False) -> str | None:
        return None if is_alt else self._ammo.get(self._content.weapons[self._weapons[weapon]].ammo)

    def fought_on(self, skill: int) -> int:
        # Only nightmare changes the monsters. The easiest skill spares just the player's health.
        return max(skill, 4)

    def entry(self, number: int, skill: int) -> Entry:
        key = number, self._probes[skill]
        if key not in self._found:
            self._found[key] = self._look_up(*key)
        return self._found[key]

    def _look_up(self, number: int, probe: Probe) -> Entry:
        content, is_eternity = self._content, self._rules.behaviour_by_flags
        if number == 1 or number in OTHER_STARTS:
            body = content.tuning.player or content.kind(kinds.PLAYER)
            purpose: Purpose = "player-start" if number == 1 else "other-start"
            return Entry((Outcome(replace(self._describe(body), purpose=purpose)),))
        if number == 0 or (AMBIENCES < number <= AMBIENCES + 65 and not is_eternity):
            return Entry(())
        if number == _EXTRA_DATA and is_eternity:
            return Entry((), ("things that ExtraData defines are not read",))
        ranged = (name for span, name in _RANGES.items() if is_eternity and number in span)
        kind = content.kinds_by_name.get(next(ranged, "")) or content.by_editor_number.get(
            _MUSIC_CHANGERS[-1] if number in _MUSIC_CHANGERS else number
        )
        return Entry(None) if kind is None else self._try(kind, probe)

    def _try(self, kind: ThingType, probe: Probe) -> Entry:
        doubts: list[str] = []
        own = self._with_supplies(kind, probe, doubts)
        thing = self._defined(kind)
        # What a monster spawns once it is awake is part of the fight with it.
        awake = [] if own.is_monster else [thing.see_frame, thing.melee_frame, thing.missile_frame]
        starts = [thing.spawn_frame, *awake]
        if (
            not own.is_monster
            and kinds.CUBE in reach.reach_of(self._definitions, [kind.number]).things
        ):
            return Entry((Outcome(own),), (_endless(own),))
        if not any(map(_spawns, reach.sequence(self._definitions, starts))):
            return Entry((Outcome(own),), tuple(doubts))
        seeds = self._seeds(kind)
        try:
            trials = [probe.settle(kind, seed, not own.is_monster) for seed in seeds]
        except Fault as fault:
            return Entry((Outcome(own),), (*doubts, f"{own.name}: {fault.problem.message}"))
        made: Counter[ThingType] = Counter()
        for trial in trials:
            if not (trial.stays and own.is_monster):
                made += trial.made
        if made and any(it.is_endless for it in trials):
            return Entry((Outcome(own),), (*doubts, _endless(own)))
        outcomes = [Outcome(own)]
        if (share := sum(it.stays for it in trials) / len(seeds)) < 1:
            gone = replace(
                own, is_monster=False, is_shootable=False, is_solid=False, is_pickup=False
            )
            outcomes = [Outcome(replace(gone, gives=Supplies(), drops=Supplies()))]
            outcomes += [Outcome(replace(own, counts_as_kill=False), share)] if share else []
        for it, count in made.most_common():
            spawned = replace(self._with_supplies(it, probe, doubts), counts_as_kill=False)
            outcomes.append(Outcome(spawned, count / len(seeds)))
        return Entry(tuple(outcomes), tuple(doubts))

    def _with_supplies(self, kind: ThingType, probe: Probe, doubts: list[str]) -> Kind:
        found = self._describe(kind)
        if found.is_pickup:
            found = replace(found, gives=probe.gives(kind))
        if found.is_shootable:
            seeds = self._seeds(kind)
            try:
                drops = Supplies.total((probe.drops(kind, it), 1 / len(seeds)) for it in seeds)
                found = replace(found, drops=drops)
            except Fault as fault:
                doubts.append(f"{found.name}: {fault.problem.message}")
        return found

    def _seeds(self, kind: ThingType) -> range:
        """Many, if it can come to spawn a pickup or a monster and chance has a part in it."""
        found = reach.reach_of(self._definitions, [kind.number])
        things = [self._content.kind(it) for it in found.things]
        specs = [
            reach.pointer_of(self._definitions.frames[it])
            for it in found.frames & self._definitions.frames.keys()
        ]
        is_random = any(it and it.jumps == "chance" for it in specs)
        is_random |= any(drop.chance != 255 for it in things for drop in it.drops)
        others = (it for it in things if it is not kind)
        matters = any(it.flags & flags.SPECIAL or self._is_monster(it) for it in others)
        matters |= any(it.drops for it in things)
        # Spread out, since vanilla's generator has only 256 places to start from.
        return range(0, 4 * _TRIALS, 4) if is_random and matters else range(1)

    def _defined(self, kind: ThingType) -> ThingDef:
        return self._definitions.things.get(kind.number) or ThingDef(kind.number)

    def _is_monster(self, kind: ThingType) -> bool:
        return kind is not self._content.tuning.player and names.is_monster(self._defined(kind))

    def _describe(self, kind: ThingType) -> Kind:
        thing, bits = self._defined(kind), kind.flags
        pointers = self._pointers([thing.death_frame, thing.gib_frame])
        bosses = set(defs.flag_names(kind.flags2, defs.THING_FLAGS2)).intersection(BY_FLAG)
        return Kind(
            kind.name,
            label_of(self._names, str(kind.number)),
            _purpose(kind),
            counts_as_kill=bits & (flags.COUNTKILL | flags.FRIEND) == flags.COUNTKILL,
            is_monster=self._is_monster(kind),
            is_friendly=bool(bits & flags.FRIEND) and self._rules.friends,
            health=kind.health,
            radius=kind.radius / UNIT,
            height=kind.height / UNIT,
            is_solid=bool(bits & flags.SOLID),
            is_shootable=bool(bits & flags.SHOOTABLE),
            can_move=kind.speed != 0 and thing.see_frame != 0,
            floats=bool(bits & flags.FLOAT),
            hangs=bool(bits & flags.SPAWNCEILING),
            no_clip=bool(bits & flags.NOCLIP),
            is_pickup=bool(bits & flags.SPECIAL),
            boss_flags=frozenset(bosses | ({"keen"} if KeenDie in pointers else set())),
            calls_boss_death=BossDeath in pointers,
            other_names=tuple(
                filter(None, [thing.class_name.lower(), getattr(thing, "edf_name", "").lower()])
            ),
            position=thing.position,
        )

    def _pointers(self, starts: Iterable[int]) -> set[type]:
        frames = reach.sequence(self._definitions, starts)
        return {type(self._content.frame(it.number).action) for it in frames}


def _purpose(kind: ThingType) -> Purpose | None:
    if kind.number == kinds.TELEPORT_LANDING:
        return "teleport-spot"
    is_unseen = (
        kind.flags & flags.NOSECTOR or kind.spawn_frame.sprite_number == defs.INVISIBLE_SPRITE
    )
    return "marker" if is_unseen and not kind.flags & _BODILY else None


def _spawns(frame: FrameDef) -> bool:
    spec = reach.pointer_of(frame)
    return spec is not None and bool(spec.role == "spawn" or reach.made_by(frame))


def _endless(spawner: Kind) -> str:
    return f"{spawner.title or spawner.name} spawns things without end, and those are not counted"
