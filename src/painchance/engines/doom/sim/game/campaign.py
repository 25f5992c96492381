"""Plays a demo through a level and the screens that follow it."""

from mypy_extensions import i64

from painchance.engines.doom.sim import ticker
from painchance.engines.doom.sim.game import finale, intermission
from painchance.engines.doom.sim.game.demo_input import Tape
from painchance.engines.doom.sim.game.interlude import Interlude
from painchance.engines.doom.sim.world import NO_EXIT, World


def play(world: World, tape: Tape, most_tics: i64) -> bool:
    """G_Ticker. Runs up to this many tics of a level. False once it or the demo is over."""
    world.is_left_alone = True
    while most_tics > 0:
        if not tape.advance():
            return False
        if tape.paused:
            world.rng.clock += 1
            continue
        world.player.asked_weapon = tape.buttons >> 8  # only an Eternity demo has these bits
        world.player.jumps = tape.jumps
        ticker.tick(world, tape.forward, tape.side, tape.turn, tape.buttons & 0xFF)
        if world.exit != NO_EXIT or world.player.wants_rebirth:
            return False
        most_tics -= 1
    return True


def pass_screens(world: World, screens: Interlude, tape: Tape, total_seconds: i64) -> bool:
    """True if the demo gets through them to another level."""
    before = tape.played
    through = not screens.has_tally or intermission.play(world, screens, tape, total_seconds)
    if through and screens.has_text:
        through = finale.play(world, screens, tape)
    world.rng.clock += tape.played - before
    tape.paused = False  # the screens run on through a pause, and a new level ends it
    return through
