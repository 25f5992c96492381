"""Under Eternity, a patch's `Ammo` and `Misc` values change the items that EDF defines."""

from __future__ import annotations

from painchance.engines.doom.eternity_defs import DOOM_AMMO, EdfDefinitions, EdfWeapon

_BFG = 6
# By ammunition: the small item and the large one.
_PICKUPS = (
    ("clip", "clipbox"),
    ("shell", "shellbox"),
    ("cell", "cellpack"),
    ("rocketammo", "rocketbox"),
)
_GIVERS = (
    *("giverfist", "giverpistol", "givershotgun", "giverchaingun", "giverrocketlauncher"),
    *("giverplasmarifle", "giverbfg9000", "giverchainsaw", "giversupershotgun"),
)


def weapon_numbered(game: EdfDefinitions, number: int) -> EdfWeapon | None:
    known = 0 <= number < len(_GIVERS)
    return next((it for it in game.edf_weapons() if known and it.patch_number == number), None)


def _change(game: EdfDefinitions, name: str, values: dict[str, object]) -> None:
    items = game.section("item")
    items[name] = items[name].changed(**values)


def set_ammo(game: EdfDefinitions, number: int, name: str, value: int) -> None:
    ammo, (small, large) = DOOM_AMMO[number], _PICKUPS[number]
    if name == "maximum":
        _change(game, ammo, {"maxamount": value, "ammo.backpackmaxamount": value * 2})
        return
    _change(game, ammo, {"ammo.backpackamount": value})
    _change(game, small, {"amount": value} | ({"dropamount": value // 2} if number == 0 else {}))
    _change(game, large, {"amount": value * 5})
    for giver in _GIVERS:
        given = game.section("item")[giver].values.get("ammogiven")
        if given and given[-1][0] == ammo:
            _change(game, giver, {"ammogiven": [*given[:-1], [ammo, value * 2, value]]})


def set_ammo_type(game: EdfDefinitions, weapon: EdfWeapon, number: int) -> None:
    items, giver = game.section("item"), _GIVERS[weapon.patch_number]
    given = items[giver].values.get("ammogiven", [])[:-1]
    weapon.ammo_name = ""
    if 0 <= number < len(DOOM_AMMO):
        weapon.ammo_name = DOOM_AMMO[number]
        clip = items[_PICKUPS[number][0]].values.get("amount", 0)
        given.append([weapon.ammo_name, clip * 2, clip])
    _change(game, giver, {"ammogiven": given})


def set_misc(game: EdfDefinitions, name: str, value: int) -> None:
    thin, thick = {"savefactor": 1, "savedivisor": 3}, {"savefactor": 1, "savedivisor": 2}
    changes: dict[str, tuple[str, dict[str, int]]] = {
        "max_health": ("healthbonus", {"maxamount": value * 2}),
        "max_armor": ("armorbonus", {"maxsaveamount": value}),
        "green_armor_class": (
            "greenarmor",
            {"saveamount": value * 100} | (thick if value > 1 else {}),
        ),
        "blue_armor_class": (
            "bluearmor",
            {"saveamount": value * 100} | ({} if value > 1 else thin),
        ),
        "max_soulsphere": ("soulsphere", {"maxamount": value}),
        "soulsphere_health": ("soulsphere", {"amount": value}),
        "megasphere_health": ("megaspherehealth", {"amount": value, "maxamount": value}),
    }
    classes = game.section("playerclass")
    marine = classes["doommarine"]  # a class of the mod's own is left as it is
    if name in changes:
        _change(game, changes[name][0], dict(changes[name][1]))
    elif name == "initial_health":
        classes["doommarine"] = marine.changed(initialhealth=value)
    elif name == "initial_bullets":
        held = marine.values.get("rebornitem", [])
        kept = [["ammoclip", value] if it[0] == "ammoclip" else it for it in held]
        classes["doommarine"] = marine.changed(
            rebornitem=[it for it in kept if it != ["ammoclip", 0]]
        )
    elif name == "bfg_cells" and (bfg := weapon_numbered(game, _BFG)):
        bfg.ammo_per_shot = value
