"""How Doom's ports and Eternity play a map."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, cached_property

from painchance.engines.doom import defs, stock
from painchance.engines.doom.actions.doom.brain import BrainDie
from painchance.engines.doom.actions.doom.deaths import Fall, KeenDie
from painchance.engines.doom.actions.doom.skulls import SkullAttack
from painchance.engines.doom.actions.mbf.things import LineEffect
from painchance.engines.doom.checks import coverage, sounds
from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.defs import ThingDef
from painchance.engines.doom.eternity_defs import EdfDefinitions, EdfThing
from painchance.engines.doom.formats.emapinfo import MapInfo, read_emapinfo
from painchance.engines.doom.graph.nodes import Node
from painchance.engines.doom.maps import bosses, specials
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.formats import layout as bits
from painchance.formats.acs import has_scripts
from painchance.formats.layout import Layout, Line, MapFormat, Sector, Thing
from painchance.formats.wad import Wad
from painchance.model.catalog import Catalog, Kind, Outcome
from painchance.model.graph import reachable
from painchance.model.map_rules import (
    ANY_KEY,
    LANDING,
    Action,
    BossAction,
    MapRules,
    Physics,
    Picture,
    Sound,
    Traits,
    Words,
)

_VANILLA_THINGS = 137
_VANILLA_STARTS = (0, 1, 2, 3, 4, 11)
_MEGASPHERE = 83
_DSDA_NAMESPACES = ("doom", "dsda", "hexen")
_ETERNITY_NAMESPACES = ("doom", "eternity", "hexen")
_MARKER = (Outcome(Kind("marker", "", "marker")),)
_LANDING = (Outcome(Kind("teleport-spot", "", "teleport-spot")),)
_ZDOOM_LANDINGS, _ZDOOM_SPOTS = (9043, 9044), (9001, 9013)
# Where ZDoom keeps its own things. Maps in its formats use them freely, and ports pass them over.
_ZDOOM_RANGES = (range(1400, 1506), range(5001, 5066), range(9000, 10000), range(14001, 14166))
_KEY_SPRITES = {
    f"{color[0]}{letters}".upper(): f"{color}-{shape}"
    for color in ("blue", "yellow", "red")
    for letters, shape in (("KEY", "card"), ("SKU", "skull"))
}
_BLOCKING = flags.SOLID | flags.NOCLIP | flags.FLOAT | flags.DROPOFF | flags.NOBLOCKMAP
_BLOCKING |= flags.FRIEND | flags.TELEPORT | flags.MISSILE | flags.NOGRAVITY
_UNUSUAL = flags.MISSILE | flags.BOUNCES | flags.TOUCHY | flags.TELEPORT | flags.NOBLOCKMAP


class DoomMapRules(MapRules):
    def __init__(self, mod: DoomMod, graph: Graph, catalog: Catalog, iwad: Wad | None) -> None:
        self.catalog = catalog
        self._mod, self._graph, self._rules = mod, graph, graph.rules
        self._episodes = bosses.Episodes(mod.wads, iwad)
        self._actors = {it.name: it for it in graph.things.values()}
        self._traits = cache(self._read_traits)
        self.unknown_things_are_fatal = self._rules.vanilla_loader
        unread = (it for it in mod.notices if it.code == "not-read" and it.position)
        self.other_definitions = next((str(it.position) for it in unread), "")
        if any(it.code == "id24" for it in (*mod.notices, *graph.definitions.notices)):
            self.other_definitions = "ID24"

    def physics(self, layout: Layout) -> Physics:
        rules, is_zdooms = self._rules, layout.namespace.startswith("zdoom")
        known = -1 if rules.extra_line_flags or layout.specials_take_args else 0x1FF
        return Physics(
            monsters_stick_together=not is_zdooms,
            things_have_height=rules.things_have_height or layout.format is not MapFormat.DOOM,
            ledges_hold=not is_zdooms,
            player_leaves_walls=rules.player_slips_out_of_walls,
            has_friends=rules.friends,
            line_flags=known if self._graph.is_eternity else known & ~bits.WALKABLE_MIDDLE,
        )

    def action(self, layout: Layout, holder: Line | Thing) -> Action:
        return specials.action_of(layout, holder, self._rules.boom_specials, specials.LOCKS)

    def sector_action(self, layout: Layout, sector: Sector) -> Action:
        return specials.sector_action(layout, sector)

    def places(self, layout: Layout, number: int, skill: int) -> tuple[Outcome, ...] | None:
        found = self.catalog.places(number, skill)
        if self._rules.vanilla_loader and layout.format is MapFormat.DOOM:
            return found if number in self._vanilla_numbers else None
        if found is None and (layout.specials_take_args or self._rules.extra_line_flags):
            found = _LANDING if number in _ZDOOM_LANDINGS else None
            found = _MARKER if number in _ZDOOM_SPOTS else found
        if found is None and layout.specials_take_args:
            return _MARKER if any(number in it for it in _ZDOOM_RANGES) else None
        return found

    @cached_property
    def _vanilla_numbers(self) -> set[int]:
        """A patch that edits a later thing needs a port, which then knows that thing too."""
        things = self._graph.definitions.things.values()
        known = (it for it in things if it.number <= _VANILLA_THINGS or it.position)
        return {*_VANILLA_STARTS, *(it.editor_number for it in known)}

    def left_out(self, layout: Layout, number: int) -> str:
        is_doom2s = number in self.catalog.doom2_only and number != _MEGASPHERE
        if not is_doom2s or self._episodes.edition(layout.name).commercial:
            return ""
        if self._graph.is_eternity:  # which leaves them out only in a vanilla demo
            return ""
        rest = ", and vanilla then spawns none of the things after it"
        return "it is spawned only in Doom II" + rest * self._rules.vanilla_loader

    def refusal(self, layout: Layout) -> str:
        name = self._rules.name
        if layout.format is not MapFormat.DOOM and not self._rules.extra_line_flags:
            return f"it is in the {layout.format} format, which ports of the {name} rules lack"
        known = _ETERNITY_NAMESPACES if self._graph.is_eternity else _DSDA_NAMESPACES
        if layout.format is MapFormat.UDMF and layout.namespace not in known:
            return f"its UDMF namespace is {layout.namespace[:40]!r}, which is another port's"
        return ""

    @cached_property
    def _emapinfo(self) -> dict[str, MapInfo]:
        lumps = (it for wad in self._mod.wads for it in wad.lumps if it.name == "EMAPINFO")
        return read_emapinfo(lumps) if self._graph.is_eternity else {}

    def boss_actions(self, layout: Layout) -> list[BossAction]:
        things = self._graph.things
        listed = self._episodes.listed(
            layout.name, lambda it: things[it.thing].name if it.thing in things else it.class_name
        )
        info = self._emapinfo.get(layout.name) or MapInfo()
        if listed is None and info.boss_flags is not None:
            listed = bosses.by_flags(info.boss_flags, "EMAPINFO's boss-specials")
        elif listed is None:
            listed = bosses.by_flags(bosses.flags_in(layout.name), f"{layout.name}'s special")
            if self._rules.any_boss_ends_episode and layout.name.startswith(("E1", "E2", "E3")):
                # Before The Ultimate Doom any boss would do, but for a baron after episode 1.
                barred = set() if layout.name == "E1M8" else {"E1M8BOSS"}
                listed = [it._replace(boss=frozenset(bosses.BY_FLAG) - barred) for it in listed]
        return listed + [
            BossAction(
                frozenset([it.thing.lower()]),
                specials.by_name(it.special, it.args),
                "EMAPINFO's levelaction",
                it.thing,
                it.position,
                it.needs_boss_death,
            )
            for it in info.actions
        ]

    def scripts(self, layout: Layout) -> str:
        if has_scripts(layout.scripts):
            return "its ACS"
        listed = (it.name for each in self._mod.mounted for it in each.listed)
        if self._graph.is_eternity:
            keys = (self._emapinfo.get(layout.name) or MapInfo()).unmodelled.keys()
            if keys & {"acsscript", "levelscript"} or "LOADACS" in listed:
                return "its ACS"
            return "its ExtraData" if "extradata" in keys else ""
        return ""

    def other_source(self, layout: Layout, words: Words) -> str:
        graph, game = self._graph, self._graph.definitions
        always = [*graph.weapons, *(graph.things[it] for it in (kinds.PLAYER, kinds.PUFF))]
        if words & self._brought_by(always):
            return "a weapon or the player may spawn it"
        is_key = ANY_KEY in words or not words or words & specials.KEY_BITS.keys()
        if is_key and isinstance(game, EdfDefinitions):
            if game.section("lockdef"):
                return "the mod defines locks of its own, which are not read"
            items = (it.values.get("rebornitem", ()) for it in game.section("playerclass").values())
            if any(it[0].endswith(("card", "skull")) for each in items for it in each):
                return "the mod's player may start with it"
        if LANDING in words and graph.things[kinds.TELEPORT_LANDING].definition.origins:
            return "the patch changes the destination, which may then move"
        return f"{self.other_definitions} is not read" if self.other_definitions else ""

    def traits(self, kind: Kind) -> Traits:
        return self._traits(kind.name)

    def _read_traits(self, name: str) -> Traits:
        if (actor := self._actors.get(name)) is None:
            return Traits()
        thing = _thing(actor)
        walks = bool(actor.calling("chase")) and thing.speed != 0
        steps = {thing.speed, thing.speed if thing.fast_speed < 0 else thing.fast_speed}
        return Traits(
            tuple(sorted(steps)) if walks else (),
            bool(thing.flags & (flags.DROPOFF | flags.FLOAT)),
            self._is_steady(actor),
            isinstance(thing, EdfThing) and thing.position is not None,
            self._brought_by([actor]),
            tuple(it for each in self._family([actor]) for it in _actions(each)),
        )

    def _is_steady(self, actor: Actor) -> bool:
        thing = _thing(actor)
        if thing.flags & _UNUSUAL or (actor.gains | actor.loses) & _BLOCKING:
            return False
        if self._graph.is_eternity and actor.calling("add flags", "remove flags"):
            return False
        alive = (self._graph.walk_from(actor, it) for it in ("spawn", "see") if actor.start(it))
        for number in {it for steps in alive for it in steps}:
            node = self._graph.node(number)
            if node is None or node.is_opaque or "dodges" in node.spec.traits:
                return False
            if node.spec.role == "die" or node.name in (Fall.spec.name, SkullAttack.spec.name):
                return False
        return True

    def _family(self, actors: list[Actor]) -> list[Actor]:
        return list(reachable(actors, lambda it: coverage.offspring(self._graph, it)))

    def _brought_by(self, actors: list[Actor]) -> Words:
        words: set[str] = set()
        made = [it for actor in actors for it in coverage.offspring(self._graph, actor)]
        for actor in self._family(made):
            thing = _thing(actor)
            words |= {actor.name, thing.class_name.lower(), getattr(thing, "edf_name", "").lower()}
            words |= bosses.BY_FLAG.keys() & defs.flag_names(thing.flags2, defs.THING_FLAGS2)
            words |= {LANDING} if thing.number == kinds.TELEPORT_LANDING else set()
        for actor in self._family(actors):
            words |= self._keys(actor)
            if any(it.spec.role == "add flags" and it.value("flags2") for it in _mbf21(actor)):
                words |= bosses.BY_FLAG.keys()
        return frozenset(words - {""})

    def _keys(self, actor: Actor) -> set[str]:
        """Doom tells a pickup by the sprite that it shows when it is touched."""
        thing = actor.definition
        if not isinstance(thing, ThingDef) or not (thing.flags | actor.gains) & flags.SPECIAL:
            return set()
        nodes = filter(None, map(self._graph.node, [thing.spawn_frame, *actor.steps]))
        shown = (stock.doom().sprites.get(it.definition.sprite, "") for it in nodes)
        keys = {_KEY_SPRITES[it] for it in shown if it in _KEY_SPRITES}
        return keys | {ANY_KEY} if keys else keys

    def pictures(self, kind: Kind) -> Iterator[Picture]:
        if actor := self._actors.get(kind.name):
            for it in coverage.shown_by(self._graph, actor):
                if it[:2] in self._stock_pictures:
                    yield it

    @cached_property
    def _stock_pictures(self) -> set[tuple[str, int]]:
        return coverage.stock_pictures()

    def sounds(self, kind: Kind) -> Iterator[Sound]:
        if actor := self._actors.get(kind.name):
            yield from (it for it in sounds.of_actor(self._graph, actor) if it.position is None)


def _thing(actor: Actor) -> ThingDef:
    assert isinstance(actor.definition, ThingDef)
    return actor.definition


def _mbf21(actor: Actor) -> list[Node]:
    return [it for it in actor.acts if it.spec.origin == "mbf21"]


def _actions(actor: Actor) -> Iterator[Action]:
    for node in actor.acts:
        if node.name == LineEffect.spec.name:
            yield specials.with_tag(node.value("special"), node.value("tag"))
        elif node.name in (KeenDie.spec.name, BrainDie.spec.name):
            yield bosses.OPEN_DOOR if node.name == KeenDie.spec.name else bosses.EXIT
