// Powerups and their givers.

class PowerupGiver : Inventory {
    class<Actor> PowerupType;
    Color BlendColor;
    double Strength;
    int EffectTics;
    Name Mode;
    property prefix: Powerup; property Mode: Mode; property Strength: Strength;
    Default { Inventory.DefMaxAmount; +INVENTORY.INVBAR +INVENTORY.FANCYPICKUPSOUND
        Inventory.PickupSound "misc/p_pkup"; }
    native override bool Use(bool pickup);
}

class Powerup : Inventory {
    const SPECIALCOLORMAP_MASK = 0x00b60000;
    Color BlendColor;
    double Strength;
    int EffectTics, MaxEffectTics, Colormap;
    Name Mode;
    property Mode: Mode; property Strength: Strength;
    native override Inventory CreateCopy(Actor other);
    override Inventory CreateTossable(int amount) { return null; }
    native override void DoEffect();
    native virtual void EndEffect();
    native override Color GetBlend();
    native override bool GetNoTeleportFreeze();
    version("2.5") native virtual clearscope TextureID GetPowerupIcon() const;
    native override bool HandlePickup(Inventory item);
    native virtual void InitEffect();
    native virtual clearscope bool isBlinking() const;
    native override void OnDestroy();
    native override void OwnerDied();
    native override void Tick();
}

class PowerInvulnerable : Powerup {
    Default { Powerup.Duration -30; inventory.icon "SPSHLD0"; }
    native override void AlterWeaponSprite(VisStyle vis, in out int changed);
    native override void DoEffect();
    native override void EndEffect();
    native override void InitEffect();
}

class PowerStrength : Powerup {
    Default { Powerup.Duration 1; Powerup.Color "ff 00 00", 0.5; +INVENTORY.HUBPOWER }
    native override Color GetBlend();
    native override bool HandlePickup(Inventory item);
    native override void Tick();
}

class PowerInvisibility : Powerup {
    Default { +SHADOW Powerup.Duration -60; Powerup.Strength 80; Powerup.Mode "Fuzzy"; }
    native override void AlterWeaponSprite(VisStyle vis, in out int changed);
    native override void DoEffect();
    native override void EndEffect();
    native override bool HandlePickup(Inventory item);
    native override void InitEffect();
}

class PowerGhost : PowerInvisibility {
    Default { +GHOST Powerup.Duration -60; Powerup.Strength 60; Powerup.Mode "None"; }
}

class PowerShadow : PowerInvisibility {
    Default { +INVENTORY.HUBPOWER Powerup.Duration -55; Powerup.Strength 75;
        Powerup.Mode "Cumulative"; }
}

class PowerIronFeet : Powerup {
    Default { Powerup.Duration -60; Powerup.Color "00 ff 00", 0.125; Powerup.Mode "Normal"; }
    native override void AbsorbDamage(int damage, Name damageType, out int newdamage,
        Actor inflictor, Actor source, int flags);
    native override void DoEffect();
}

class PowerMask : PowerIronFeet {
    Default { Powerup.Duration -80; Powerup.Color "00 00 00", 0; +INVENTORY.HUBPOWER
        Inventory.Icon "I_MASK"; }
    native override void AbsorbDamage(int damage, Name damageType, out int newdamage,
        Actor inflictor, Actor source, int flags);
    native override void DoEffect();
}

class PowerLightAmp : Powerup {
    Default { Powerup.Duration -120; }
    native override void DoEffect();
    native override void EndEffect();
}

class PowerTorch : PowerLightAmp {
    int NewTorch, NewTorchDelta;
    native override void DoEffect();
}

class PowerFlight : Powerup {
    clearscope bool HitCenterFrame;
    Default { Powerup.Duration -60; +INVENTORY.HUBPOWER }
    native override void EndEffect();
    native override TextureID GetPowerupIcon();
    native override void InitEffect();
    native override void Tick();
}

class PowerWeaponLevel2 : Powerup {
    Default { Powerup.Duration -40; Inventory.Icon "SPINBK0"; +INVENTORY.NOTELEPORTFREEZE }
    native override void EndEffect();
    native override void InitEffect();
}

class PowerSpeed : Powerup {
    int NoTrail;
    property NoTrail: NoTrail;
    flagdef NoTrail: NoTrail, 0;
    Default { Powerup.Duration -45; Speed 1.5; Inventory.Icon "SPBOOT0";
        +INVENTORY.NOTELEPORTFREEZE }
    native override void DoEffect();
    native override double GetSpeedFactor();
}

class PlayerSpeedTrail : Actor {
    Default { +NOBLOCKMAP +NOGRAVITY Alpha 0.6; RenderStyle "Translucent"; }
    native override void Tick();
}

class PowerMinotaur : Powerup { Default { Powerup.Duration -25; Inventory.Icon "SPMINO0"; } }

class PowerTargeter : Powerup {
    const POS_X = 160 - 3; const POS_Y = 100 - 3;
    Default { Powerup.Duration -160; +INVENTORY.HUBPOWER }
    States { Targeter: TRGT A -1; Stop; TRGT B -1; Stop; TRGT C -1; Stop; }
    native override void AttachToOwner(Actor other);
    native override void DoEffect();
    native override void EndEffect();
    native override bool HandlePickup(Inventory item);
    native override void InitEffect();
    native override void Travelled();
}

class PowerFrightener : Powerup {
    Default { Powerup.Duration -60; }
    native override void EndEffect();
    native override void InitEffect();
}

class PowerBuddha : Powerup { Default { Powerup.Duration -60; } }

class PowerScanner : Powerup { Default { Powerup.Duration -80; +INVENTORY.HUBPOWER } }

class PowerTimeFreezer : Powerup {
    Default { Powerup.Duration -12; }
    native override void DoEffect();
    native override void EndEffect();
    native override void InitEffect();
}

class PowerDamage : Powerup {
    Default { Powerup.Duration -25; }
    native override void EndEffect();
    native override void InitEffect();
    native override void ModifyDamage(int damage, Name damageType, out int newdamage, bool passive,
        Actor inflictor, Actor source, int flags);
}

class PowerProtection : Powerup {
    Default { Powerup.Duration -25; }
    native override void EndEffect();
    native override void InitEffect();
    native override void ModifyDamage(int damage, Name damageType, out int newdamage, bool passive,
        Actor inflictor, Actor source, int flags);
}

class PowerDrain : Powerup { Default { Powerup.Strength 0.5; Powerup.Duration -60; } }

class PowerRegeneration : Powerup {
    Default { Powerup.Duration -120; Powerup.Strength 5; }
    native override void DoEffect();
}

class PowerHighJump : Powerup { Default { Powerup.Strength 2; } }

class PowerDoubleFiringSpeed : Powerup { Default { Powerup.Duration -40; } }

class PowerInfiniteAmmo : Powerup { Default { Powerup.Duration -30; } }

class PowerReflection : Powerup {
    bool ReflectType;
    property ReflectType: ReflectType;
    Default { Powerup.Duration -60; DamageFactor 0.5; }
}

class PowerMorph : Powerup {
    class<Actor> MonsterClass, MorphFlash, UnmorphFlash;
    class<PlayerPawn> PlayerClass;
    int MorphStyle;
    PlayerInfo MorphedPlayer;
    Default { Powerup.Duration -40; PowerMorph.MorphFlash "TeleportFog";
        PowerMorph.UnmorphFlash "TeleportFog"; }
    native override void EndEffect();
    native override void InitEffect();
}
