"""What the library's functions are for, by their keys. It holds for either library.

`effects.py` has what they deal. Any function that takes a label may jump to it.
"""

from __future__ import annotations

from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.functions import Function
from painchance.model.effects import ActionRole


def keys(names: str) -> frozenset[str]:
    return frozenset(names.lower().split())


_ROLES: dict[ActionRole, str] = {
    "look": "A_Look A_Look2 A_TurretLook",
    "chase": "A_Chase A_DoChase A_ExtChase A_FastChase A_VileChase A_Hoof A_Metal A_BabyMetal",
    "die": "A_Die",
    "steer": "A_SeekerMissile A_Tracer A_Tracer2",
    "ready": "A_WeaponReady DoReadyWeaponToFire",
    "refire": "A_ReFire A_CloseShotgun2",
    "raise": "A_Raise",
    "lower": "A_Lower BringUpWeapon",
    "set tics": "A_SetTics",
    "add flags": "A_ChangeFlag",
    "give": "A_GiveInventory A_SetInventory GiveInventory GiveInventoryType SetInventory GiveAmmo",
    "take": "A_TakeInventory TakeInventory",
}
ROLES = {key: role for role, names in _ROLES.items() for key in keys(names)}
TESTS_ITEM = keys("A_JumpIfInventory CheckInventory CountInv FindInventory")
MOVES = keys("A_LookEx A_Wander A_ChangeVelocity A_Warp ThrustThing Thrust VelFromAngle")
FACES = keys("A_FaceTarget A_Face")
# With no label, these start the Flash states.
FLASHES = keys(
    "A_GunFlash A_FirePistol A_FireCGun A_FireShotgun A_FireShotgun2 A_FirePlasma A_FireRailgun "
    "A_FireRailgunLeft A_FireRailgunRight"
)
LAYERS = keys("A_Overlay SetPsprite SetSafeFlash")
SETS_STATE = keys("SetState SetStateLabel")
REMOVES = keys("Destroy Thing_Remove A_Remove ExplodeMissile Die DepleteOrDestroy A_SelectWeapon")
REVIVES = keys("A_RaiseSelf A_Respawn Revive RaiseActor A_SetHealth A_ResetHealth")
# A jump that will be taken again, if nothing has happened since.
RETESTS = keys(
    "A_JumpIfHealthLower A_JumpIfCloser A_JumpIfTracerCloser A_JumpIfMasterCloser "
    "A_JumpIfInventory A_JumpIfInTargetInventory"
)
JUMPS_RARELY = keys("A_JumpIfNoAmmo A_MonsterRefire")
# Line specials and functions that can do anything to a fight.
SCRIPTS = keys(
    "ACS_Execute ACS_ExecuteAlways ACS_ExecuteWithResult ACS_LockedExecute ACS_LockedExecuteDoor "
    "ACS_NamedExecute ACS_NamedExecuteAlways ACS_NamedExecuteWithResult ACS_NamedLockedExecute "
    "ACS_NamedLockedExecuteDoor ACS_ScriptCall FS_Execute"
)
# They cannot end a loop of states. Nor can those that are cosmetic, or only read.
_IDLE = keys(
    "A_SpawnItem A_SpawnItemEx A_CustomMissile A_SpawnProjectile A_WeaponReady A_ReFire A_Look "
    "A_FaceTarget A_NoBlocking A_Fall A_Jump ResolveState A_Pain A_Scream A_XScream A_PlaySound "
    "A_PlaySoundEx A_StartSound A_StopSound A_ActiveSound A_Light A_Light0 A_Light1 A_Light2 "
    "A_Log A_LogInt A_LogFloat A_Print A_PrintBold A_SetBlend A_SetRenderStyle A_SetRoll "
    "A_SetTranslation A_SpawnParticle A_SpawnParticleEx A_WeaponOffset A_ZoomFactor "
    "A_OverlayOffset A_OverlayFlags A_SetCrosshair A_SetScale A_SetTranslucent A_SetAngle "
    "A_SetPitch A_Stop"
)
# The library's own code is followed only in the classes of particular monsters and weapons.
_BASES = keys("Actor Inventory StateProvider CustomInventory Weapon PlayerPawn")


def is_followed(function: Function) -> bool:
    if function.body is None:
        return False
    owner = function.owner
    is_particular = owner.info is not None and owner.key not in _BASES
    return not function.namespace.is_library or function.is_anonymous or is_particular


def is_idle(function: Function) -> bool:
    only_reads = function.modifiers & (mod.CONST | mod.CLEARSCOPE)
    is_data = not function.owner.modifiers & mod.PLAY
    return bool(only_reads or is_data or function.is_cosmetic) or function.name.lower() in _IDLE


def takes_label(function: Function) -> bool:
    return any(it.type is types.LABEL for it in function.parameters)
