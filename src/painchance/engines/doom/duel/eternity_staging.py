"""Setting a duel up under Eternity's rules.

A patch cannot name a weapon or an item that EDF added, so the definitions are changed directly:
the player's class starts with his weapons, and has a slot for no other.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from painchance.engines.doom import defs
from painchance.engines.doom import eternity_defs as edf
from painchance.engines.doom.actions import registry
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.duel.patching import PatchWriter, Step
from painchance.engines.doom.duel.staging import PLENTY, Stager, Staging
from painchance.engines.doom.eternity_defs import EdfDefinitions, Record
from painchance.engines.doom.graph import reach
from painchance.engines.doom.graph.nodes import Node, Nodes
from painchance.engines.doom.link.relink import Linked, Linker
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import Content
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.model.setup import DuelSetup

_ARM = 64  # the reach of a blow, unless its pointer is given another
_GREEN_ARMOR = 100
_KIT = "duel kit"  # no EDF can have this name without quotes


def stage(
    definitions: EdfDefinitions, rules: Rules, setup: DuelSetup, linker: Linker
) -> tuple[Staging, Linked]:
    stager = _EternityStager(definitions.copy(), rules, setup, linker.uses)
    staged = stager.run()
    stager.game.settle()
    linked = linker.link(stager.game)
    ranges = (weapon_range(stager.game, linked.content, rules, it.number) for it in setup.a.weapons)
    return replace(staged, weapon_ranges=tuple(ranges)), linked


def weapon_range(game: defs.Definitions, content: Content, rules: Rules, number: int) -> int:
    """Under any rules."""
    if not isinstance(game, EdfDefinitions):
        return reach.weapon_range(game, game.weapons[number])
    nodes = Nodes(game, content, rules).sequence(content.weapons[number], "fire", "hold", "flash")
    return max((_range(game, it) for it in nodes), default=0) or reach.FAR


def _range(game: EdfDefinitions, node: Node) -> int:
    spec, given = node.spec, node.given
    if node.frame.action is None or not node.frame.action.attacks:
        return 0
    if spec.role == "melee" and node.for_weapons:
        return (given.has("range") and given.number("range") // UNIT) or _ARM
    thunked = registry.find(given.text("codepointer")) if spec.role == "thunk" else None
    if thunked is not None and thunked.role == "melee" and not registry.is_for_weapons(thunked):
        return _ARM
    return max((reach.flight(game, number) for _, number in node.made), default=reach.FAR)


class _Editor(PatchWriter):
    """Makes the changes that a patch would, and writes none."""

    def __init__(self, game: EdfDefinitions, player: int) -> None:
        super().__init__(game, reach.Reach())
        self._game = game
        self._player = player

    def _thing(self, number: int) -> edf.EdfThing:
        return self._game.edit_thing(self._player if number == kinds.PLAYER else number)

    def set(self, block: str, number: int, **values: int) -> None:
        super().set(block, number, **values)
        for name, value in values.items():
            if block == "Thing":
                setattr(self._thing(number), name, value)
            elif name == "initial_health":
                _change(self._game, "playerclass", self._game.player_class, initialhealth=value)

    def change_flags(self, thing: int, add: int = 0, remove: int = 0) -> None:
        self._thing(thing).flags = (self._thing(thing).flags | add) & ~remove

    def frames(self, steps: Sequence[Step], then: int | None = 0) -> int:
        [step] = steps
        number = _unused(self._game.frames)
        self._game.edit_frame(number).tics = step.tics
        return number

    def prop(self, step: Step, flags: int) -> int:
        """Adds the item that holds whatever the player cannot start with."""
        thing = self._game.edit_thing(_unused(self._game.things))
        thing.edf_name, thing.flags, thing.spawn_frame = _KIT, flags, self.frames([step])
        thing.pickup = self._game.section("pickupeffect")[_KIT]
        return self.editor_number(thing.number)

    def text(self, purpose: str = "") -> str:
        return ""


def _unused(numbered: dict[int, defs.ThingDef] | dict[int, defs.FrameDef]) -> int:
    return next(n for n in count(edf.FIRST_MADE_UP_NUMBER + len(numbered)) if n not in numbered)


def _change(game: EdfDefinitions, section: str, name: str, **values: object) -> None:
    game.section(section)[name] = game.section(section)[name].changed(**values)


class _EternityStager(Stager):
    def __init__(
        self, game: EdfDefinitions, rules: Rules, setup: DuelSetup, uses: reach.Uses
    ) -> None:
        self.game = game
        body = game.section("playerclass")[game.player_class].values["thingtype"]
        self.player = next(it.number for it in game.edf_things() if it.edf_name.lower() == body)
        super().__init__(game, rules, setup, uses)
        self.patch = _Editor(game, self.player)

    def _start_with(self, *weapons: edf.EdfWeapon) -> None:
        names = [it.edf_name.lower() for it in weapons]
        ammo = dict.fromkeys(it.ammo_name for it in weapons if it.ammo_name)
        items = [*([it] for it in names), *([it, PLENTY] for it in ammo)]
        slots = {"1": names}
        _change(
            self.game, "playerclass", self.game.player_class, rebornitem=items, weaponslot=slots
        )
        for other in self.game.edf_weapons():
            other.slotted = False

    def _equip(self) -> list[int]:
        game, setup = self.game, self.setup
        self._start_with(*(it for it in self.weapons if isinstance(it, edf.EdfWeapon)))
        self.patch.change_flags(kinds.PLAYER, add=flags.PICKUP)
        self.patch.set("Misc", 0, initial_health=setup.health or PLENTY)
        for name in game.ammo_numbers():
            _change(game, "item", name, maxamount=PLENTY, **{"ammo.backpackmaxamount": PLENTY})
        for name, item in game.section("item").items():
            if item.kind == "healtheffect" and setup.health is None:
                _change(game, "item", name, maxamount=PLENTY, sethealth=False)  # or it would hurt

        kit = {}
        if any(it.berserk for it in setup.a.weapons):
            kit["powereffect"] = {"type": "powerstrength", "permanent": True}
        if setup.armor:  # green armour saves a third, and blue a half
            divisor = 3 if setup.armor <= _GREEN_ARMOR else 2
            kit["armoreffect"] = {
                "saveamount": setup.armor,
                "savefactor": 1,
                "savedivisor": divisor,
            }
        for kind, values in kit.items():
            game.section("item")[f"{_KIT} {kind}"] = Record(kind, _KIT, values)
        effects = {"effects": [f"{_KIT} {kind}" for kind in kit]}
        game.section("pickupeffect")[_KIT] = Record("pickupeffect", _KIT, effects)
        return [defs.INVISIBLE_SPRITE] * bool(kit)

    def _spoil_dropped_weapons(self) -> None:
        """He has no slot for any of them."""

    def _disarm(self, holding: Step) -> None:
        self._start_with(
            next(it for it in self.game.edf_weapons() if it.edf_name.lower() == "unknown")
        )
