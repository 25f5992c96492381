"""Which fights try out a mod's classes, and what `check` leaves untried."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom.checks.coverage import gunfights, pair, stock_pictures
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.zdoom.fixed import names
from painchance.engines.zdoom.fixed.checks import denies_real_class
from painchance.engines.zdoom.fixed.compiler import survey
from painchance.engines.zdoom.fixed.compiler.catalog import is_stock
from painchance.engines.zdoom.fixed.compiler.game import ClassLinker
from painchance.engines.zdoom.fixed.sim.actor import NO_ITEM, traits_of
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import Frames
from painchance.engines.zdoom.fixed.vm import code as forms
from painchance.engines.zdoom.vm.program import Program
from painchance.model.engine import Pairing, Picture
from painchance.model.graph import reachable
from painchance.spelling import some

_IN_ANY_FIGHT = ("bulletpuff", "blood")
_OTHER_BUTTONS = ("altfire", "reload", "zoom", "user1", "user2", "user3", "user4")
_NO_SPRITES = ("TNT1", "####", "----")


def plan(game: ClassLinker) -> tuple[list[Pairing], list[str]]:
    """The fights, and the names of the mod's classes that take part in none."""
    classes, replacements = game.catalog.classes, game.catalog.replacements
    own = {game.kind(key): key for key in names.own_classes(game)}
    pairings: list[Pairing] = []
    tried: set[ThingType] = set()
    for kind, key in own.items():
        if _is_weapon(kind) or _is_target(game, key):
            radius = None if _is_weapon(kind) else kind.radius
            pairings += pair(classes[key].name, radius, classes[key].position)
            tried.update(reachable([kind], _offspring))
    # The rest can come into a fight only in place of a stock class.
    stock = [key for key, it in classes.items() if is_stock(it.position)]
    for key in stock if any(it not in tried for it in own) and replacements else ():
        kind, is_common = game.kind(key), key in _IN_ANY_FIGHT
        if is_common or (key not in replacements and (_is_weapon(kind) or _is_monster(game, key))):
            family = list(reachable([traits_of(kind).replacement or kind], _offspring))
            if new := [it for it in family if it in own and it not in tried]:
                tried.update(family)
                position = classes[own[new[0]]].position
                radius = None if _is_weapon(kind) else kind.radius
                pairings += gunfights(position) if is_common else pair(kind.name, radius, position)
    parents = {it.name for kind in tried for it in game.catalog.ancestry(game.key_of(kind))[0]}
    return pairings, [it.name for it in own if it not in tried and it.name not in parents]


def _is_weapon(kind: ThingType) -> bool:
    return {"ready", "fire", "select"} <= kind.labels.keys()


def _is_target(game: ClassLinker, key: str) -> bool:
    return bool(game.kind(key).flags & flags.SHOOTABLE) and not names.is_player(game, key)


def _is_monster(game: ClassLinker, key: str) -> bool:
    return _is_target(game, key) and "see" in game.kind(key).labels


def _offspring(kind: ThingType) -> list[ThingType]:
    traits = traits_of(kind)
    made = [it.kind for it in survey.code_of(kind)] + [it for it, _, _ in traits.drops]
    made += [traits.ammo]
    return [traits_of(it).replacement or it for it in dict.fromkeys(made) if it is not None]


def unfought(game: ClassLinker) -> Iterator[str]:
    if left := plan(game)[1]:
        yield f"No fight was played with {some(left)}."
    own = list(map(game.kind, names.own_classes(game)))
    things = (it for it in own if traits_of(it).role == NO_ITEM and it.name not in left)
    if decor := [it.name for it in things if traits_of(it).is_decor]:
        yield f"These can change no fight, so the fights did not spawn them: {some(decor)}."
    weapons = filter(_is_weapon, own)
    states = [
        f"{it.name}'s {game.spelling(it, label)}"
        for it in weapons
        for label in _OTHER_BUTTONS
        if label in it.labels
    ]
    if states:
        yield f"A fight presses only the fire button, so these were not played: {some(states)}."


def unchecked(game: ClassLinker, program: Program) -> Iterator[str]:
    reasons: list[str] = []
    orphans = []
    for key in names.own_classes(game):
        kind, defined = game.kind(key), game.catalog.classes[key]
        orphans += [kind.name] if traits_of(kind).missing and defined.states else []
        reasons += (it for it in traits_of(kind).limits if "DeHackEd" not in it)
        reasons += (it.text for it in survey.code_of(kind) if it.form == forms.UNSUPPORTED)
    if orphans:
        yield f"These classes' states were compiled, but not followed: {some(orphans)}."
    if reasons:
        said = (
            it.replace("not defined", "not simulated") if denies_real_class(it, program) else it
            for it in dict.fromkeys(reasons)
        )
        yield f"What is not simulated was compiled, but not followed: {some(said, 3)}."


def pictures(game: ClassLinker) -> Iterator[Picture]:
    usual = stock_pictures()
    for defined in (game.catalog.classes[it] for it in names.own_classes(game)):
        for line in (it for it in defined.states if isinstance(it, Frames)):
            is_seen = line.sprite not in _NO_SPRITES and (
                line.tics.number or line.tics.form != "int"
            )
            for letter in line.letters.upper() if is_seen else ():
                shown = line.sprite, ord(letter) - ord("A")
                if shown[1] >= 0 and shown not in usual:
                    yield Picture(*shown, defined.name, line.position, False)
