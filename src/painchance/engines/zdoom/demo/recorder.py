"""The four tables of a case: trace, events, player and rng."""

from __future__ import annotations

import csv
import io

from painchance.engines.zdoom.demo.ledger import Ledger
from painchance.engines.zdoom.labels import is_held, label_of
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.duel.roster import actors_in
from painchance.engines.zdoom.sim.fields import get_int
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as layer_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.stage import items_of
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import State

HEADERS = {
    "trace": "tic,id,class,state,sprite,frame,tics,x,y,z,angle,pitch,velx,vely,velz,health",
    "events": "tic,kind,id,class,inflictor,source,amount,type,flags,health,state,text",
    "player": "tic,weapon,layers,inventory",
    "rng": "tic,generator,value",
}
_NUMBERS = (at.X, at.Y, at.Z, at.ANGLE, at.PITCH, at.VEL_X, at.VEL_Y, at.VEL_Z)

Row = list[object]


class Recorder(Ledger):
    """Make it before the world is populated, so that it has every draw."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.rows: dict[str, list[Row]] = {it: [] for it in HEADERS}
        self._draws = world.generators.start_log()
        self._things: dict[int, Row] = {}
        self._player: Row = []
        self._names: dict[tuple[Class, State], str] = {}

    def watch(self) -> None:
        """Events count from here on."""
        self.world.watcher = self
        self.world.printed.clear()

    def text(self, table: str) -> str:
        file = io.StringIO()
        csv.writer(file, lineterminator="\n").writerows(
            [HEADERS[table].split(","), *self.rows[table]]
        )
        return file.getvalue()

    def end_tic(self) -> None:
        self._note_prints()
        self.rows["rng"] += [[self.tic, *it] for it in self._draws]
        self._draws.clear()
        before, self._things = self._things, self._look()
        trace = self.rows["trace"]
        trace += [[self.tic, key, *it] for key, it in self._things.items() if before.get(key) != it]
        gone = [(key, it[0]) for key, it in before.items() if key not in self._things]
        trace += [[self.tic, key, name, "removed", *[""] * 12] for key, name in gone]
        if (player := self._describe_player()) != self._player:
            self._player = player
            self.rows["player"].append([self.tic, *player])
        self.tic += 1

    def damaged(
        self,
        victim: Actor,
        inflictor: Actor | None,
        source: Actor | None,
        damage: int,
        damage_type: int,
        flags: int,
    ) -> None:
        super().damaged(victim, inflictor, source, damage, damage_type, flags)
        hit: Row = [damage, self.world.program.names.text(damage_type), flags]
        self._note("damage", victim, [_class_of(inflictor), _class_of(source), *hit])

    def died(self, victim: Actor, inflictor: Actor | None) -> None:
        super().died(victim, inflictor)
        self._note("death", victim, [_class_of(inflictor), "None", "", "", ""])

    def revived(self, actor: Actor) -> None:
        super().revived(actor)
        self._note("raise", actor, ["None", "None", "", "", ""])

    def _note(self, kind: str, actor: Actor, details: Row) -> None:
        self._note_prints()
        after: Row = [actor.health, self._state_name(actor, actor.state), ""]
        self.rows["events"].append(
            [self.tic, kind, actor.serial, actor.kind.name, *details, *after]
        )

    def _note_prints(self) -> None:
        self.rows["events"] += [[self.tic, "print", *[""] * 9, it] for it in self.note_prints()]

    def _look(self) -> dict[int, Row]:
        world, found = self.world, {}
        for it in actors_in(world):
            if not is_held(it):
                sprite = world.program.sprites.text(it.ints[at.SPRITE])
                row: Row = [it.kind.name, self._state_name(it, it.state), sprite]
                row += [chr(65 + (it.ints[at.FRAME] & 63)), it.tics]
                row += [repr(it.floats[slot] + 0.0).removesuffix(".0") for slot in _NUMBERS]
                found[it.serial] = [*row, it.health]
        return found

    def _describe_player(self) -> Row:
        player, layers = self.world.player, []
        layer = player.ref(player_slots.PSPRITES)
        while layer is not None:
            if state := state_at(layer, layer_slots.CUR_STATE):
                name = self._state_name(layer.ref(layer_slots.CALLER), state)
                layers.append(f"{layer.ints[layer_slots.ID]}:{name}:{layer.ints[layer_slots.TICS]}")
            layer = layer.ref(layer_slots.NEXT)
        items = (f"{it.kind.name}={get_int(it, 'amount')}" for it in items_of(player.mo))
        return [_class_of(player.ready_weapon), " ".join(layers), " ".join(items)]

    def _state_name(self, owner: Obj | None, state: State | None) -> str:
        if owner is None or state is None:
            return ""
        if (owner.kind, state) not in self._names:
            self._names[owner.kind, state] = label_of(owner.kind, state)
        return self._names[owner.kind, state]


def _class_of(actor: Actor | None) -> str:
    return "None" if actor is None else actor.kind.name
