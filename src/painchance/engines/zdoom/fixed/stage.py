"""The room, the player and his weapon, for any question about a ZDoom game."""

from __future__ import annotations

from painchance.diagnostics import Problem
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.duel import room
from painchance.engines.doom.flinch import Activity
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.math.rng import Rng
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.compiler import survey
from painchance.engines.zdoom.fixed.compiler.catalog import is_stock
from painchance.engines.zdoom.fixed.compiler.game import ClassLinker
from painchance.engines.zdoom.fixed.sim import actor as roles
from painchance.engines.zdoom.fixed.sim import guns, items, marks, ticker
from painchance.engines.zdoom.fixed.sim.actor import actor_of, traits_of
from painchance.formats.mapdata import MapThing


class Stage:
    def __init__(self, game: ClassLinker) -> None:
        self.game = game
        self._geometry = link_level(
            room.build_room([MapThing(0, 0, 0, 1)], turned=False), game.rules
        )
        self._player = game.kind("doomplayer")
        self._supplies: dict[ThingType, tuple[list[ThingType], set[ThingType]]] = {}

    def world(self, rng: Rng, settings: Settings) -> World:
        return World(self.game.content, self.game.rules, self._geometry, settings, rng)

    def place_player(self, world: World, x: int, health: int, armor: int, y: int = 0) -> Thing:
        """No hit pushes him, until DONTTHRUST is taken from him."""
        body = ticker.place_player(world, self._player, x * UNIT, y * UNIT, health)
        actor = actor_of(body)
        actor.put(marks.DONTTHRUST, True)
        if armor:
            actor.armor, actor.armor_percent = armor, 50.0
            actor.armor_kind = self.game.kind("bluearmor")
        return body

    def arm(self, world: World, weapon: ThingType, berserk: bool) -> None:
        if berserk:
            items.give(world, world.player.body, self.game.kind("powerstrength"), 1)
        if weapon not in self._supplies:
            self._supplies[weapon] = _supplies(weapon)
        guns.arm(world, weapon, *self._supplies[weapon])

    def doubts(self) -> list[str]:
        notices = self.game.catalog.notices
        doubts = [it.message for it in notices if it.code == "event-handler"]
        # A lost file may hold what replaces either side, and then a stock class would stand in.
        lost = [it.message for it in notices if it.code == "missing-include"]
        if len(lost) > 1:
            lost = [f"{lost[0]}, and likewise {len(lost) - 1} more"]
        return doubts + lost

    def locate(self, problem: Problem) -> Problem:
        places = (it for frame, it in self.game.positions.items() if frame.number == problem.frame)
        return problem._replace(position=next((it for it in places if not is_stock(it)), None))


def activity(frame: Frame) -> Activity:
    calls = [(survey.spec_of(call), call) for _, call in survey.calls([frame])]
    if any(survey.harms(call) for _, call in calls):
        return "attacks"
    if any(spec.resumes or "dodges" in spec.traits for spec, _ in calls):
        return "moves"
    return "faces" if any("faces" in spec.traits for spec, _ in calls) else ""


def _supplies(weapon: ThingType) -> tuple[list[ThingType], set[ThingType]]:
    """The ammunition that a weapon uses, and what of it never runs out.

    A type that the weapon's own states refill is a magazine, so that does run out.
    """
    traits = traits_of(weapon)
    used = [it for it in (traits.ammo, traits.second_ammo) if it is not None]
    refilled = set()
    for _, call in survey.calls(survey.reachable(weapon.labels.values())):
        item = call.arguments["itemtype"].kind if "itemtype" in call.arguments else None
        if item is not None and traits_of(item).role == roles.AMMO:
            used.append(item)
            if survey.spec_of(call).role == "give":
                refilled.add(item)
    endless = set(used) - refilled
    # Where every type is given back somewhere, as by unloading, the largest is the reserve.
    if used and not endless:
        endless = {max(used, key=lambda it: traits_of(it).max_amount)}
    return list(dict.fromkeys(used)), endless
