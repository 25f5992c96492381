"""An actor's states, and the actions in them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.diagnostics import Position
from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import stateinfo
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import states
from painchance.engines.zdoom.vm.abort import Abort
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.natives.formats import print_line
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, TEXTS, Obj
from painchance.engines.zdoom.vm.states import State, find_state, label_keys

STATE_TICS: Final = handles.generator("StateTics")
MOST_STEPS: Final = 300_000  # of no duration, after which the engine removes the actor
LAST_STEPS: Final = MOST_STEPS - 200
IDLE: Final = label_keys("Idle")

# What calls an action
BY_ACTOR: Final = 0
BY_PSPRITE: Final = 1
BY_CHAIN: Final = 2


def tics_of(world: World, state: State, is_client_side: bool = False) -> i64:
    """FState::GetTics."""
    if state.tic_range == 0:
        return state.tics
    rng = world.generators.named("ClientsideStateTics", True) if is_client_side else None
    return state.tics + (rng or world.rng(STATE_TICS)).below(state.tic_range + 1)


def is_fast(world: World, actor: Actor) -> bool:
    return actor.has(flags.ALWAYSFAST) or (
        world.game.settings.fast_monsters and not actor.has(flags.NEVERFAST)
    )


def set_state(world: World, actor: Actor, state: State | None, no_action: bool = False) -> bool:
    """AActor::SetState. False if that was the end of the actor."""
    for step in range(i64(MOST_STEPS)):
        if state is None:
            break
        if step >= LAST_STEPS:
            note_loop(world, actor, state, step)
        if not state.uses & mod.FOR_ACTOR:
            print_line(world, f"A state of {actor.kind.name} is not for use by an actor")
            break
        _enter(world, actor, state)
        if world.watcher is not None:
            world.watcher.entered(actor, state)
        action = state.action
        if action is not None and not no_action:
            jump = run_action(world, action, state, actor, actor, BY_ACTOR, 1)
            if actor.is_destroyed:
                return False
            if jump is not None:
                state = jump
                actor.tics = 0
                continue
        if actor.tics != 0:
            return True
        world.spend(10)
        state = state.next
    else:
        print_line(world, f"The states of {actor.kind.name} loop without end")
    actor.refs[at.CUR_STATE] = None
    destroy(world, actor)
    return False


def note_loop(world: World, owner: Obj, state: State, step: i64) -> None:
    """A recorded game goes on as the engine does. In any other, no figure would mean much."""
    if world.game.is_demo:
        return
    world.looping.append(state)
    if step == MOST_STEPS - 1:
        lines = [it.line for it in world.looping if it.file == state.file]
        cause = (
            f"the states of {owner.kind.name} on lines {min(lines)}-{max(lines)} loop with no tic "
            "between them: ZDoom would hang, and GZDoom stalls and then removes what is in them"
        )
        raise Abort(cause, [(owner.kind.name, Position(state.file, min(lines)))], "zero-tic-loop")


def _enter(world: World, actor: Actor, state: State) -> None:
    before = actor.state
    actor.refs[at.CUR_STATE] = state
    tics = tics_of(world, state, actor.is_client_side)
    if state.flags & states.FAST and is_fast(world, actor):
        tics -= tics >> 1
    elif state.flags & states.SLOW and world.game.settings.slow_monsters:
        tics *= 2
    actor.tics = tics
    sprite = state.sprite
    if sprite == states.FIXED_SPRITE:
        return
    if not state.flags & states.SAME_FRAME:
        actor.ints[at.FRAME] = state.frame
    if sprite == states.SAME_SPRITE or sprite == actor.ints[at.SPRITE]:
        return
    # A skin is a sprite in place of the spawn state's, and lasts while the states keep to that.
    first = state_at(actor, at.SPAWN_STATE)
    may_be_skin = first is not None and first.sprite == sprite and not actor.has(flags.NOSKIN)
    if not may_be_skin or actor.player is not None or before is None or before.sprite != sprite:
        actor.ints[at.SPRITE] = sprite


def call_action(
    world: World,
    action: Function,
    state: State,
    actor: Actor,
    owner: Obj | None,
    by: i64,
    layer: i64,
) -> None:
    """FState::CallAction. Its results are then there to be taken."""
    wanted = action.self_class
    if wanted is not None:
        if not actor.kind.is_a(wanted):
            raise _wrong_caller(world, action, actor, wanted.name)
        world.push_ref(actor)
        if action.modifiers & mod.ACTION:
            if owner is None or not owner.kind.is_a(action.owner):
                raise _wrong_caller(world, action, owner, action.owner.name)
            while len(world.state_infos) <= world.nesting:
                world.state_infos.append(world.game.fresh("fstateparaminfo"))
            info = world.state_infos[world.nesting]
            info.refs[stateinfo.M_CALLING_STATE] = state
            info.ints[stateinfo.M_STATE_TYPE] = by
            info.ints[stateinfo.M_PSP_INDEX] = layer
            world.push_ref(owner)
            world.push_ref(info)
    if len(action.parameters) > 0:
        push_defaults(world, action)
    acting, world.acting = world.acting, actor
    world.call(action)
    world.acting = acting


def run_action(
    world: World,
    action: Function,
    state: State,
    actor: Actor,
    owner: Obj | None,
    by: i64,
    layer: i64,
) -> State | None:
    """Gives the state that it jumps to."""
    call_action(world, action, state, actor, owner, by, layer)
    if len(action.returns) > 0 and action.returns[0] is world.game.state_type:
        return world.take_state()
    return None


def push_defaults(world: World, function: Function, first: i64 = 0) -> None:
    """For its parameters from that one on."""
    for index in range(first, i64(len(function.parameters))):
        it = function.parameters[index]
        value, bank = it.default, it.type.bank
        if it.is_out:
            world.push_ref(None)
            world.push_int(0)
        elif bank == INTS:
            world.push_int(0 if value is None else value.whole)
        elif bank == FLOATS:
            for part in range(it.type.width):
                world.push_float(0.0 if value is None else value.reals[part])
        elif bank == TEXTS:
            world.push_text("" if value is None else value.text)
        else:
            world.push_ref(None if value is None else value.ref)


def _wrong_caller(world: World, action: Function, caller: Obj | None, wanted: str) -> Exception:
    given = "nothing" if caller is None else caller.kind.name
    return world.abort(f"a state calls {action.title} for {given}, but it needs a {wanted}")


def set_idle(world: World, actor: Actor, no_action: bool = False) -> None:
    idle = find_state(actor.kind, IDLE)
    set_state(world, actor, idle or state_at(actor, at.SPAWN_STATE), no_action)


def check_no_delay(world: World, actor: Actor) -> bool:
    """AActor::CheckNoDelay. False if that was the end of the actor."""
    if not actor.has(flags.HANDLENODELAY) or actor.has(flags.DORMANT):
        return True
    actor.clear(flags.HANDLENODELAY)
    state = actor.state
    if state is None or not state.flags & states.NO_DELAY or state.action is None:
        return True
    jump = run_action(world, state.action, state, actor, actor, BY_ACTOR, 1)
    return not actor.is_destroyed and (jump is None or set_state(world, actor, jump))


def in_sequence(state: State | None, start: State | None) -> bool:
    """InStateSequence."""
    while start is not None:
        if start is state:
            return True
        following = start.next
        if following is None or following.owner is not start.owner:
            return False
        if following.index != start.index + 1:
            return False
        start = following
    return False
