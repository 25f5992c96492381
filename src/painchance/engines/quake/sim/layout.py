"""Where a mod keeps the globals and fields that the engine and the measurements use."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.diagnostics import InputError, Position
from painchance.engines.quake.progs import Definition

# Room after the globals and after each entity. It stands in for what a mod does not define, and
# lets `return` copy three words from anywhere.
SPARE_WORDS: Final = 6

# Bits of an entity's `flags`.
FLYING: Final = 1
SWIMMING: Final = 2
CLIENT: Final = 8
MONSTER: Final = 32
ON_GROUND: Final = 512

# The fields that name the functions which a monster runs when it is not in pain.
_ACTIVITIES: Final = ("th_run", "th_stand", "th_walk", "th_melee", "th_missile")


@final
class _Table:
    def __init__(self, kind: str, named: dict[str, Definition], size: int, at: Position) -> None:
        self.kind = kind
        self.named = named
        self.size = size
        self.at = at
        self.handed_out: list[int] = []

    def needed(self, name: str) -> int:
        if name not in self.named:
            raise InputError(
                f"it defines no {self.kind} named {name}, so it is not the server code of a "
                "Quake game with monsters",
                self.at,
            )
        return self.optional(name)

    def optional(self, name: str) -> int:
        if name not in self.named:
            # What is only read gets a word that nothing writes.
            only_read = name.startswith("th_") or name in ("pain_finished", "touch")
            return self.size + (3 if only_read else 0)
        offset = self.named[name].offset
        if offset >= self.size:
            raise InputError(f"the {self.kind} {name} is out of range: {offset}", self.at)
        self.handed_out.append(offset)
        return offset


@final
class Globals:
    def __init__(self, named: dict[str, Definition], size: int, at: Position) -> None:
        table = _Table("global", named, size, at)
        self.me: i64 = table.needed("self")
        self.other: i64 = table.optional("other")
        self.time: i64 = table.needed("time")
        self.frametime: i64 = table.optional("frametime")
        self.mapname: i64 = table.optional("mapname")
        self.total_monsters: i64 = table.optional("total_monsters")
        self.v_forward: i64 = table.optional("v_forward")
        self.v_up: i64 = table.optional("v_up")
        self.v_right: i64 = table.optional("v_right")
        self.trace_allsolid: i64 = table.optional("trace_allsolid")
        self.trace_startsolid: i64 = table.optional("trace_startsolid")
        self.trace_fraction: i64 = table.optional("trace_fraction")
        self.trace_endpos: i64 = table.optional("trace_endpos")
        self.trace_plane_normal: i64 = table.optional("trace_plane_normal")
        self.trace_plane_dist: i64 = table.optional("trace_plane_dist")
        self.trace_ent: i64 = table.optional("trace_ent")
        self.trace_inopen: i64 = table.optional("trace_inopen")
        self.trace_inwater: i64 = table.optional("trace_inwater")
        self.all = table.handed_out


@final
class Fields:
    def __init__(self, named: dict[str, Definition], size: int, at: Position) -> None:
        table = _Table("field", named, size, at)
        self.classname: i64 = table.needed("classname")
        self.think: i64 = table.needed("think")
        self.nextthink: i64 = table.needed("nextthink")
        self.health: i64 = table.needed("health")
        self.takedamage: i64 = table.needed("takedamage")
        self.th_pain: i64 = table.needed("th_pain")
        self.activities = vec[i64]([table.optional(name) for name in _ACTIVITIES])
        self.th_die: i64 = table.optional("th_die")
        self.pain_finished: i64 = table.optional("pain_finished")
        self.touch: i64 = table.optional("touch")
        self.velocity: i64 = table.optional("velocity")
        self.frame: i64 = table.optional("frame")
        self.flags: i64 = table.optional("flags")
        self.solid: i64 = table.optional("solid")
        self.movetype: i64 = table.optional("movetype")
        self.model: i64 = table.optional("model")
        self.modelindex: i64 = table.optional("modelindex")
        self.origin: i64 = table.optional("origin")
        self.angles: i64 = table.optional("angles")
        self.mins: i64 = table.optional("mins")
        self.maxs: i64 = table.optional("maxs")
        self.size: i64 = table.optional("size")
        self.absmin: i64 = table.optional("absmin")
        self.absmax: i64 = table.optional("absmax")
        self.view_ofs: i64 = table.optional("view_ofs")
        self.ideal_yaw: i64 = table.optional("ideal_yaw")
        self.groundentity: i64 = table.optional("groundentity")
        self.chain: i64 = table.optional("chain")
        self.netname: i64 = table.optional("netname")
        self.max_health: i64 = table.optional("max_health")
