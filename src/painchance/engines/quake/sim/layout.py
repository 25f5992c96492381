"""Where a mod keeps the globals and fields that the engine and the measurements use."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.diagnostics import InputError, Position
from painchance.engines.quake.progs import Definition, Type

# Room after the globals and after each entity. It stands in for what a mod does not define, and
# lets `return` copy three words from anywhere.
SPARE_WORDS: Final = 6

# Bits of an entity's `flags`.
FLYING: Final = 1
SWIMMING: Final = 2
CLIENT: Final = 8
MONSTER: Final = 32
NO_TARGET: Final = 128
ITEM: Final = 256
ON_GROUND: Final = 512
PARTIAL_GROUND: Final = 1024
WATER_JUMP: Final = 2048
HELD_UP: Final = ON_GROUND | FLYING | SWIMMING  # with any of these, a monster does not fall

# Values of `movetype`.
MOVE_NONE: Final = 0.0
MOVE_WALK: Final = 3.0
MOVE_STEP: Final = 4.0
MOVE_FLY: Final = 5.0
MOVE_TOSS: Final = 6.0
MOVE_PUSH: Final = 7.0
MOVE_NOCLIP: Final = 8.0
MOVE_MISSILE: Final = 9.0
MOVE_BOUNCE: Final = 10.0
MOVE_GIB: Final = 11.0  # the re-release's

# Values of `solid`.
SOLID_NOT: Final = 0.0
SOLID_TRIGGER: Final = 1.0
SOLID_BBOX: Final = 2.0
SOLID_SLIDEBOX: Final = 3.0
SOLID_BSP: Final = 4.0

DAMAGE_AIM: Final = 2.0  # a value of `takedamage`
EMPTY: Final = -1.0  # what `pointcontents` gives
SOLID: Final = -2.0

_MOST_AMMUNITION: Final = 32
_ONLY_READ: Final = ("pain_finished", "attack_finished", "gravity", "pitch_speed", "force_retouch")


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
            only_read = name.startswith("th_") or name in _ONLY_READ or name == "touch"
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
        self.force_retouch: i64 = table.optional("force_retouch")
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
        self.th_run: i64 = table.optional("th_run")
        self.th_stand: i64 = table.optional("th_stand")
        self.th_walk: i64 = table.optional("th_walk")
        self.th_melee: i64 = table.optional("th_melee")
        self.th_missile: i64 = table.optional("th_missile")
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
        self.attack_finished: i64 = table.optional("attack_finished")
        self.ltime: i64 = table.optional("ltime")
        self.oldorigin: i64 = table.optional("oldorigin")
        self.avelocity: i64 = table.optional("avelocity")
        self.punchangle: i64 = table.optional("punchangle")
        self.v_angle: i64 = table.optional("v_angle")
        self.fixangle: i64 = table.optional("fixangle")
        self.button0: i64 = table.optional("button0")
        self.impulse: i64 = table.optional("impulse")
        self.weaponmodel: i64 = table.optional("weaponmodel")
        self.currentammo: i64 = table.optional("currentammo")
        self.weapon: i64 = table.optional("weapon")
        self.items: i64 = table.optional("items")
        self.armortype: i64 = table.optional("armortype")
        self.armorvalue: i64 = table.optional("armorvalue")
        self.enemy: i64 = table.optional("enemy")
        self.goalentity: i64 = table.optional("goalentity")
        self.owner: i64 = table.optional("owner")
        self.blocked: i64 = table.optional("blocked")
        self.gravity: i64 = table.optional("gravity")
        self.yaw_speed: i64 = table.optional("yaw_speed")
        self.idealpitch: i64 = table.optional("idealpitch")
        self.pitch_speed: i64 = table.optional("pitch_speed")
        self.watertype: i64 = table.optional("watertype")
        self.waterlevel: i64 = table.optional("waterlevel")
        self.team: i64 = table.optional("team")
        self.colormap: i64 = table.optional("colormap")
        # A mod may have more kinds than the four.
        kinds = [it for it in named if it.startswith("ammo_") and named[it].type == Type.FLOAT]
        self.ammunition = vec[i64]([table.optional(name) for name in kinds[:_MOST_AMMUNITION]])
