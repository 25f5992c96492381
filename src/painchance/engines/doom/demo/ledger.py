"""Who hurt, staggered and killed whom, and with what."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.eternity import unsupported
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

# An attacker is a kind's number, or one of these. Weapon n is FIRST_WEAPON - n.
NOBODY: Final = 0  # a floor, a crusher, or an action that blames no one
FIRST_WEAPON: Final = -1

_NO_TIC: Final = -1

# The tic, what happened, to which thing, by which thing, the attacker, and a number.
Entry = tuple[int, str, Thing | None, Thing | None, int, int]
# The tic, an opacity, and whether that is added to the one before.
Fade = tuple[int, int, bool]


@final
class Account:
    """What one attacker has done to one kind of thing."""

    def __init__(self, attacker: i64, victim: i64) -> None:
        self.attacker = attacker
        self.victim = victim
        self.hits: i64 = 0
        self.damage: i64 = 0
        self.flinches: i64 = 0
        self.kills: i64 = 0
        self.provoked: i64 = 0


@final
class Use:
    """Of one weapon."""

    def __init__(self) -> None:
        self.shots: i64 = 0
        self.ammo: i64 = 0
        self.fired_at: i64 = _NO_TIC


@final
class Ledger(Observer):
    """Follows one world after another. `current` gives the one that is being played."""

    def __init__(self, current: Callable[[], World | None], keeps_entries: bool) -> None:
        self.accounts: dict[int, Account] = {}
        self.uses: dict[int, Use] = {}
        self.entries: list[Entry] | None = [] if keeps_entries else None
        self.is_detailed = False  # whether frames, sounds, lines and fades are entered too
        # Messages with their places, and sounds with their sectors, each with its entries' number.
        self.texts: dict[tuple[str, int], int] = {}
        self.fades: dict[Thing, list[Fade]] = {}  # the first of each adds nothing, at its birth
        self._current = current
        self._world: World | None = None
        self._tics_before: i64 = 0
        self.tic_offset: i64 = 1  # within a tic, `world.time` counts the ones before it
        # For each depth of nested actions, whose action it is. None is the player's weapon.
        self._actors: list[Thing | None] = []
        self._fired_by: dict[Thing, int] = {}  # missiles and all that they spawn
        # A flinch, a change of target or a death follows from the hit that the victim took last.
        self._last_hit: dict[Thing, Account] = {}

    def _now(self) -> i64:
        world = self._world
        return 0 if world is None else self._tics_before + world.time + self.tic_offset

    def _note(
        self, what: str, thing: Thing | None, by: Thing | None, attacker: i64, number: i64
    ) -> None:
        if self.entries is not None:
            self.entries.append((self._now(), what, thing, by, attacker, number))

    def _note_text(self, what: str, text: str, where: int) -> None:
        self._note(what, None, None, NOBODY, self.texts.setdefault((text, where), len(self.texts)))

    def _act(self, actor: Thing | None) -> None:
        world = self._world
        if world is not None:
            while len(self._actors) <= world.depth:
                self._actors.append(None)
            self._actors[world.depth] = actor

    def _weapon_at_work(self) -> i64:
        """The weapon that the running action comes from, if it comes from one."""
        world = self._world
        if world is None or not 0 < world.depth <= len(self._actors):
            return NOBODY
        actor = self._actors[world.depth - 1]
        if actor is None or actor.player is not None:
            return FIRST_WEAPON - world.player.weapon.number
        return self._fired_by.get(actor, NOBODY)

    def _attacker(self, inflictor: Thing | None, source: Thing | None) -> i64:
        if source is not None and source.player is None:
            return source.kind.number
        if inflictor is None:
            return NOBODY
        # Bullets and the BFG's rays strike as the player himself, whenever they were fired.
        if inflictor.player is not None:
            return self._weapon_at_work() or inflictor.kind.number
        weapon: i64 = self._fired_by.get(inflictor, NOBODY)
        return weapon or inflictor.kind.number

    def _use_of(self, weapon: i64) -> Use:
        use = self.uses.get(weapon)
        if use is None:
            use = self.uses[weapon] = Use()
        return use

    def spawned(self, thing: Thing) -> None:
        if thing.serial == 1:
            if self._world is not None:
                self._tics_before += self._world.time
            self._world = self._current()
            self._fired_by.clear()
            self._last_hit.clear()
        if self._world is not None:
            unsupported.note(self._world, thing)
        weapon = self._weapon_at_work()
        if weapon != NOBODY and not thing.flags & (flags.COUNTKILL | flags.SPECIAL):
            self._fired_by[thing] = weapon
        if self.is_detailed:
            self._note("spawn", thing, None, NOBODY, 0)
            self.fades[thing] = [(self._now() - self.tic_offset, 0, True)]

    def removed(self, thing: Thing) -> None:
        self._fired_by.pop(thing, NOBODY)
        if self.is_detailed:
            self._note("remove", thing, None, NOBODY, 0)

    def entered(self, thing: Thing, frame: Frame) -> None:
        if self.is_detailed:
            self._note("frame", thing, None, NOBODY, frame.number)
        action = frame.action
        if action is not None:
            self._act(thing)
            if action.attacks:
                self._note("attack", thing, None, NOBODY, frame.number)

    def weapon_entered(self, player: Player, layer: Layer, frame: Frame) -> None:
        action = frame.action
        if action is not None:
            self._act(None)
            if action.attacks:
                use = self._use_of(player.weapon.number)
                if use.fired_at != self._now():
                    use.fired_at = self._now()
                    use.shots += 1
                    weapon = FIRST_WEAPON - player.weapon.number
                    self._note("shot", player.body, None, weapon, frame.number)

    def hurt(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        attacker = self._attacker(inflictor, source)
        key = attacker * (1 << 32) + victim.kind.number
        account = self.accounts.get(key)
        if account is None:
            account = self.accounts[key] = Account(attacker, victim.kind.number)
        account.hits += 1
        account.damage += damage + min(victim.health, i64(0))
        self._last_hit[victim] = account
        self._note("hurt", victim, source, attacker, damage)

    def flinched(self, victim: Thing, source: Thing | None) -> None:
        account = self._last_hit.get(victim)
        if account is not None:
            account.flinches += 1
            self._note("flinch", victim, source, account.attacker, 0)

    def provoked(self, victim: Thing, source: Thing) -> None:
        account = self._last_hit.get(victim)
        if account is not None and victim.player is None and victim.is_sentient():
            account.provoked += 1
            self._note("provoke", victim, source, account.attacker, 0)

    def killed(self, victim: Thing, source: Thing | None) -> None:
        account = self._last_hit.get(victim)
        if account is not None:
            account.kills += 1
            self._note("kill", victim, source, account.attacker, 0)

    def raised(self, corpse: Thing, healer: Thing) -> None:
        self._note("raise", corpse, healer, healer.kind.number, 0)

    def ammo_spent(self, player: Player, ammo: i64, amount: i64) -> None:
        self._use_of(player.weapon.number).ammo += amount

    def picked_up(self, player: Player, item: Thing) -> None:
        self._note("pickup", item, player.body, NOBODY, 0)

    def told(self, manner: i64, message: str) -> None:
        self._note_text("message", message, manner)

    def faded(self, thing: Thing, alpha: i64, is_step: bool) -> None:
        if thing in self.fades:
            self.fades[thing].append((self._now(), alpha, is_step))

    def triggered(self, thing: Thing, special: i64) -> None:
        if self.is_detailed:
            self._note("line", thing, None, NOBODY, special)

    def exited(self, which: i64) -> None:
        """Told between tics, since the world has no hook for it."""
        if self.entries is not None:
            self.entries.append((self._now() - self.tic_offset, "exit", None, None, NOBODY, which))

    def sector_sounded(self, sector: Sector, name: str) -> None:
        if self.is_detailed:
            self._note_text("sector sound", name, sector.index)

    def sounded(self, origin: Thing | None, sound: i64) -> None:
        if self.is_detailed:
            self._note("sound", origin, None, NOBODY, sound)
