// The actors that mods of any game build on.

class Unknown : Actor {
    Default { Radius 32; Height 56; +NOGRAVITY +NOBLOCKMAP +DONTSPLASH }
    States { Spawn: UNKN A -1; Stop; }
}

// Hexen's. A DECORATE actor that takes its name is renamed, so a mod can get this one by mistake.
class Dart : Actor {
    Default { Speed 6; Radius 8; Height 4; Damage 2;
        +NOBLOCKMAP +NOGRAVITY +DROPOFF +MISSILE +NOTELEPORT }
    States { Spawn: DART A -1; Stop; Death: DART A 1; Stop; }
}

class FastProjectile : Actor {
    Default { Projectile; MissileHeight 0; }
    native virtual void Effect();
    native override void Tick();
}

class RandomSpawner : Actor {
    const MAX_RANDOMSPAWNERS_RECURSION = 32;
    Default { +NOBLOCKMAP +NOSECTOR +NOGRAVITY +THRUACTORS }
    native override void BeginPlay();
    native virtual Name ChooseSpawn();
    native override void PostBeginPlay();
    virtual void PostSpawn(Actor spawned) {}
    native override void Tick();
    native static bool IsMonster(DropItem di);
}

class MorphProjectile : Actor {
    class<Actor> MonsterClass, MorphFlash, UnmorphFlash;
    class<PlayerPawn> PlayerClass;
    int Duration, MorphStyle;
    Default { Damage 1; Projectile; MorphProjectile.MorphFlash "TeleportFog";
        MorphProjectile.UnmorphFlash "TeleportFog"; -ACTIVATEIMPACT -ACTIVATEPCROSS }
    native override int DoSpecialDamage(Actor victim, int dmg, Name dmgType);
}

class MorphedMonster : Actor {
    Actor UnmorphedMe;
    EMorphFlags MorphStyle;
    EPremorphProperty FlagsSave;
    Default { Monster; +FLOORCLIP -COUNTKILL }
    native override bool UndoMonsterMorph(bool force);
}

class SwitchableDecoration : Actor {
    native override void Activate(Actor activator);
    native override void Deactivate(Actor activator);
}

class SwitchingDecoration : SwitchableDecoration { override void Deactivate(Actor activator) {} }

class MapSpot : Actor {
    Default { +NOBLOCKMAP +NOSECTOR +NOGRAVITY +DONTSPLASH +NOTONAUTOMAP RenderStyle "None";
        CameraHeight 0; }
}

class MapSpotGravity : MapSpot { Default { -NOBLOCKMAP -NOSECTOR -NOGRAVITY +NOTONAUTOMAP } }

class PatrolPoint : Actor {
    Default { Radius 8; Height 8; Mass 10; +NOGRAVITY +NOBLOCKMAP +DONTSPLASH +NOTONAUTOMAP
        RenderStyle "None"; }
}

class PatrolSpecial : Actor {
    Default { Radius 8; Height 8; Mass 10; +NOGRAVITY +NOBLOCKMAP +DONTSPLASH +NOTONAUTOMAP
        RenderStyle "None"; }
}

class SpecialSpot : Actor {
    native override void BeginPlay();
    native override void OnDestroy();
    native void A_SpawnSingleItem(class<Actor> cls, int fail_sp = 0, int fail_co = 0,
        int fail_dm = 0);
}

class BossSpot : SpecialSpot { Default { +INVISIBLE } }

class BlastEffect : Actor {
    Default { +NOBLOCKMAP +NOGRAVITY +NOCLIP +NOTELEPORT RenderStyle "Translucent"; Alpha 0.666; }
    States { Spawn: RADE ABCDEFGHI 4; Stop; }
}

class BloodySkull : PlayerChunk {
    Default { Radius 4; Height 4; Gravity 0.125; +NOBLOCKMAP +DROPOFF +CANNOTPUSH +SKYEXPLODE
        +NOBLOCKMONST +NOSKIN }
    States {
        Spawn: BSKL A 0; BSKL ABCDE 5 A_CheckFloor("Hit"); Goto Spawn+1;
        Hit: BSKL F 16 A_CheckPlayerDone; Wait;
    }
}

class TeleportDest : Actor { Default { +NOBLOCKMAP +NOSECTOR +DONTSPLASH +NOTONAUTOMAP } }

class TeleportDest2 : TeleportDest { Default { +NOGRAVITY } }

class TeleportDest3 : TeleportDest2 { Default { -NOGRAVITY } }

class TeleportFog : Actor {
    Default { +NOBLOCKMAP +NOTELEPORT +NOGRAVITY +ZDOOMTRANS RenderStyle "Add"; }
    States {
        Spawn: TFOG ABABCDEFGHIJ 6 Bright; Stop;
        Raven: TELE ABCDEFGHGFEDC 6 Bright; Stop;
        Strife: TFOG ABCDEFEDCB 6 Bright; Stop;
    }
    native override void PostBeginPlay();
}

class ItemFog : Actor {
    Default { +NOBLOCKMAP +NOGRAVITY }
    States { Spawn: IFOG ABABCDE 6 BRIGHT; Stop; }
}

class PickupFlash : Actor {
    Default { +NOGRAVITY }
    States { Spawn: ACLO DCDCBCBABA 3; Stop; }
}

class Blood : Actor {
    Default { Mass 5; +NOBLOCKMAP +NOTELEPORT +ALLOWPARTICLES }
    States {
        Spawn: BLUD CBA 8; Stop;
        Spray: SPRY ABCDEF 3; SPRY G 2; Stop;
    }
}

class BloodSplatter : Actor {
    Default { Radius 2; Height 4; +NOBLOCKMAP +MISSILE +DROPOFF +NOTELEPORT +CANNOTPUSH
        +ALLOWPARTICLES Mass 5; }
    States {
        Spawn: BLUD CBA 8; Stop;
        Death: BLUD A 6; Stop;
    }
}

class AxeBlood : Actor {
    Default { Radius 2; Height 4; +NOBLOCKMAP +NOGRAVITY +DROPOFF +NOTELEPORT +CANNOTPUSH
        +ALLOWPARTICLES Mass 5; }
    States {
        Spawn: FAXE FGHIJ 3;
        Death: FAXE K 3; Stop;
    }
}

class RealGibs : Actor {
    Default { +DROPOFF +CORPSE +NOTELEPORT +DONTGIB }
    States { Spawn: Goto GenericCrush; }
}

class Gibs : RealGibs { Default { ClearFlags; } }

class IceChunk : Actor {
    Default { Radius 3; Height 4; Mass 5; Gravity 0.125; +DROPOFF +CANNOTPUSH +FLOORCLIP +NOTELEPORT
        +NOBLOCKMAP +MOVEWITHSECTOR }
    States { Spawn: ICEC ABCD 10 A_IceSetTics; Stop; }
    native void A_IceSetTics();
}

class IceChunkHead : PlayerChunk {
    Default { Radius 3; Height 4; Mass 5; Gravity 0.125; DamageType "Ice"; +DROPOFF +CANNOTPUSH }
    States { Spawn: ICEC A 0; ICEC A 10 A_CheckPlayerDone; Wait; }
}

class RocketSmokeTrail : Actor {
    Default { RenderStyle "Translucent"; Alpha 0.4; VSpeed 1; +NOBLOCKMAP +NOCLIP +NOGRAVITY
        +DONTSPLASH +NOTELEPORT }
    States { Spawn: RSMK ABCDE 5; Stop; }
}

class GrenadeSmokeTrail : Actor {
    Default { RenderStyle "Translucent"; Alpha 0.4; +NOBLOCKMAP +NOCLIP +DONTSPLASH +NOTELEPORT
        Gravity 0.1; VSpeed 0.5; Scale 0.6; }
    States { Spawn: RSMK ABCDE 4; Stop; }
}

class MapMarker : Actor {
    Default { +NOBLOCKMAP +NOGRAVITY +DONTSPLASH +INVISIBLE Scale 0.5; }
    States { Spawn: AMRK A -1; Stop; }
    native override void Activate(Actor activator);
    native override void BeginPlay();
    native override void Deactivate(Actor activator);
}

class SectorAction : Actor {
    enum EActivation { SECSPAC_Enter = 1 << 0, SECSPAC_Exit = 1 << 1, SECSPAC_HitFloor = 1 << 2,
        SECSPAC_HitCeiling = 1 << 3, SECSPAC_Use = 1 << 4, SECSPAC_UseWall = 1 << 5,
        SECSPAC_EyesDive = 1 << 6, SECSPAC_EyesSurface = 1 << 7, SECSPAC_EyesBelowC = 1 << 8,
        SECSPAC_EyesAboveC = 1 << 9, SECSPAC_HitFakeFloor = 1 << 10, SECSPAC_DamageFloor = 1 << 11,
        SECSPAC_DamageCeiling = 1 << 12, SECSPAC_DeathFloor = 1 << 13,
        SECSPAC_DeathCeiling = 1 << 14, SECSPAC_Damage3D = 1 << 15, SECSPAC_Death3D = 1 << 16 }
    Default { +NOBLOCKMAP +NOSECTOR +NOGRAVITY +DONTSPLASH +NOTONAUTOMAP }
    native override void Activate(Actor source);
    native override void BeginPlay();
    native virtual bool CanTrigger(Actor triggerer);
    native override void Deactivate(Actor source);
    native override void OnDestroy();
    native virtual bool TriggerAction(Actor triggerer, int activationType);
}

class ParticleFountain : Actor {
    enum EColor { REDFOUNTAIN = 1, GREENFOUNTAIN = 2, BLUEFOUNTAIN = 3, YELLOWFOUNTAIN = 4,
        PURPLEFOUNTAIN = 5, BLACKFOUNTAIN = 6, WHITEFOUNTAIN = 7 }
    Default { Height 0; +NOBLOCKMAP +NOGRAVITY +INVISIBLE }
    native override void Activate(Actor activator);
    native override void Deactivate(Actor activator);
    native override void PostBeginPlay();
}

class DynamicLight : Actor {
    enum EArgs { LIGHT_RED = 0, LIGHT_GREEN = 1, LIGHT_BLUE = 2, LIGHT_INTENSITY = 3,
        LIGHT_SECONDARY_INTENSITY = 4, LIGHT_SCALE = 3 }
    enum LightFlag { LF_SUBTRACTIVE = 1, LF_ADDITIVE = 2, LF_DONTLIGHTSELF = 4, LF_ATTENUATE = 8,
        LF_NOSHADOWMAP = 16, LF_DONTLIGHTACTORS = 32, LF_SPOT = 64, LF_DONTLIGHTOTHERS = 128,
        LF_DONTLIGHTMAP = 256 }
    enum ELightType { PointLight, PulseLight, FlickerLight, RandomFlickerLight, SectorLight,
        DummyLight, ColorPulseLight, ColorFlickerLight, RandomColorFlickerLight }
    double SpotInnerAngle, SpotOuterAngle;
    private int lighttype, lightflags;
    property SpotInnerAngle: SpotInnerAngle; property SpotOuterAngle: SpotOuterAngle;
    flagdef subtractive: lightflags, 0; flagdef additive: lightflags, 1;
    flagdef dontlightself: lightflags, 2; flagdef attenuate: lightflags, 3;
    flagdef noshadowmap: lightflags, 4; flagdef dontlightactors: lightflags, 5;
    flagdef spot: lightflags, 6; flagdef dontlightothers: lightflags, 7;
    flagdef dontlightmap: lightflags, 8;
    Default { Height 0; Radius 0.1; FloatBobPhase 0; RenderRadius -1;
        DynamicLight.SpotInnerAngle 10; DynamicLight.SpotOuterAngle 25; +NOBLOCKMAP +NOGRAVITY
        +FIXMAPTHINGPOS +INVISIBLE +NOTONAUTOMAP +LIGHTMULTALPHA }
    native override void Activate(Actor activator);
    native override void BeginPlay();
    native override void Deactivate(Actor activator);
    native override void PostBeginPlay();
    override void Tick() {}
    native void SetOffset(Vector3 offset);
}

class PointLight : DynamicLight { Default { DynamicLight.Type "Point"; } }

class PointLightPulse : PointLight { Default { DynamicLight.Type "Pulse"; } }

class PointLightFlicker : PointLight { Default { DynamicLight.Type "Flicker"; } }

class PointLightFlickerRandom : PointLight { Default { DynamicLight.Type "RandomFlicker"; } }

class PointLightAdditive : PointLight { Default { +DYNAMICLIGHT.ADDITIVE } }

class PointLightSubtractive : PointLight { Default { +DYNAMICLIGHT.SUBTRACTIVE } }

class PointLightAttenuated : PointLight { Default { +DYNAMICLIGHT.ATTENUATE } }

class SpotLight : DynamicLight { Default { DynamicLight.Type "Point"; +DYNAMICLIGHT.SPOT } }

class SpotLightAttenuated : SpotLight { Default { +DYNAMICLIGHT.ATTENUATE } }
