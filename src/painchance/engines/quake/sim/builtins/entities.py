"""Builtins that make, change and find entities, and those for their models and sounds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from painchance.engines.quake.progs import printable_text
from painchance.engines.quake.sim import vectors
from painchance.engines.quake.sim.builtins import kinds
from painchance.engines.quake.sim.physics import links
from painchance.engines.quake.vm.opcodes import FIRST, RESULT, SECOND, THIRD
from painchance.engines.quake.vm.state import WORLD, State
from painchance.engines.quake.vm.words import Stop, reference, whole, word

if TYPE_CHECKING:
    from painchance.engines.quake.sim.server import Server

MOST_MODELS: Final = 4096  # as in QuakeSpasm
MOST_SOUNDS: Final = 2048
_MODEL_HALF: Final = 16.0  # the original engine gives every .mdl this box


def call(server: Server, state: State, kind: i64) -> None:
    g = state.globals
    if kind == kinds.SPAWN:
        made: i64 = state.spawn(server.rules.reuse_delay)
        server.watch.spawned(made, _me(state))
        server.schedulers[made] = server.running()
        g[RESULT] = word(made)
    elif kind == kinds.PRECACHE_MODEL or kind == kinds.PRECACHE_SOUND:
        _precache(server, state, kind == kinds.PRECACHE_MODEL)
    elif kinds.NEXT_ENTITY <= kind <= kinds.FIND_FLAGS:
        g[RESULT] = word(_find(server, state, kind, state.entity(g[FIRST]), SECOND))
    elif kinds.CHAIN <= kind <= kinds.CHAIN_FLAGS:
        g[RESULT] = word(_chain(server, state, kind - kinds.CHAIN + kinds.FIND))
    elif kind == kinds.FIND_RADIUS:
        server.watch.searched(_me(state), g[SECOND])
        g[RESULT] = word(_chain_within(state))
    elif kind == kinds.NUMBERED_ENTITY:
        number: i64 = whole(g[FIRST])
        g[RESULT] = word(number if 0 <= number < len(state.freed_at) else WORLD)
    else:
        _change(server, state, kind, state.entity(g[FIRST]))


def _me(state: State) -> i64:
    return state.entity_or_world(state.globals[state.program.globals.me])


def _change(server: Server, state: State, kind: i64, entity: i64) -> None:
    g, at = state.globals, state.program.fields
    if kind == kinds.REMOVE:
        state.remove(entity)
    elif kind == kinds.SET_ORIGIN:
        state.put_vector(entity, at.origin, g[SECOND], g[SECOND + 1], g[SECOND + 2])
        links.link(state, entity)
    elif kind == kinds.SET_SIZE:
        if g[SECOND] > g[THIRD] or g[SECOND + 1] > g[THIRD + 1] or g[SECOND + 2] > g[THIRD + 2]:
            raise Stop("backwards-size", "it calls setsize with mins above maxs")
        state.put_vector(entity, at.mins, g[SECOND], g[SECOND + 1], g[SECOND + 2])
        state.put_vector(entity, at.maxs, g[THIRD], g[THIRD + 1], g[THIRD + 2])
        links.resize(state, entity)
    elif kind == kinds.SET_MODEL:
        _set_model(server, state, entity)
    elif kind == kinds.SOUND:
        name = server.strings.text(state, g[THIRD])
        if name not in state.sounds and name:
            cause = f"it plays {printable_text(name)}, which nothing has precached, so it is silent"
            server.warn("sound-not-precached", cause)
        if server.heard is not None:
            server.heard.append(("sound", entity, printable_text(name)))
    elif kind == kinds.COPY_ENTITY:
        copy: i64 = state.entity(g[SECOND])
        state.fuel -= state.words >> 3
        for field in range(state.words):
            state.put(copy, field, state.get(entity, field))
        links.link(state, copy)
    else:
        g[RESULT] = float(entity)


def _set_model(server: Server, state: State, entity: i64) -> None:
    """PF_setmodel. No model is read, so a sprite or a brush model has no size."""
    at = state.program.fields
    name = server.strings.text(state, state.globals[SECOND])
    index: i64 = state.models.get(name, 0)
    if index == 0 and name:
        cause = f"it sets the model {printable_text(name)}, which nothing has precached"
        server.warn("model-not-precached", f"{cause}: that stops most ports")
        index = 1
    half = _MODEL_HALF if name.endswith(".mdl") else 0.0
    state.put(entity, at.model, state.globals[SECOND])
    state.put(entity, at.modelindex, float(index))
    state.put_vector(entity, at.mins, 0.0 - half, 0.0 - half, 0.0 - half)
    state.put_vector(entity, at.maxs, half, half, half)
    links.resize(state, entity)


def _precache(server: Server, state: State, is_model: bool) -> None:
    state.globals[RESULT] = state.globals[FIRST]
    name = server.strings.text(state, state.globals[FIRST])
    state.fuel -= 10
    if not state.is_loading:
        cause = f"it precaches {printable_text(name)} after the level has loaded"
        server.warn("late-precache", f"{cause}, which stops the original engine and QuakeSpasm")
    if name not in (state.models if is_model else state.sounds):
        if is_model and len(state.models) >= MOST_MODELS:
            raise Stop("too-many-names", f"it precaches more than {MOST_MODELS} models")
        if not is_model and len(state.sounds) >= MOST_SOUNDS:
            raise Stop("too-many-names", f"it precaches more than {MOST_SOUNDS} sounds")
        state.precache(name, is_model)


def _find(server: Server, state: State, kind: i64, after: i64, key: i64) -> i64:
    """PF_Find. `key` is the argument that names a field. The next one is the value."""
    g = state.globals
    field: i64 = 0 if kind == kinds.NEXT_ENTITY else reference(g[key])
    if not 0 <= field < state.program.progs.entity_words:
        raise Stop("bad-reference", "it searches by a field that does not exist")
    wanted = g[key + 3]
    for entity in range(after + 1, i64(len(state.freed_at))):
        state.fuel -= 2
        if state.in_use(entity):
            value = state.get(entity, field)
            if kind == kinds.FIND:
                if server.strings.same(state, value, wanted):
                    return entity
            elif kind == kinds.FIND_FLAGS:
                if whole(value) & whole(wanted):
                    return entity
            elif kind == kinds.NEXT_ENTITY or value == wanted:
                return entity
    return WORLD


def _chain(server: Server, state: State, kind: i64) -> i64:
    head: i64 = WORLD
    while found := _find(server, state, kind, head, FIRST):
        state.put(found, state.program.fields.chain, word(head))
        head = found
    return head


def _chain_within(state: State) -> i64:
    """PF_findradius."""
    g = state.globals
    at = state.program.fields
    head: i64 = WORLD
    state.fuel -= 2 * len(state.freed_at)
    for entity in range(i64(1), i64(len(state.freed_at))):
        if state.in_use(entity) and state.get(entity, at.solid) != 0.0:
            x = g[FIRST] - vectors.centre(state, entity, 0)
            y = g[FIRST + 1] - vectors.centre(state, entity, 1)
            z = g[FIRST + 2] - vectors.centre(state, entity, 2)
            if vectors.length(x, y, z) <= g[SECOND]:
                state.put(entity, at.chain, word(head))
                head = entity
    return head
