"""Flag bits, under the names and at the positions that DeHackEd patches use."""

from typing import Final

# `flags` of a thing: a patch's `Bits`.
SPECIAL: Final = 1 << 0
SOLID: Final = 1 << 1
SHOOTABLE: Final = 1 << 2
NOSECTOR: Final = 1 << 3
NOBLOCKMAP: Final = 1 << 4
AMBUSH: Final = 1 << 5
JUSTHIT: Final = 1 << 6
JUSTATTACKED: Final = 1 << 7
SPAWNCEILING: Final = 1 << 8
NOGRAVITY: Final = 1 << 9
DROPOFF: Final = 1 << 10
PICKUP: Final = 1 << 11
NOCLIP: Final = 1 << 12
SLIDE: Final = 1 << 13
FLOAT: Final = 1 << 14
TELEPORT: Final = 1 << 15
MISSILE: Final = 1 << 16
DROPPED: Final = 1 << 17
SHADOW: Final = 1 << 18
NOBLOOD: Final = 1 << 19
CORPSE: Final = 1 << 20
INFLOAT: Final = 1 << 21
COUNTKILL: Final = 1 << 22
COUNTITEM: Final = 1 << 23
SKULLFLY: Final = 1 << 24
NOTDMATCH: Final = 1 << 25
TRANSLATION1: Final = 1 << 26
TRANSLATION2: Final = 1 << 27
TOUCHY: Final = 1 << 28
BOUNCES: Final = 1 << 29
FRIEND: Final = 1 << 30
TRANSLUCENT: Final = 1 << 31

# `flags2` of a thing: a patch's `MBF21 Bits`.
LOGRAV: Final = 1 << 0
SHORTMRANGE: Final = 1 << 1
DMGIGNORED: Final = 1 << 2
NORADIUSDMG: Final = 1 << 3
FORCERADIUSDMG: Final = 1 << 4
HIGHERMPROB: Final = 1 << 5
RANGEHALF: Final = 1 << 6
NOTHRESHOLD: Final = 1 << 7
LONGMELEE: Final = 1 << 8
BOSS: Final = 1 << 9
MAP07BOSS1: Final = 1 << 10
MAP07BOSS2: Final = 1 << 11
E1M8BOSS: Final = 1 << 12
E2M8BOSS: Final = 1 << 13
E3M8BOSS: Final = 1 << 14
E4M6BOSS: Final = 1 << 15
E4M8BOSS: Final = 1 << 16
RIP: Final = 1 << 17
FULLVOLSOUNDS: Final = 1 << 18

# `flags` of a weapon.
NOTHRUST: Final = 1 << 0
SILENT: Final = 1 << 1
NOAUTOFIRE: Final = 1 << 2
FLEEMELEE: Final = 1 << 3
AUTOSWITCHFROM: Final = 1 << 4
NOAUTOSWITCHTO: Final = 1 << 5
