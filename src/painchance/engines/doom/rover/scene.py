"""What is in the map: who has woken, what flies and what lies about, and what came of it all."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.duel.plan import FightPlan, Repute
from painchance.engines.doom.duel.player import DuelPlayer
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.eternity import unsupported
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

# In place of a thing's number, as the cause of damage.
THE_MAP: Final = -1
HIMSELF: Final = -2

_FLIES: Final[i64] = flags.MISSILE | flags.BOUNCES
_NOTABLE: Final[i64] = _FLIES | flags.SHOOTABLE | flags.SOLID | flags.COUNTKILL
_LONG_AGO: Final = -(1 << 30)


@final
class Boon:
    """What one type of item gives."""

    def __init__(self) -> None:
        self.health: i64 = 0
        self.armor: i64 = 0
        self.ammo: i64 = 0  # a bit for each type
        self.weapons: int = 0  # likewise
        self.is_power = False


@final
class Item:
    def __init__(self, thing: Thing, boon: Boon) -> None:
        self.thing = thing
        self.boon = boon
        self.is_seen = False
        self.tries: i64 = 0


@final
class Foe:
    def __init__(self, thing: Thing, repute: Repute) -> None:
        self.thing = thing
        self.repute = repute
        self.has_woken = False
        self.shown = 0.0  # the height of it that he can hit
        self.shown_at: i64 = _LONG_AGO
        self.known_from: i64 = 0
        self.range = 1e9  # from further off, his shots have not hit it
        self.failures: i64 = 0  # of that kind
        self.shunned_until: i64 = 0

    def lives(self) -> bool:
        thing = self.thing
        is_mortal = thing.flags & (flags.SHOOTABLE | flags.COUNTKILL) != 0
        return is_mortal and thing.health > 0 and not (thing.removed or thing.flags & flags.FRIEND)


@final
class Scene(Observer):
    def __init__(self, world: World, hands: DuelPlayer, boon: Callable[[ThingType], Boon]) -> None:
        self.world = world
        self.foes: list[Foe] = []  # the dead too, since they may be raised
        self.awake: list[Foe] = []  # the living that have woken, as of the last `update`
        self.missiles: list[Foe] = []
        self.items: list[Item] = []
        self.solids: list[Thing] = []
        self.solids_changed = True
        self.has_fired = False
        self.struck_at: i64 = 0  # when he last hit anything
        self.harmed_at: i64 = _LONG_AGO  # when a monster last lost health
        self.hurt_at: i64 = _LONG_AGO  # and when he did
        self.woken: i64 = 0
        self.kills: i64 = 0
        self.damage: i64 = 0
        self.damage_by: dict[int, int] = {}  # by the type of thing
        self.killer: i64 = THE_MAP
        self.ammo: dict[int, int] = {}
        self._hands = hands
        self._plan: FightPlan = hands.plan
        self._boon = boon
        self._foes: dict[Thing, Foe] = {}
        self._has_gaps = False
        for thing in world.things():
            self.spawned(thing)

    def update(self) -> None:
        self.awake.clear()
        if self._has_gaps:
            self._has_gaps = False
            self.foes = [it for it in self.foes if not it.thing.removed]
        for it in self.foes:
            if not it.has_woken and it.thing.target is not None and it.lives():
                if not _sleeps(it.thing):
                    self._wake(it)
            if it.has_woken and it.lives():
                self.awake.append(it)
        if self.missiles:
            self.missiles = [it for it in self.missiles if _flies(it.thing)]

    def barrel_at(self, x: i64, y: i64) -> Foe | None:
        for it in self.solids:
            apart = max(abs(it.x - (x << 16)), abs(it.y - (y << 16)))
            if it.flags & flags.SHOOTABLE and apart < it.radius + self.world.player.body.radius:
                return Foe(it, self._plan.repute(it.kind))
        return None

    def _wake(self, foe: Foe) -> None:
        if not foe.has_woken and not foe.thing.flags & flags.FRIEND:
            foe.has_woken = True
            self.woken += 1

    def spawned(self, thing: Thing) -> None:
        unsupported.note(self.world, thing)
        if thing.player is not None:
            return
        if thing.flags & flags.SPECIAL:
            self.items.append(Item(thing, self._boon(thing.kind)))
        elif thing.flags & _NOTABLE or thing.kind.see_frame.number != 0:
            repute = self._plan.repute(thing.kind)
            if repute.is_monster:
                self.foes.append(Foe(thing, repute))
                self._foes[thing] = self.foes[-1]
            elif thing.flags & _FLIES:
                if repute.is_harmful:
                    self.missiles.append(Foe(thing, repute))
            elif thing.flags & flags.SOLID and not thing.flags & flags.NOBLOCKMAP:
                self.solids.append(thing)
                self.solids_changed = True

    def removed(self, thing: Thing) -> None:
        if self._foes.pop(thing, None) is not None:
            self._has_gaps = True
        elif thing.flags & flags.SOLID:
            self.solids_changed = True

    def weapon_entered(self, player: Player, layer: Layer, frame: Frame) -> None:
        attacks = frame.action is not None and frame.action.attacks
        self.has_fired = self.has_fired or attacks
        if player.weapon.number == self._hands.wanted:
            self._hands.notice(player, frame, attacks)

    def struck(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        if source is not None and source.player is not None and victim.player is None:
            self.struck_at = self.world.time

    def hurt(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        if victim.player is not None:
            lost = min(damage, max(victim.health + damage, i64(0)))
            self.killer = self._blame(inflictor, source)
            self.damage += lost
            self.damage_by[self.killer] = self.damage_by.get(self.killer, 0) + lost
            self.hurt_at = self.world.time
        elif (foe := self._foes.get(victim)) is not None:
            if foe.has_woken or (source is not None and source.player is not None):
                self._wake(foe)
                self.harmed_at = self.world.time if damage > 0 else self.harmed_at
        else:
            self.solids_changed = True

    def _blame(self, inflictor: Thing | None, source: Thing | None) -> i64:
        """A barrel names whoever shot it as the source, and so does a monster that blows up."""
        if inflictor is not None and inflictor.kind.flags & flags.SHOOTABLE:
            source = inflictor
        culprit = source or inflictor
        if culprit is None:
            return THE_MAP
        return HIMSELF if culprit.player is not None else culprit.kind.number

    def killed(self, victim: Thing, source: Thing | None) -> None:
        foe = self._foes.get(victim)
        if foe is not None and foe.has_woken:
            self.kills += 1

    def ammo_spent(self, player: Player, ammo: i64, amount: i64) -> None:
        self.ammo[ammo] = self.ammo.get(ammo, 0) + amount


def _flies(thing: Thing) -> bool:
    return thing.flags & _FLIES != 0 and not thing.removed


def _sleeps(thing: Thing) -> bool:
    """One that is deaf takes a target when it hears a shot, but goes on standing."""
    frame, kind = thing.kind.spawn_frame, thing.kind
    for _ in range(i64(32)):
        if frame is kind.see_frame:
            break
        if frame is thing.frame:
            return not thing.flags & flags.SKULLFLY
        frame = frame.next
        if frame is kind.spawn_frame:
            break
    return False
