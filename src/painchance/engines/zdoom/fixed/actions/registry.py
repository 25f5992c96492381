"""Every ZDoom function, by name. Declaring a class in one of the modules below is enough."""

from __future__ import annotations

from importlib import import_module
from typing import Final

from painchance.engines.zdoom.fixed.actions.spec import Declared

_FAMILIES: Final = (
    "arithmetic attacks blasts brain doom handling hunting inventory jumps moving spawning "
    "status weapons"
)

# These change only sound, light, picture or text, or what lies outside a fight.
COSMETIC: Final = (
    "A_ActiveSound A_BFGSound A_BossDeath A_BrainAwake A_BrainPain A_CheckPlayerDone "
    "A_CheckTerrain A_DeQueueCorpse A_FLoopActiveSound A_HideThing A_Light A_Light0 A_Light1 "
    "A_Light2 A_LightInverse A_LoadShotgun2 A_Log A_LogFloat A_LogInt A_LoopActiveSound "
    "A_OpenShotgun2 A_Pain A_PlayerScream A_PlaySound A_PlaySoundEx A_PlayWeaponSound A_Print "
    "A_PrintBold A_QueueCorpse A_RailWait A_Scream A_SetBlend A_SetCrosshair A_SetFloatBobPhase "
    "A_SetFloorClip A_SetRenderStyle A_SetRoll A_SetSpriteAngle A_SetSpriteRotation "
    "A_SetTranslation A_SoundPitch A_SoundVolume A_SpawnParticle A_SpawnParticleEx A_SprayDecal "
    "A_SpriteOffset A_StartSound A_StopAllSounds A_StopSound A_StopSoundEx A_StopSounds A_TossGib "
    "A_UnHideThing A_UnSetFloorClip A_VileStart A_WeaponOffset A_XScream A_ZoomFactor "
    "A_AttachLight A_AttachLightDef A_RemoveLight A_BarrelDestroy A_PlayerSkinCheck "
    "A_OverlayOffset A_OverlayFlags A_OverlayAlpha A_OverlayRenderStyle Thing_ChangeTID"
)


def _collect() -> dict[str, type[Declared]]:
    for family in _FAMILIES.split():
        import_module(f"painchance.engines.zdoom.fixed.actions.{family}")
    declared = Declared.__subclasses__()
    return {name.lower(): each for each in declared for name in each.spec.names.split()}


_FUNCTIONS: Final = _collect()
_COSMETIC: Final = frozenset(COSMETIC.lower().split())


def functions() -> list[type[Declared]]:
    return list(dict.fromkeys(_FUNCTIONS.values()))


def find(name: str) -> type[Declared] | None:
    return _FUNCTIONS.get(name.lower())


def name_of(job: str) -> str:
    """The first function that has this role or trait."""
    specs = [it.spec for it in functions()]
    return next(it.names.split()[0] for it in specs if job == it.role or job in it.traits)


def is_cosmetic(name: str) -> bool:
    return name.lower() in _COSMETIC
