"""Trials of pain in which a real client fires one of the mod's weapons. Both sides are pinned."""

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.quake.sim import gunner
from painchance.engines.quake.sim.gunner import Gunner, Handling
from painchance.engines.quake.sim.level import Level, Setup
from painchance.engines.quake.sim.rng import FIGHTING, SPAWNING
from painchance.engines.quake.sim.server import FRAME, MapEntity
from painchance.engines.quake.sim.trials import PainTrial, Tally, Volley
from painchance.engines.quake.sim.watch import KILLED, STAGGERED, Hit
from painchance.engines.quake.vm.state import PLAYER, State

_LONGEST_MISS: Final = 5.0  # seconds in which nothing lands, after which nothing will


@final
class WeaponTrial(PainTrial):
    """A volley's `hits` are his shots."""

    def __init__(
        self, level: Level, setup: Setup, seed: int, handling: Handling, distance: float
    ) -> None:
        super().__init__(level, setup, seed)
        self.handling = handling
        self.distance = distance

    def start(self, number: i64, until: float) -> State:
        server = self.level.server
        server.rng.begin(self.seed, SPAWNING, number)
        server.load_world(self.setup.skill)
        server.place(MapEntity(gunner.START_SPOT, self.distance, 0.0, 180.0))
        monster: i64 = server.place(self.setup.monster)
        server.settle()
        gunner.join(server)
        gunner.take_up(server, self.handling)
        self.level.advance(until)
        server.state.monster = server.successor(monster)
        return server.save()

    def play(self, volley: Volley, tally: Tally, always_time: bool) -> None:
        server = self.level.server
        state = server.state
        hands = Gunner(state, self.handling)
        health = state.get(state.monster, state.program.fields.health)
        drawn: i64 = server.rng.drawn
        history: list[int] = []
        shots: i64 = 0
        staggered: i64 = 0
        length = float(volley.hits) * volley.interval
        ends = state.clock + _LONGEST_MISS
        has_landed = False
        while state.clock < ends and state.is_alive(state.monster):
            if self._fire(hands, shots < volley.hits):
                shots += 1
            for hit in self._hits():
                self.note(hit)
                tally.reactions[hit.reaction] += 1
                tally.dealt += hit.damage
                if not has_landed:
                    has_landed, ends = True, state.clock + length
                    tally.first_damage += hit.lost
                if hit.reaction == STAGGERED and state.is_alive(state.monster):
                    history.append(self.kind(always_time))
            if state.is_alive(state.monster):
                state.put(state.monster, state.program.fields.health, health)
            if server.watch.is_staggering(state.monster):
                staggered += 1
        tally.rolls += server.rng.drawn - drawn
        tally.enter(history)
        tally.shares.append(min(float(staggered) * FRAME / length, 1.0))

    def hits_to_kill(self, saved: State, volley: Volley, trial: i64, patience: i64) -> i64:
        """The pellets of a shot are one hit, though they be missiles and land apart."""
        server = self.level.server
        server.restore(saved)
        server.rng.begin(self.seed, FIGHTING, trial)
        state = server.state
        hands = Gunner(state, self.handling)
        lowest = state.get(state.monster, state.program.fields.health)
        hits: i64 = 0
        last_gain: i64 = 0
        last_landed = state.clock
        while hits < volley.hits and hits - last_gain < patience:
            self._fire(hands, True)
            landed = self._hits()
            if landed:
                if hits == 0 or state.clock - last_landed > volley.interval / 4:
                    hits += 1
                    last_landed = state.clock
                if any(hit.reaction == KILLED for hit in landed):
                    return hits
                if state.get(state.monster, state.program.fields.health) < lowest:
                    lowest, last_gain = state.get(state.monster, state.program.fields.health), hits
            elif state.clock - last_landed > 2.0 * _LONGEST_MISS + volley.interval:
                break
        return 0

    def _fire(self, hands: Gunner, fires: bool) -> bool:
        """Runs one frame, and says whether he shot in it."""
        server = self.level.server
        state = server.state
        gunner.keep_alive(state)
        hands.aim.at(state, state.monster)
        hands.press(state, fires)
        server.frame(FRAME)
        return hands.has_shot(state, gunner.has_struck(server))

    def _hits(self) -> list[Hit]:
        server = self.level.server
        monster: i64 = server.state.monster
        return [it for it in server.watch.hits if it.victim == monster and it.attacker == PLAYER]
