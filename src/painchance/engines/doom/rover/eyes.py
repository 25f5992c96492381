"""Shows his mind the part of a scene that no wall hides."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.duel.mover import show_enemy, show_missile
from painchance.engines.doom.rover import rays
from painchance.engines.doom.rover.scene import Foe, Scene
from painchance.engines.doom.sim.thing import Thing
from painchance.model.player import senses
from painchance.model.player.mind import Mind

_MEMORY: Final = 70  # tics for which he expects a monster to come back into sight
_MISSILE_RANGE: Final = 900
_ITEM_RANGE: Final = 1024
_ITEM_TICS: Final = 16


@final
class Eyes:
    def __init__(self, scene: Scene, mind: Mind) -> None:
        self.foes: dict[int, Foe] = {}  # those that he can hit, by serial
        self.health: i64 = 0  # that they were spawned with
        self.least_gap: i64 = 0  # to any of them
        self._scene = scene
        self._mind = mind

    def look(self, prey: list[Foe], reach: float) -> None:
        scene, mind, world = self._scene, self._mind, self._scene.world
        body = world.player.body
        x, y, gun = body.x >> 16, body.y >> 16, (body.z >> 16) + i64(mind.body.gun_height)
        self.foes.clear()
        self.health, self.least_gap = 0, 1 << 20
        for foe in prey:
            thing = foe.thing
            # With only his fists he goes by what he can walk to.
            is_far = _apart(body, thing) > i64(max(reach, 256.0)) + (thing.radius >> 16)
            is_ignored = is_far or world.time < foe.shunned_until
            foe.shown = 0.0 if is_ignored else rays.shown(world, x, y, gun, thing)
            if foe.shown > 0.0:
                self.show(foe, 0)
        for it in scene.missiles:
            thing = it.thing
            if thing.target is not body and _apart(body, thing) < _MISSILE_RANGE:
                if rays.sees(world, x, y, gun, thing):
                    show_missile(mind, thing, it.repute)
        if mind.time % _ITEM_TICS == 0:
            for item in scene.items:
                if not item.is_seen and _apart(body, item.thing) < _ITEM_RANGE:
                    item.is_seen = rays.sees(world, x, y, gun, item.thing)

    def show(self, foe: Foe, signs: i64) -> None:
        mind, thing = self._mind, foe.thing
        if thing.frame is thing.kind.pain_frame:
            signs |= senses.IN_PAIN
        if 3 * thing.health < 2 * thing.kind.health:
            signs |= senses.WOUNDED
        show_enemy(mind, self._scene.world, thing, foe.repute, signs)
        self.foes[thing.serial] = foe
        self.health += thing.kind.health
        gap = _apart(self._scene.world.player.body, thing) - (thing.radius >> 16)
        self.least_gap = min(self.least_gap, gap)
        if mind.time - foe.shown_at > _MEMORY:
            foe.known_from = mind.time + mind.kind.reaction
        foe.shown_at = mind.time
        sights = mind.senses.enemies.all
        if sights and sights[-1].number == thing.serial:  # where a new one goes
            sights[-1].known_from = foe.known_from


def _apart(one: Thing, other: Thing) -> i64:
    return max(abs(one.x - other.x), abs(one.y - other.y)) >> 16
