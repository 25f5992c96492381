"""Doom's and Boom's numbered line specials. Those that only change a picture are absent."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.player import player
from painchance.engines.doom.sim.specials import (
    doors,
    floors,
    goals,
    lifts,
    lights,
    planes,
    sound_sequences,
)
from painchance.engines.doom.sim.specials.ceilings import MoveCeiling, StartCrusher, StopCrusher
from painchance.engines.doom.sim.specials.doors import MoveDoor, PushDoor
from painchance.engines.doom.sim.specials.effect import (
    DOWN,
    GUN,
    SWITCH,
    UP,
    WALK,
    Effect,
    Special,
    Trigger,
)
from painchance.engines.doom.sim.specials.floors import ChangeFloor, Donut, MoveFloor, StartElevator
from painchance.engines.doom.sim.specials.stairs import BuildStairs
from painchance.engines.doom.sim.specials.teleporters import LineTeleport, SilentTeleport, Teleport
from painchance.engines.doom.sim.world import NORMAL_EXIT, SECRET_EXIT, World

BLUE: Final = player.BLUE_CARD | player.BLUE_CARD << player.SKULL_SHIFT
YELLOW: Final = player.YELLOW_CARD | player.YELLOW_CARD << player.SKULL_SHIFT
RED: Final = player.RED_CARD | player.RED_CARD << player.SKULL_SHIFT

_FIRST_OF_BOOM: Final = 142
_ALSO_OF_BOOM: Final = 78


@final
class Exit(Effect):
    def __init__(self, which: i64) -> None:
        self.which = which

    def is_barred(self, world: World, trigger: Trigger) -> bool:
        leaver = trigger.thing.player
        if leaver is None or trigger.by_boss:
            return False
        return leaver.health <= 0 and not world.rules.dead_can_exit

    def run(self, world: World, trigger: Trigger) -> bool:
        if self.is_barred(world, trigger):
            return False
        world.exit = self.which
        return True


@final
class _Part(Effect):
    """Raises a ceiling and lowers its floor. The floor may move only if the ceiling cannot."""

    def __init__(self, floor_always: bool, floor_instead: bool) -> None:
        self.floor_always = floor_always
        self.floor_instead = floor_instead

    def run(self, world: World, trigger: Trigger) -> bool:
        raised = MoveCeiling(UP, goals.HIGHEST_CEILING).run(world, trigger)
        if (
            self.floor_always
            or (self.floor_instead and not raised)
            or not world.rules.boom_specials
        ):
            return LOWER_TO_LOWEST.run(world, trigger) or raised
        return raised


LOWER_TO_LOWEST: Final[Effect] = MoveFloor(DOWN, goals.LOWEST_FLOOR)
RAISE_BY_TEXTURE: Final[Effect] = MoveFloor(UP, goals.BY_ANY_LOWER_TEXTURE)
OPEN_DOOR: Final[Effect] = MoveDoor(doors.OPEN)
OPEN_DOOR_FAST: Final[Effect] = MoveDoor(doors.OPEN, doors.FAST)

# Each effect, and the numbers that have it. As mappers write them: W is walked over, S is a switch
# and G is shot; 1 works once and R again and again.
_EFFECTS: Final[list[tuple[Effect, str]]] = [
    (PushDoor(doors.OPEN_AND_CLOSE), "SR:1 SR:26 SR:27 SR:28"),
    (PushDoor(doors.OPEN), "S1:31 S1:32 S1:33 S1:34"),
    (PushDoor(doors.OPEN_AND_CLOSE, doors.FAST), "SR:117"),
    (PushDoor(doors.OPEN, doors.FAST), "S1:118"),
    (MoveDoor(doors.OPEN_AND_CLOSE), "W1:4 WR:90 S1:29 SR:63"),
    (OPEN_DOOR, "W1:2 WR:86 S1:103 SR:61 GR:46"),
    (MoveDoor(doors.CLOSE), "W1:3 WR:75 S1:50 SR:42"),
    (MoveDoor(doors.CLOSE_AND_OPEN, wait=30 * 35), "W1:16 WR:76 S1:175 SR:196"),
    (MoveDoor(doors.OPEN_AND_CLOSE, doors.FAST), "W1:108 WR:105 S1:111 SR:114"),
    (OPEN_DOOR_FAST, "W1:109 WR:106 S1:112 SR:115 S1:133 S1:135 S1:137 SR:99 SR:134 SR:136"),
    (MoveDoor(doors.CLOSE, doors.FAST), "W1:110 WR:107 S1:113 SR:116"),
    (LOWER_TO_LOWEST, "W1:38 WR:82 S1:23 SR:60"),
    (
        MoveFloor(DOWN, goals.LOWEST_FLOOR, model=floors.NEIGHBOUR_OR_OWN),
        "W1:37 WR:84 S1:159 SR:177",
    ),
    (MoveFloor(DOWN, goals.HIGHEST_FLOOR), "W1:19 WR:83 S1:102 SR:45"),
    (MoveFloor(DOWN, goals.ABOVE_HIGHEST_FLOOR, speed=4 * UNIT), "W1:36 WR:98 S1:71 SR:70"),
    (MoveFloor(DOWN, goals.NEXT_FLOOR), "W1:219 WR:220 S1:221 SR:222"),
    (MoveFloor(UP, goals.LOWEST_CEILING_OR_OWN), "W1:5 WR:91 S1:101 SR:64 G1:24"),
    (
        MoveFloor(UP, goals.LOWEST_CEILING_OR_OWN, -8, force=planes.CRUSHING),
        "W1:56 WR:94 S1:55 SR:65",
    ),
    (MoveFloor(UP, goals.NEXT_FLOOR), "W1:119 WR:128 S1:18 SR:69"),
    (MoveFloor(UP, goals.NEXT_FLOOR, speed=4 * UNIT), "W1:130 WR:129 S1:131 SR:132"),
    (MoveFloor(UP, goals.OWN_FLOOR, 24), "W1:58 WR:92 S1:161 SR:180"),
    (MoveFloor(UP, goals.OWN_FLOOR, 24, model=floors.TRIGGER_AT_ONCE), "W1:59 WR:93 S1:160 SR:179"),
    (MoveFloor(UP, goals.OWN_FLOOR, 512), "W1:142 WR:147 S1:140 SR:178"),
    (RAISE_BY_TEXTURE, "W1:30 WR:96 S1:158 SR:176"),
    (ChangeFloor(from_neighbour=False), "W1:153 WR:154 S1:189 SR:190"),
    (ChangeFloor(from_neighbour=True), "W1:239 WR:240 S1:241 SR:78"),
    (Donut(), "W1:146 WR:155 S1:9 SR:191"),
    (StartElevator(UP), "W1:227 WR:228 S1:229 SR:230"),
    (StartElevator(DOWN), "W1:231 WR:232 S1:233 SR:234"),
    (StartElevator(0), "W1:235 WR:236 S1:237 SR:238"),
    (BuildStairs(8, UNIT // 4, planes.GENTLE), "W1:8 WR:256 S1:7 SR:258"),
    (BuildStairs(16, 4 * UNIT, planes.CRUSHING), "W1:100 WR:257 S1:127 SR:259"),
    (lifts.LowerLift(4 * UNIT), "W1:10 WR:88 S1:21 SR:62"),
    (lifts.LowerLift(8 * UNIT), "W1:121 WR:120 S1:122 SR:123"),
    (lifts.PerpetualLift(UNIT, lifts.USUAL_WAIT, streams.LIFT), "W1:53 WR:87 S1:162 SR:181"),
    (lifts.StopLift(), "W1:54 WR:89 S1:163 SR:182"),
    (lifts.RaiseAndChange(0), "W1:22 WR:95 S1:20 SR:68 G1:47"),
    (lifts.RaiseAndChange(24), "W1:143 WR:148 S1:15 SR:66"),
    (lifts.RaiseAndChange(32), "W1:144 WR:149 S1:14 SR:67"),
    (lifts.ToggleLift(), "WR:212 SR:211"),
    (MoveCeiling(DOWN, goals.OWN_FLOOR), "W1:145 WR:152 S1:41 SR:43"),
    (MoveCeiling(DOWN, goals.OWN_FLOOR, 8, grinds=True), "W1:44 WR:72 S1:167 SR:187"),
    (MoveCeiling(DOWN, goals.LOWEST_CEILING), "W1:199 WR:201 S1:203 SR:205"),
    (MoveCeiling(DOWN, goals.HIGHEST_FLOOR), "W1:200 WR:202 S1:204 SR:206"),
    (_Part(floor_always=False, floor_instead=False), "W1:40"),
    (_Part(floor_always=True, floor_instead=False), "WR:151"),
    (_Part(floor_always=False, floor_instead=True), "S1:166 SR:186"),
    (StartCrusher(UNIT, grinds=True), "W1:25 WR:73 S1:49 SR:184"),
    (
        StartCrusher(UNIT, grinds=True, sequence=sound_sequences.QUIET_CRUSHER),
        "W1:141 WR:150 S1:165 SR:185",
    ),
    (StartCrusher(2 * UNIT, grinds=False), "W1:6 WR:77 S1:164 SR:183"),
    (StopCrusher(), "W1:57 WR:74 S1:168 SR:188"),
    (lights.SetLight(35), "W1:35 WR:79 S1:170 SR:139"),
    (lights.SetLight(255), "W1:13 WR:81 S1:171 SR:138"),
    (lights.SetLight(lights.BRIGHTEST_NEIGHBOUR), "W1:12 WR:80 S1:169 SR:192"),
    (lights.SetLight(lights.DIMMEST_NEIGHBOUR), "W1:104 WR:157 S1:173 SR:194"),
    (lights.StartStrobe(), "W1:17 WR:156 S1:172 SR:193"),
    (Teleport(), "W1:39 WR:97 S1:174 SR:195 W1:125 WR:126"),
    (SilentTeleport(), "W1:207 WR:208 S1:209 SR:210 W1:268 WR:269"),
    (LineTeleport(reverses=False), "W1:243 WR:244 W1:266 WR:267"),
    (LineTeleport(reverses=True), "W1:262 WR:263 W1:264 WR:265"),
    (Exit(NORMAL_EXIT), "WR:52 S1:11 G1:197"),
    (Exit(SECRET_EXIT), "WR:124 S1:51 G1:198"),
]

_ONLY_FOR_MONSTERS: Final = (125, 126, 264, 265, 266, 267, 268, 269)
_ALSO_FOR_MONSTERS: Final = (1, 32, 33, 34, 4, 10, 88, 46)  # and every teleporter
_KEYS: Final = {BLUE: (26, 32, 99, 133), YELLOW: (27, 34, 136, 137), RED: (28, 33, 134, 135)}
_NEEDS_TAG_AFTER_ALL: Final = (268, 269)


def is_teleporter(effect: Effect) -> bool:
    return isinstance(effect, (Teleport, SilentTeleport, LineTeleport))


def _special(number: int, letters: str, effect: Effect) -> Special:
    special = Special({"W": WALK, "S": SWITCH, "G": GUN}[letters[0]], letters[1] == "1", effect)
    special.only_for_monsters = number in _ONLY_FOR_MONSTERS
    special.for_monsters = number in _ALSO_FOR_MONSTERS or is_teleporter(effect)
    special.needs_boom = number >= _FIRST_OF_BOOM or number == _ALSO_OF_BOOM
    special.needs_tag = number in _NEEDS_TAG_AFTER_ALL or not isinstance(
        effect, (PushDoor, Teleport, SilentTeleport, Exit, lights.SetLight, lights.StartStrobe)
    )
    special.keys = [keys for keys, numbers in _KEYS.items() if number in numbers]
    return special


def _table() -> dict[int, Special]:
    table: dict[int, Special] = {}
    for effect, entries in _EFFECTS:
        for entry in entries.split():
            letters, number = entry.split(":")
            table[int(number)] = _special(int(number), letters, effect)
    return table


SPECIALS: Final = _table()
