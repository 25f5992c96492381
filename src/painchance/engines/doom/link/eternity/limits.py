"""What a mod asks for that could change a fight, and that the simulator does not model."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.diagnostics import Notice, Position
from painchance.engines.doom import stock
from painchance.engines.doom.eternity_defs import EdfDefinitions, EdfThing, Record, as_thing
from painchance.engines.doom.link.eternity import items
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.content import Content, ThingType
from painchance.engines.doom.sim.eternity import unsupported

Gap = tuple[str, Position | None]

_FLAGS = ("CANTLEAVEFLOORPIC", "STICKYCARRY")
_SPECIAL_DAMAGE = ("", "minotaurcharge", "whirlwind")
_PLAYER_FRAMES = {
    "spawn": frames.PLAYER_STAND,
    "see": frames.PLAYER_RUN,
    "missile": frames.PLAYER_AIM,
}
# Of the game's flags, those that bear on play.
_GAME_FLAGS = (
    "hasmadmelee",
    "skill5respawn",
    "lostsoulbounce",
    "impactblood",
    "chasefast",
    "noteleportz",
)


def mark(kind: ThingType, what: str, position: Position | None, notices: list[Notice]) -> None:
    """What has no position is the stock content's, and is told only to a result that meets it."""
    reason = f"{what} is not supported"
    unsupported.mark(kind, reason)
    if position is not None:
        notices.append(Notice("unsupported", reason, position))


def report(content: Content, game: EdfDefinitions, notices: list[Notice]) -> None:
    found: list[Notice] = []
    for thing in game.edf_things():
        for what, position in _of_thing(game, thing):
            mark(content.kind(thing.number), what, position, found)
    player = content.tuning.player
    assert player is not None
    for what, position in _of_game(game, as_thing(game.things[player.number])):
        mark(player, what, position, found)
    for item in game.section("item").values():
        if (power := items.UNMODELLED_POWERS.get(item.values.get("type", ""))) and item.position:
            found.append(Notice("unsupported", f"{power} is not supported", item.position))
    for weapon in game.edf_weapons():
        if "altfire" in weapon.origins:
            message = "the second fire is not supported: the player only ever uses the first"
            found.append(Notice("unsupported", message, weapon.origins["altfire"]))
    found += _unknown_items(game)
    notices += dict.fromkeys(found)


def _of_thing(game: EdfDefinitions, thing: EdfThing) -> Iterator[Gap]:
    origins = thing.origins
    if "flags" in origins:
        yield from (
            (f"the flag {it}", origins["flags"]) for it in _FLAGS if it in thing.flag_names()
        )
    if thing.damage_special not in _SPECIAL_DAMAGE:
        yield f"dmgspecial {thing.damage_special}", origins.get("damage_special")
    if thing.missile_type:
        yield f"missiletype {thing.missile_type}", origins.get("missile_type")
    if thing.collection:
        yield "collectionspawn", origins.get("collection")
    if "custom" in thing.blood_manners.values():
        yield "the bloodbehavior CUSTOM", thing.position
    if what := _odd_damage(game, thing.damage_type):
        yield what, origins.get("damage_type")


def _odd_damage(game: EdfDefinitions, name: str) -> str:
    record = game.section("damagetype").get(name)
    if record is not None and record.values.get("morphs"):
        return f"the morphtype {record.name}"
    if record is not None and any(record.values.get(f"absolute.{it}") for it in ("push", "hop")):
        return f"the absolute push of the damagetype {record.name}"
    return ""


def _of_game(game: EdfDefinitions, player: EdfThing) -> Iterator[Gap]:
    pclass = game.section("playerclass")[game.player_class]
    labels = player.all_labels()
    for label, usual in _PLAYER_FRAMES.items():
        if labels.get(label) != usual:
            where = player.origins.get(f"{label}_frame") or pclass.position or player.position
            yield f"a player with {label.title()} frames of his own", where
    if pclass.values.get("speedfactor", 1) != 1:
        yield "a playerclass's speedfactor", pclass.origins.get("speedfactor")
    for weapon in game.edf_weapons():
        if "damage_type" in weapon.origins and (what := _odd_damage(game, weapon.damage_type)):
            yield what, weapon.origins["damage_type"]
    for record in game.section("game").values():
        is_flags = "flags" in record.name
        if not is_flags or any(flag in record.values["value"] for flag in _GAME_FLAGS):
            yield f"the game property {record.name}", record.position
    for record in game.section("lockdef").values():
        yield "lockdef", record.position
    for record in game.section("terrain").values():
        if record.values.get("damageamount"):
            yield "terrain that hurts", record.origins.get("damageamount")
    for record in game.section("item").values():
        if record.position and record.values.get("autouse.health.mode") == "heretic":
            yield "an artifact that is used by itself", record.position
    puff, usual_puff = (
        it.section("pufftype")["bulletpuff"] for it in (game, stock.eternity(False))
    )
    if any(
        puff.values.get(key) != usual_puff.values.get(key) for key in _puff_keys(puff, usual_puff)
    ):
        yield "a change to the pufftype BulletPuff", puff.position


def _puff_keys(one: Record, other: Record) -> set[str]:
    return (one.values.keys() | other.values.keys()) - {"name", "particles", "sound", "hitsound"}


def _unknown_items(game: EdfDefinitions) -> Iterator[Notice]:
    """Eternity says nothing of these until the item is picked up, if then."""
    weapons = {weapon.edf_name.lower() for weapon in game.edf_weapons()}
    known = game.section("item").keys() | weapons
    records = [
        it for kind in ("item", "pickupeffect", "playerclass") for it in game.section(kind).values()
    ]
    for record in records + [thing.pickup for thing in game.edf_things() if thing.pickup]:
        for key in ("effects", "ammo", "weapon", "changeweapon", "ammogiven", "rebornitem"):
            value = record.values.get(key, []) if key in record.origins else []
            for name in [value] if isinstance(value, str) else value:
                name = name if isinstance(name, str) else name[0]
                if name and name not in (weapons if "weapon" in key else known):
                    message = (
                        f"there is no {'weapon' if 'weapon' in key else 'item'} {name!r} to give"
                    )
                    yield Notice("unknown-name", message, record.origins[key])
