"""Turns a table of codepointers into one EDF, and plays a row of it through the public API.

A row's subject is a thing or a weapon of its own, which calls the codepointer once. A thing stands
at (400, 400) facing north, and has just been hurt by a dummy due east. A weapon's dummy is ahead.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

X = Y = 400
FULL = 1000  # a subject's health
SEE, CRASH, FLASH, THERE = 30001, 30002, 30003, 30010  # two more frames follow THERE

COMMON = f"""
setdialect("ALFHEIM") enable(HERETIC) stdinclude("root.edf")
frame S_WAIT {{ tics -1 }}
frame S_SEE {{ dehackednum {SEE}; tics -1 }}
frame S_CRASH {{ dehackednum {CRASH}; tics -1 }}
frame S_FLASH {{ dehackednum {FLASH}; tics -1 }}
frame S_THERE {{ dehackednum {THERE}; tics -1 }}
frame S_THERE1 {{ dehackednum {THERE + 1}; tics -1 }}
frame S_THERE2 {{ dehackednum {THERE + 2}; tics -1 }}
frame S_FLY {{ tics 100 }}
frame S_DEAD {{ tics -1 }}
frame S_READY {{ tics 1; action WeaponReady; nextframe S_READY }}
string Hello {{ num 5; val "hello" }}
ambience {{ index 7; sound itemup; type periodic; period 10 }}
thingtype Dummy {{
  dehackednum 5000; spawnstate S_WAIT; seestate S_WAIT; deathstate S_DEAD; spawnhealth 9000
  radius 20.0; height 56.0; mass 100; cflags SOLID|SHOOTABLE|NOBLOOD|NODMGTHRUST|COUNTKILL
}}
thingtype Token {{ dehackednum 5001; spawnstate S_WAIT; flags NOBLOCKMAP|NOGRAVITY }}
thingtype Dart {{
  dehackednum 5002; spawnstate S_FLY; deathstate S_DEAD; speed 10.0; radius 4.0; height 8.0
  flags MISSILE|NOBLOCKMAP|NOGRAVITY
}}
thingtype Subject {{
  spawnstate S_WAIT; seestate S_SEE; deathstate S_DEAD; spawnhealth {FULL}; painchance 256
  radius 20.0; height 56.0; speed 8; damage 3; flags SOLID|SHOOTABLE
  seesound sgtsit; attacksound sgtatk; painsound dmpain; deathsound sgtdth
}}
"""


@dataclass(frozen=True)
class Row:
    """Calls are written "Name arg, arg", with any misc1 and misc2 after a bar."""

    call: str
    sees: Callable  # given a Scene, whether the codepointer has had its effect
    before: tuple[str, ...] = ()  # calls that come first, in the same tic
    far: int = 200  # to the dummy
    own: str = ""  # more EDF for the subject
    wound: int = 1
    via: str = ""  # the subject is the {} that this call spawns, and calls in the same tic
    stock: str = ""  # the call goes on this stock frame instead, and `play` must reach it
    map: str | None = None
    prepare: Callable = lambda scene: None
    play: Callable | None = None  # in place of running the tic of the call
    seeds: int = 1  # an effect that comes by chance must come with one of so many
    weapon: bool = False
    cheat: bool = False  # it is the subject's nukespecial, and the massacre calls it

    @property
    def name(self):
        return self.call.split()[0]


def _action(call):
    call, _, misc = call.partition(" | ")
    name, _, args = call.partition(" ")
    fields = [f"action {name}", *(f"misc{n} {it}" for n, it in enumerate(misc.split(), 1))]
    return "; ".join(fields + [f"args {{ {args} }}"] * bool(args))


def _frames(name, calls):
    """One tic's wait, and then the calls. The last frame lasts 100 tics."""
    lines = [f"frame {name}_0 {{ tics 1; nextframe {name}_1 }}"]
    for place, call in enumerate(calls, 1):
        ending = (
            "100; nextframe S_WAIT" if place == len(calls) else f"0; nextframe {name}_{place + 1}"
        )
        lines.append(f"frame {name}_{place} {{ tics {ending}; {call and _action(call)} }}")
    return "\n".join(lines)


def edf(rows, muted=False):
    """With `muted`, all is the same but that no row's own codepointer is called."""
    parts = [COMMON]
    for row in rows:
        name = f"Try{row.name}"
        calls = [*row.before, "" if muted or row.stock or row.cheat else row.call]
        parts.append(_frames(name, calls))
        if row.stock:
            parts.append(
                f"framedelta {{ name {row.stock}; action {'NULL' if muted else row.name} }}"
            )
        if row.weapon:
            parts.append(
                f"weaponinfo {name} : Pistol {{ upstate S_READY; readystate S_READY; "
                f"downstate S_THERE2; attackstate {name}_0; flashstate S_FLASH; {row.own} }}"
            )
        elif row.cheat:
            special = "" if muted else f"nukespecial {row.name}"
            parts.append(
                f"thingtype {name} : Subject {{ painchance 0; addflags COUNTKILL; {special} }}"
            )
        elif row.via:
            parts.append(f"thingtype {name}Shot : Dart {{ spawnstate {name}_0; {row.own} }}")
            parts.append(_frames(f"{name}Via", [row.via.format(f"{name}Shot")]))
            parts.append(f"thingtype {name} : Subject {{ painstate {name}Via_0 }}")
        else:
            parts.append(f"thingtype {name} : Subject {{ painstate {name}_0; {row.own} }}")
    return "\n".join(parts)


class Scene:
    """A row, played. `it` is the subject; the lists hold what happened from the call's tic on."""

    def __init__(self, game, row, seed, scripts_run):
        self.arena = arena = game.arena(seed=seed, map=row.map)
        self.scripts_run = scripts_run
        scripts_run.clear()
        if row.weapon:
            self.dummy = arena.spawn("Dummy", row.far, 0)
            arena.wield(f"Try{row.name}", ammo=50)
            self.it = arena.weapon
            row.prepare(self)
            arena.step(fire=True)
        else:
            self.dummy = arena.spawn("Dummy", X + row.far, Y, angle=180)
            self.it = arena.spawn(f"Try{row.name}", X, Y, angle=90, ambience=7)
            row.prepare(self)
            arena.hurt(self.it, row.wound, source=self.dummy)
        known = len(arena.events)
        if row.cheat:
            arena.massacre()
        elif row.play:
            row.play(self)
        else:
            arena.step(fire=row.weapon)
        self.events = arena.events[known:]
        born = {it.id for it in self.events if it.kind == "spawn"}
        self.things = [it for it in arena.things if it.id in born]
        if row.via:
            self.it = self.things[0]

    def details(self, kind):
        return [it.detail for it in self.events if it.kind == kind]

    @property
    def sounds(self):
        return self.details("sound")

    @property
    def made(self):
        return Counter(it.thing for it in self.events if it.kind == "spawn")

    @property
    def hits(self):
        return [it.detail for it in self.events if it.kind == "hurt" and it.id == self.dummy.id]

    def dealt(self, factor, faces, hits=1, bonus=0):
        rolls = {factor * roll + bonus for roll in range(1, faces + 1)}
        return len(self.hits) == hits and set(self.hits) <= rolls

    def all(self, name):
        return [it for it in self.things if it.name == name]

    def one(self, name):
        """Where there is not just one, the dummy stands in, and so fails what is asked of it."""
        found = self.all(name)
        return found[0] if len(found) == 1 else self.dummy

    def fan(self, name):
        """The headings of these things, in whole degrees to the left of east."""
        return sorted(round((it.angle + 180) % 360 - 180) for it in self.all(name))

    @property
    def faces(self):
        return self.it.angle == 0

    @property
    def walked(self):
        return (self.it.x, self.it.y) == (X + 8, Y)
