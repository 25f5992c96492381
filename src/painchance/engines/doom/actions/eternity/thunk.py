"""Running a monster's codepointer from a weapon."""

from __future__ import annotations

from typing import ClassVar, Final

from painchance.diagnostics import Fault
from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.doom.guns import take_aim
from painchance.engines.doom.actions.eternity.optional_frame import OptionalFrame
from painchance.engines.doom.actions.spec import DECLARED, Spec, WeaponPointer, arguments_on
from painchance.engines.doom.sim.action import Action
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.player import ammo, weapons
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import KEEPS_FACING
from painchance.engines.doom.sim.world import MAX_DEPTH, World

# The only ones that the engine of 2008 would run.
THUNKABLE: Final = (
    "AccelGlitter AproxDistance BeastAttack BeastPuff BetaSkullAttack BlueSpark BrainAwake "
    "BrainDie BrainExplode BrainPain BrainScream BrainSpit BruisAttack BspiAttack BulletAttack "
    "CPosAttack CPosRefire ClinkAttack CopyCounter CounterOp CyberAttack Detonate Die DripBlood "
    "Explode Face FaceTarget Fall FatAttack1 FatAttack2 FatAttack3 FatRaise HeadAttack "
    "HticExplode ImpMeleeAtk ImpMissileAtk KillChildren KnightAttack LichAttack LichFire "
    "LichIceImpact LichWhirlwind MakePod MinotaurAtk1 MinotaurAtk2 MissileAttack MissileSpread "
    "MummyAttack MummyAttack2 MummySoul Mushroom Nailbomb Pain PainAttack PainDie PlaySound "
    "PlayerScream PodPain PosAttack RemovePod SPosAttack SargAttack Scratch Scream SetCounter "
    "SetFlags SetTics ShowMessage SkelFist SkelMissile SkelWhoosh SkullAttack Sor2DthInit Spawn "
    "SpawnAbove SpawnGlitter SpidRefire Srcr2Attack SteamSpawn Stop ThingSummon TroopAttack "
    "Turn UnSetFlags VileAttack VileStart VolcanoBlast WizardAtk1 WizardAtk2 WizardAtk3 XScream "
).split()


class PlayerThunk(WeaponPointer):
    spec: ClassVar = Spec(
        "A_PlayerThunk",
        "Runs another codepointer on the player, with the arguments of any frame.",
        in_order(
            Argument("codepointer", "text"),
            Argument("face", "keyword", words="noface face"),
            Argument("frame", "frame"),
            Argument("target", "keyword", words="attacker aimtarget"),
            Argument("ammo", "keyword", words="nouseammo useammo"),
        ),
        attacks=True,
        role="thunk",
        jumps="never",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.pointer = arguments.text("codepointer").lower().removeprefix("a_")
        self.attacks = self.pointer in DECLARED and not DECLARED[self.pointer].spec.cosmetic
        self.was_thunkable = self.pointer in [name.lower() for name in THUNKABLE]
        self.faces = arguments.switch("face")
        self.frame = OptionalFrame(arguments, "frame")
        self.aims = arguments.switch("target")
        self.uses_ammo = arguments.switch("ammo")
        self.bound: dict[Frame, Action] = {}

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        frame = self.frame.destination.for_weapon(player)
        if self.pointer not in DECLARED:
            cause = f"PlayerThunk names no codepointer that we know ({self.pointer!r})"
            world.warn(weapons.describe(player, layer, "unknown-pointer", cause))
            return
        if world.rules.old_pointers:
            if self.frame.is_omitted:
                frame = world.content.null_frame
            if not self.was_thunkable or (frame is None and not self.frame.is_refused):
                return
        body = player.body
        usual_target = body.target
        if self.aims:
            take_aim(world, player)
            if world.aimed_at is None:
                return
            body.target = world.aimed_at
        if self.uses_ammo:
            ammo.spend(world, player, player.weapon.ammo_per_shot)
        usual_frame = body.frame
        body.frame = frame or usual_frame
        if not self.faces:
            body.marks |= KEEPS_FACING
        self._run_pointer(world, player, layer)
        body.marks &= ~KEEPS_FACING
        if frame is not None:
            body.frame = usual_frame
        if self.aims:
            body.target = usual_target

    def _run_pointer(self, world: World, player: Player, layer: Layer) -> None:
        frame = player.body.frame
        if frame not in self.bound:
            pointer = DECLARED[self.pointer]
            self.bound[frame] = pointer(arguments_on(frame, pointer.spec, world.content))
        if world.depth >= MAX_DEPTH:
            cause = "PlayerThunk calls itself without end, so the engine would crash"
            raise Fault(weapons.describe(player, layer, "endless-recursion", cause))
        world.depth += 1
        self.bound[frame].run_on_weapon(world, player, layer)
        world.depth -= 1
