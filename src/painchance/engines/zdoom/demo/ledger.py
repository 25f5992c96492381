"""Who hurt, staggered and killed whom, for `play` and the arena."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable

from painchance.engines.zdoom.graph import survey
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.fields import get_int, get_ref
from painchance.engines.zdoom.sim.watcher import Watcher
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import State
from painchance.results.events import Event

NOBODY = "world"


class Ledger(Watcher):
    """With `number_of`, for states, it also notes each spawn, removal and state."""

    def __init__(self, world: World, number_of: Callable[[State], int] | None = None) -> None:
        self.world = world
        self.tic = 0
        self.events: list[Event] = []
        # By attacker and victim: hits, damage, flinches, kills and provoked.
        self.accounts: defaultdict[tuple[str, Class], Counter[str]] = defaultdict(Counter)
        self.uses: defaultdict[str, Counter[str]] = defaultdict(Counter)  # shots and ammo
        self._number_of = number_of
        self._weapons: dict[int, str] = {}  # that fired each of the player's things, by serial
        self._blamed: dict[int, tuple[Actor | None, str]] = {}  # for each victim's last hit
        self._targets: dict[int, Actor | None] = {}  # as they were before it
        self._attacked_at: dict[int, int] = {}
        self._loaded: tuple[Actor | None, int] = None, 0

    def note(self, kind: str, thing: Actor, detail: int | str = "", blames: bool = False) -> None:
        source, name = self._blamed.get(thing.serial, (None, NOBODY)) if blames else (None, "")
        by = 0 if source is None else source.serial
        self.events.append(Event(self.tic, kind, thing.serial, thing.kind.name, by, name, detail))

    def _count(self, what: str, victim: Actor, amount: int = 1) -> None:
        attacker = self._blamed.get(victim.serial, (None, NOBODY))[1]
        self.accounts[attacker, victim.kind][what] += amount

    def _weapon_of(self, actor: Actor | None) -> str:
        """Empty for what is not the player's."""
        if actor is None or actor.player is None:
            return "" if actor is None else self._weapons.get(actor.serial, "")
        held = self.world.player.ready_weapon
        return "no-weapon" if held is None else held.kind.name

    def world_tick(self) -> None:
        held = self.world.player.ready_weapon
        kinds = (get_ref(held, it) for it in ("ammo1", "ammo2") if held)
        loaded = sum(get_int(it, "amount") for it in dict.fromkeys(kinds) if it)
        if held is not None and self._loaded[0] is held and loaded < self._loaded[1]:
            self.uses[held.kind.name]["ammo"] += self._loaded[1] - loaded
        self._loaded = held, loaded

    def spawned(self, actor: Actor) -> None:
        if weapon := self._weapon_of(self.world.acting):
            self._weapons[actor.serial] = weapon
        if self._number_of is not None:
            self.note("spawn", actor)
        if actor.has(flags.MISSILE) and survey.is_harmful(self.world.program, actor.kind):
            self.attacked(0.0)

    def removed(self, actor: Actor) -> None:
        if self._number_of is not None:
            self.note("remove", actor)

    def entered(self, actor: Actor, state: State) -> None:
        if self._number_of is not None:
            self.note("frame", actor, self._number_of(state))

    def attacked(self, reach: float) -> None:
        it = self.world.acting
        is_fighter = it is not None and (it.player is not None or it.has(flags.ISMONSTER))
        if it is None or not is_fighter or self._attacked_at.get(it.serial) == self.tic:
            return
        self._attacked_at[it.serial] = self.tic
        if it.player is None:
            self.note("attack", it)
        else:
            weapon = self._weapon_of(it)
            self.uses[weapon]["shots"] += 1
            self.events.append(Event(self.tic, "shot", it.serial, it.kind.name, it.serial, weapon))

    def struck(
        self,
        victim: Actor,
        inflictor: Actor | None,
        source: Actor | None,
        damage: int,
        damage_type: int,
    ) -> None:
        name = NOBODY if source is None else source.kind.name
        if source is not None and source.player is not None:
            name = self._weapon_of(inflictor) or self._weapon_of(source)
        elif source is not None and source is self.world.acting:
            self.attacked(0.0)
        self._blamed[victim.serial] = source, name
        self._targets[victim.serial] = victim.target

    def hurt(
        self, victim: Actor, inflictor: Actor | None, source: Actor | None, damage: int
    ) -> None:
        if damage > 0:
            self._count("hits", victim)
            self._count("damage", victim, damage + min(victim.health, 0))
            self.note("hurt", victim, damage, blames=True)

    def flinched(self, victim: Actor, state: State) -> None:
        self._count("flinches", victim)
        self.note("flinch", victim, blames=True)

    def damaged(
        self,
        victim: Actor,
        inflictor: Actor | None,
        source: Actor | None,
        damage: int,
        damage_type: int,
        flags: int,
    ) -> None:
        has_turned = victim.target is source and source is not self._targets.get(victim.serial)
        if has_turned and source is not None and victim.player is None and victim.health > 0:
            self._count("provoked", victim)
            self.note("provoke", victim, blames=True)

    def died(self, victim: Actor, inflictor: Actor | None) -> None:
        self._count("kills", victim)
        self.note("kill", victim, blames=True)

    def revived(self, actor: Actor) -> None:
        healer = self.world.acting
        self._blamed[actor.serial] = healer, NOBODY if healer is None else healer.kind.name
        self.note("raise", actor, blames=True)

    def note_prints(self) -> list[str]:
        """The lines since the last call."""
        text = "".join(self.world.printed).encode("latin-1", "replace").decode("utf-8", "replace")
        self.world.printed.clear()
        lines = [it for it in text.splitlines() if it]
        self.events += [
            Event(self.tic, "message", 0, "", detail=it, place="console") for it in lines
        ]
        return lines
