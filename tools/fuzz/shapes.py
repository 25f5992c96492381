"""Made-up mods of any size, each of which grows in one way. A name begins with its language."""

from __future__ import annotations

from typing import NamedTuple


class Shape(NamedTuple):
    """`part` is repeated, with <n> and <n+1> counting from 2000."""

    part: str
    head: str = ""
    tail: str = ""
    size: int = 500  # enough parts to be timed

    def text(self, size: int) -> str:
        parts = (
            self.part.replace("<n>", str(n)).replace("<n+1>", str(n + 1))
            for n in range(2000, 2000 + size)
        )
        return self.head + "".join(parts) + self.tail.replace("<n>", str(2000 + size))


_CHAIN = "Thing 12\nFirst moving frame = 2000\n\n"
_EDF = 'setdialect("ALFHEIM")\n'
_EDF_STATES = 'thingdelta { name DoomImp states @"\nSee:\n'
_STATES = "actor A : DoomImp { States {\nSee:\n"
_ZSCRIPT = 'version "4.10"\nclass A : DoomImp {}\n'

SHAPES = {
    "DeHackEd things": Shape("Thing <n> (Hag)\nBits = SHOOTABLE\nInitial frame = 442\n\n"),
    "DeHackEd frames": Shape("Frame <n>\nDuration = 1\nNext frame = <n+1>\n\n", _CHAIN),
    "DeHackEd zero-tic frames": Shape("Frame <n>\nDuration = 0\nNext frame = <n+1>\n\n", _CHAIN),
    "DeHackEd shared frames": Shape(
        "Thing <n>\nInitial frame = <n>\n\nFrame <n>\nDuration = 1\nNext frame = <n+1>\n\n",
        size=200,
    ),
    "DeHackEd spawners": Shape(
        "Thing <n>\nInitial frame = <n>\n\nFrame <n>\nDuration = 0\nUnknown 1 = <n+1>\n\n"
        "[CODEPTR]\nFRAME <n> = Spawn\n\n",
        size=200,
    ),
    "DeHackEd one frame": Shape("Frame 442\nDuration = <n>\n\n[CODEPTR]\nFRAME 442 = Look\n\n"),
    "DeHackEd pointers": Shape("Pointer 1 (Frame <n>)\nCodep Frame = 442\n\n"),
    "DeHackEd unknown pointers": Shape("FRAME <n> = Nope<n>\n", "[CODEPTR]\n"),
    "DeHackEd stray lines": Shape("what is <n>\n\n", "[CODEPTR]\nFRAME 442 = Look\n\n"),
    "DeHackEd texts": Shape("Text 4 4\nTROO<n>\n\n"),
    "DeHackEd sprites": Shape("<n> = <n>\n", "[SPRITES]\n"),
    "DeHackEd one string": Shape("and <n> \\\n", "[STRINGS]\nGOTCLIP = a \\\n", "b\n", 5000),
    "EDF things": Shape("thingtype T<n> : DoomImp { spawnhealth <n> }\n", _EDF),
    "EDF heirs": Shape("thingtype T<n> : T<n+1> {}\n", _EDF, "thingtype T<n> : DoomImp {}", 200),
    "EDF deltas": Shape("thingdelta { name DoomImp damagefactor Fire, 0.<n> }\n"),
    "EDF drops": Shape("dropitem AmmoClip, 9\n", "thingdelta { name DoomImp ", "}"),
    "EDF frames": Shape("frame F<n> { nextframe F<n+1> }\n", tail="frame F<n> {}"),
    "EDF labels": Shape("L<n>:\nTROO A 1 A_Jump(9, L<n+1>)\n", _EDF_STATES, 'L<n>:\nstop\n"@ }'),
    "EDF named values": Shape("string S<n> { num <n> val a } frame F<n> { misc1 string:S<n> }\n"),
    "EDF damage types": Shape("damagetype D<n> { num <n> } thingtype T<n> { mod <n> }\n"),
    "EDF sounds": Shape("sound S<n> {} thingtype T<n> { seesound S<n> painsound X<n> }\n"),
    "EDF lists": Shape("spritenames += { <n> }\n", size=2000),
    "EDF items": Shape("artifact A<n> { artifacttype ammo } ammoeffect E<n> { ammo A<n> }\n"),
    "EDF pickups": Shape("pickupeffect P<n> { sprite <n> }\n"),
    "EDF weapons": Shape("weaponinfo W<n> : Pistol {}\n", _EDF, size=200),
    "DECORATE classes": Shape("actor A<n> : DoomImp { Health <n> }\n", size=200),
    "DECORATE replacements": Shape("actor A<n> {}\nactor B<n> replaces A<n> {}\n"),
    "DECORATE labels": Shape('L<n>: TROO A 1 A_Jump(9, "L<n+1>")\n', _STATES, "L<n>: Stop } }"),
    "DECORATE zero-tic loops": Shape("L<n>: TROO A 0\nLoop\n", _STATES, "} }", 200),
    "DECORATE spawners": Shape(
        'actor A<n> { States { Spawn: TNT1 A 1 A_SpawnItemEx("A<n+1>")\nStop } }\n', size=200
    ),
    "DECORATE properties": Shape("PainChance D<n>, 9\n", "actor A : DoomImp {\n", "}"),
    "DECORATE constants": Shape("const int C<n> = <n>;\nactor A<n> { Damage (C<n>) }\n"),
    "ZScript extensions": Shape(
        "extend class A { const C<n> = 1; Default { Mass 1; } }\n", _ZSCRIPT
    ),
    "ZScript methods": Shape("void F<n>() { A_Look(); }\n", _ZSCRIPT + "class B : A {\n", "}"),
}
