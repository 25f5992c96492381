"""UMAPINFO: the order of a mod's maps, its text screens and endings, and its boss actions."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from painchance.diagnostics import InputError, Position
from painchance.formats.iwad import Edition
from painchance.formats.text import Text, decode_text, is_wide
from painchance.formats.wad import Lump

# The names that the UMAPINFO specification gives to DeHackEd things 1 and up.
_CLASSES = """
DoomPlayer ZombieMan ShotgunGuy Archvile ArchvileFire Revenant RevenantTracer
RevenantTracerSmoke Fatso FatShot ChaingunGuy DoomImp Demon Spectre Cacodemon BaronOfHell
BaronBall HellKnight LostSoul SpiderMastermind Arachnotron Cyberdemon PainElemental
WolfensteinSS CommanderKeen BossBrain BossEye BossTarget SpawnShot SpawnFire ExplosiveBarrel
DoomImpBall CacodemonBall Rocket PlasmaBall BFGBall ArachnotronPlasma BulletPuff Blood
TeleportFog ItemFog TeleportDest BFGExtra GreenArmor BlueArmor HealthBonus ArmorBonus BlueCard
RedCard YellowCard YellowSkull RedSkull BlueSkull Stimpack Medikit Soulsphere
InvulnerabilitySphere Berserk BlurSphere RadSuit Allmap Infrared Megasphere Clip ClipBox
RocketAmmo RocketBox Cell CellPack Shell ShellBox Backpack BFG9000 Chaingun Chainsaw
RocketLauncher PlasmaRifle Shotgun SuperShotgun TechLamp TechLamp2 Column TallGreenColumn
ShortGreenColumn TallRedColumn ShortRedColumn SkullColumn HeartColumn EvilEye FloatingSkull
TorchTree BlueTorch GreenTorch RedTorch ShortBlueTorch ShortGreenTorch ShortRedTorch Stalagtite
TechPillar CandleStick Candelabra BloodyTwitch Meat2 Meat3 Meat4 Meat5 NonsolidMeat2
NonsolidMeat4 NonsolidMeat3 NonsolidMeat5 NonsolidTwitch DeadCacodemon DeadMarine DeadZombieMan
DeadDemon DeadLostSoul DeadDoomImp DeadShotgunGuy GibbedMarine GibbedMarineExtra HeadsOnAStick
Gibs HeadOnAStick HeadCandles DeadStick LiveStick BigTree BurningBarrel HangNoGuts HangBNoBrain
HangTLookingDown HangTSkull HangTLookingUp HangTNoBrain ColonGibs SmallBloodPool BrainStem
PointPusher PointPuller MBFHelperDog PlasmaBall1 PlasmaBall2 EvilSceptre UnholyBible
MusicChanger
"""
_THINGS = {name.lower(): number for number, name in enumerate(_CLASSES.split(), 1)}
_THINGS |= {f"deh_actor_{index}": index + 1 for index in range(145, 250)}

CLEARED = "-"  # the engine's mark for "no text screen"; any text that begins with it counts

_EXITS = (11, 51, 52, 124)  # the only specials that a boss may run without a tag
_ENDINGS = {"endcast": "cast", "endbunny": "picture", "endgame": "usual"}
_LAST_MAPS = {"MAP30": "cast"} | {f"E{episode}M8": "picture" for episode in range(1, 5)}
_TOKEN = re.compile(
    r"""(?P<gap>\s+|//[^\r\n]*|/\*.*?(?:\*/|\Z))
      | (?P<string>"(?:[^"\\]|\\.)*+"?)
      | (?P<number>[-+]?(?:0[xX][0-9a-fA-F]+|[0-9]+\.?[0-9]*(?:[eE][-+]?[0-9]+)?|\.[0-9]+))
      | (?P<word>[A-Za-z_][A-Za-z0-9_]*)
      | (?P<mark>.)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:[xX][0-9a-fA-F]{0,2}|[0-7]{1,3}|(.))", re.DOTALL)


class BossSpecial(NamedTuple):
    thing: int
    special: int
    tag: int

    @property
    def class_name(self) -> str:
        """In lower case, as the lump spells it."""
        return next(name for name, number in _THINGS.items() if number == self.thing)


@dataclass(slots=True)
class MapEntry:
    """What bears on play. None is "not given"; an empty list of boss actions is "clear"."""

    next: tuple[int, int] | None = None  # episode and map
    next_secret: tuple[int, int] | None = None
    ending: str | None = None  # cast, picture or usual; "" where it is switched off
    no_intermission: bool = False
    par_seconds: int = 0
    text: str | None = None
    secret_text: str | None = None
    boss_actions: list[BossSpecial] | None = None
    origins: dict[BossSpecial, Position] = field(default_factory=dict, compare=False)


def decode_umapinfo(lump: Lump) -> Text:
    """To the engine, a zero byte is a space."""
    data = lump.data
    return decode_text(data if is_wide(data) else data.replace(b"\0", b" "), lump.position.file)


def _shown(token: str) -> str:
    """Tokens are cut by bytes, so such a character would be shown as a part of itself."""
    return token[:40] if token[:1].isascii() else "a character outside ASCII"


class _Tokens:
    def __init__(self, lump: Lump) -> None:
        self.file = lump.position.file
        self.items: list[tuple[str, str, int]] = []
        line = 1
        for match in _TOKEN.finditer(decode_umapinfo(lump).by_bytes()):
            if match.lastgroup != "gap":
                self.items.append((match.lastgroup or "", match[0], line))
            line += match[0].count("\n")
        self.items.append(("end", "the end of the lump", line))
        self.at = 0

    def error(self, cause: str) -> InputError:
        """An error about the token that was taken last."""
        return InputError(cause, self.position)

    @property
    def position(self) -> Position:
        return Position(self.file, self.items[self.at - 1][2])

    def ended(self) -> bool:
        return self.items[self.at][0] == "end"

    def accept(self, text: str) -> bool:
        found = self.items[self.at][1].lower() == text
        self.at += found
        return found

    def expect(self, text: str) -> None:
        if not self.accept(text):
            self.at += 1
            raise self.error(f"expected '{text}', not {_shown(self.items[self.at - 1][1])}")

    def take(self, *kinds: str) -> str:
        kind, text, _ = self.items[self.at]
        self.at += 1
        if kind not in kinds:
            raise self.error(f"expected a {' or '.join(kinds)}, not {_shown(text)}")
        return text

    def string(self) -> str:
        text = self.take("string")
        if self.ended():  # which no entry can be, so the string ran on to the end
            raise self.error("this string is never closed, or its entry lacks its '}'")
        # Only a text's length matters, so each escape may become any one character.
        return _ESCAPE.sub(lambda m: (m[1] or "?").strip("\n"), text[1:-1])

    def integer(self) -> int:
        text = self.take("number")
        try:
            value = int(text, 8 if re.fullmatch(r"[-+]?0[0-7]+", text) else 0)
        except ValueError:
            raise self.error(f"expected a whole number, not {text[:40]}") from None
        if abs(value) >= 1 << 31:
            raise self.error(f"{text[:40]} is too large")
        return value

    def boolean(self) -> bool:
        text = self.take("word").lower()
        if text not in ("true", "false"):
            raise self.error(f"expected true or false, not {text[:40]}")
        return text == "true"

    def map_numbers(self, name: str, edition: Edition) -> tuple[int, int]:
        numbers = edition.map_numbers(name)
        if numbers is None:
            raise self.error(f"{name[:40]} is not a map name like {edition.map_name(1, 1)}")
        return numbers


def read_umapinfo(lumps: Iterable[Lump], edition: Edition) -> dict[str, MapEntry]:
    """The entries of all these lumps, given in load order, by upper-case map name."""
    spelled: dict[str, MapEntry] = {}
    for lump in lumps:
        tokens = _Tokens(lump)
        while not tokens.ended():
            tokens.expect("map")
            name = tokens.take("word")
            spelled[name] = _entry(tokens, name, edition)
    # The engine replaces an entry only when the letter case is the same, and uses the first.
    return {name.upper(): entry for name, entry in reversed(spelled.items())}


def _entry(tokens: _Tokens, name: str, edition: Edition) -> MapEntry:
    episode, number = tokens.map_numbers(name, edition)
    entry = MapEntry()
    tokens.expect("{")
    while not tokens.accept("}"):
        key = tokens.take("word").lower()
        tokens.expect("=")
        _property(tokens, key, entry, edition)
    if entry.ending:
        entry.next = None
    elif entry.next is None and entry.ending is None:
        is_last = edition.mission == "chex" and (episode, number) == (1, 5)
        entry.ending = "picture" if is_last else _LAST_MAPS.get(name.upper())
        entry.next = None if entry.ending else (episode, number + 1)
    return entry


def _property(tokens: _Tokens, key: str, entry: MapEntry, edition: Edition) -> None:
    if key == "next":
        entry.next = tokens.map_numbers(tokens.string(), edition)
    elif key == "nextsecret":
        entry.next_secret = tokens.map_numbers(tokens.string(), edition)
    elif key == "endpic":
        special = {"": None, "-": "", "!": "usual", "$CAST": "cast"}
        entry.ending = special.get(tokens.string().upper(), "picture")
    elif key in _ENDINGS:
        entry.ending = _ENDINGS[key] if tokens.boolean() else ""
    elif key == "nointermission":
        entry.no_intermission = tokens.boolean()
    elif key == "partime":
        entry.par_seconds = tokens.integer()
    elif key == "intertext":
        entry.text = _text(tokens)
    elif key == "intertextsecret":
        entry.secret_text = _text(tokens)
    elif key == "bossaction":
        _boss_action(tokens, entry)
    else:
        tokens.take("word", "string", "number")
        while tokens.accept(","):
            tokens.take("word", "string", "number")


def _text(tokens: _Tokens) -> str:
    if tokens.accept("clear"):
        return CLEARED
    lines = [tokens.string()]
    while tokens.accept(","):
        lines.append(tokens.string())
    text = "\n".join(lines)
    return CLEARED if text.startswith(CLEARED) else text


def _boss_action(tokens: _Tokens, entry: MapEntry) -> None:
    if tokens.accept("clear"):
        entry.boss_actions = []
        return
    name = tokens.take("word")
    if name.lower() not in _THINGS:
        raise tokens.error(f"unknown thing {name[:40]} in a boss action")
    tokens.expect(",")
    special = tokens.integer()
    tokens.expect(",")
    tag = tokens.integer()
    if tag or special in _EXITS:
        entry.boss_actions = entry.boss_actions or []
        entry.boss_actions.append(BossSpecial(_THINGS[name.lower()], special, tag))
        entry.origins[entry.boss_actions[-1]] = tokens.position
