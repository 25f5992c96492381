// Thinkers, states, and what an actor holds.

class Thinker : Object native play {
    enum EStatnums { STAT_INFO, STAT_DECAL, STAT_AUTODECAL, STAT_CORPSEPOINTER, STAT_TRAVELLING,
        STAT_STATIC, STAT_FIRST_THINKING = 32, STAT_SCROLLER = STAT_FIRST_THINKING, STAT_PLAYER,
        STAT_BOSSTARGET, STAT_LIGHTNING, STAT_DECALTHINKER, STAT_INVENTORY, STAT_LIGHT,
        STAT_LIGHTTRANSFER, STAT_EARTHQUAKE, STAT_MAPMARKER, STAT_DLIGHT, STAT_USER = 70,
        STAT_USER_MAX = 90, STAT_DEFAULT = 100, STAT_SECTOREFFECT, STAT_ACTORMOVER, STAT_SCRIPTS,
        STAT_BOT, MAX_STATNUM = 127 }
    native LevelLocals Level;
    virtual void OnLoad() {}
    native virtual void PostBeginPlay();
    virtual void PreTravelled() {}
    native virtual void Tick();
    virtual void Travelled() {}
    native void AddToTravellingList();
    native void ChangeStatNum(int stat);
    native clearscope int GetStatNum() const;
    native static clearscope int Tics2Seconds(int tics);
}

struct State native {
    native readonly bool bFullbright, bNoDelay, bSameFrame, bCanRaise, bDehacked;
    native readonly int sprite, Misc1, Misc2;
    native readonly int16 Tics;
    native readonly State NextState;
    native readonly uint16 TicRange, bSlow, bFast;
    native readonly uint8 Frame, UseFlags;
    native int DistanceTo(State other) const;
    native TextureID, bool, Vector2 GetSpriteTexture(int rotation, int skin = 0,
        Vector2 scale = (0, 0), int spritenum = -1, int framenum = -1) const;
    native bool InStateSequence(State base) const;
    native bool ValidateSpriteFrame() const;
}

class Behavior native play abstract version("4.15.1") {
    native readonly Actor Owner;
    native readonly LevelLocals Level;
    virtual void Initialize() {}
    virtual void Reinitialize() {}
    virtual void Tick() {}
    virtual void TransferredOwner(Actor oldOwner) {}
}

class VisualThinker : Thinker native {
    native Color scolor;
    native float Roll, PrevRoll, Alpha;
    native FVector3 Vel;
    native int VisualThinkerFlags;
    native int16 LightLevel;
    native Sector CurSector;
    native TextureID Texture;
    native TranslationID Translation;
    native uint Flags;
    native Vector2 Scale, Offset;
    native Vector3 Pos, Prev;
    flagdef FlipOffsetX: VisualThinkerFlags, 0; flagdef FlipOffsetY: VisualThinkerFlags, 1;
    flagdef XFlip: VisualThinkerFlags, 2; flagdef YFlip: VisualThinkerFlags, 3;
    flagdef DontInterpolate: VisualThinkerFlags, 4; flagdef AddLightLevel: VisualThinkerFlags, 5;
    virtual void BeginPlay() {}
    native void DisableParticle();
    native int GetParticleType() const;
    native clearscope ERenderStyle GetRenderStyle() const;
    native bool IsFrozen();
    native void SetParticleType(EParticleStyle type = PT_DEFAULT);
    native void SetRenderStyle(int mode);
    native void SetTranslation(Name trans);
    native static VisualThinker Spawn(class<VisualThinker> type, TextureID tex, Vector3 pos,
        Vector3 vel = (0, 0, 0), double alpha = 1.0, int flags = 0, double roll = 0.0,
        Vector2 scale = (1, 1), Vector2 offset = (0, 0), int style = STYLE_Normal,
        TranslationID trans = 0, int VisualThinkerFlags = 0, bool clientSide = false);
    protected native void UpdateSector();
    protected native void UpdateSpriteInfo();
}

class Actor : Thinker native {
    const DEFAULT_HEALTH = 1000; const ONFLOORZ = -2147483648.0; const ONCEILINGZ = 2147483647.0;
    const STEEPSLOPE = (46342. / 65536.); const FLOATRANDZ = ONCEILINGZ - 1;
    const TELEFRAG_DAMAGE = 1000000; const MinVel = 1. / 65536; const LARGE_MASS = 10000000;
    const ORIG_FRICTION = (0xE800 / 65536.); const ORIG_FRICTION_FACTOR = (2048 / 65536.);
    const DEFMORPHTICS = 40 * TICRATE; const MELEEDELTA = 20; const DEFSKULLSPEED = 20;
    const FATSPREAD = 90. / 8; const MAX_ANGLE_ADJUST = (5.);
    enum EPremorphProperty { MPROP_SOLID = 1 << 1, MPROP_SHOOTABLE = 1 << 2,
        MPROP_NO_BLOCKMAP = 1 << 3, MPROP_NO_SECTOR = 1 << 4, MPROP_NO_INTERACTION = 1 << 5,
        MPROP_INVIS = 1 << 6 }
    enum dirtype_t { DI_EAST, DI_NORTHEAST, DI_NORTH, DI_NORTHWEST, DI_WEST, DI_SOUTHWEST, DI_SOUTH,
        DI_SOUTHEAST, DI_NODIR, NUMDIRS }
    deprecated("2.3") native double ScaleX, ScaleY;
    deprecated("2.3") native readonly double X, Y, Z, VelX, VelY, VelZ, MomX, MomY, MomZ;
    meta bool DontHurtShooter;
    meta double DeathHeight, BurnHeight, ExplosionRadius, MissileHeight, FastSpeed;
    meta int GibHealth, ExplosionDamage, MeleeDamage;
    meta Name BloodType, BloodType2, BloodType3, MissileName;
    meta Sound HowlSound, MeleeSound, RipSound, PushSound;
    meta String Obituary, HitObituary, SelfObituary;
    native Actor Target, Master, Tracer, LastHeard, LastEnemy, LastLookActor, Alternative, goal,
        BlockingMobj, Poisoner;
    native class<Actor> TelefogSourceType, TelefogDestType, MorphExitFlash;
    native DecalBase DecalGenerator;
    native double spriteAngle, spriteRotation, Angle, Pitch, Roll, AngledRollOffset, Speed,
        FloatSpeed, Alpha, CeilingZ, FloorZ, DropoffZ, Height, projectilepassheight, specialf1,
        specialf2, MeleeRange, Gravity, FloorClip, FloatBobStrength, FloatBobFactor,
        MissileChanceMult, meleethreshold, maxtargetrange, bouncefactor, wallbouncefactor, friction,
        pushfactor, MaxDropoffHeight, MaxStepHeight, MaxSlopeSteepness, DamageFactor,
        DamageMultiply, CameraHeight, CameraFOV, ViewAngle, ViewPitch, ViewRoll, RadiusDamageFactor,
        SelfDamageFactor, ShadowAimFactor, ShadowPenaltyFactor, StealthAlpha, LandingSpeed;
    native float VisibleStartAngle, VisibleStartPitch, VisibleEndAngle, VisibleEndPitch;
    native int floorterrain, tics, projectilekickback, special1, special2, weaponspecial, Health,
        ReactionTime, Threshold, StartHealth, Args[5], Mass, Special, Score, Accuracy, Stamina,
        PainThreshold, RipperLevel, RipLevelMin, RipLevelMax, bouncecount, FastChaseStrafeCount,
        lastpush, activationtype, lastbump, DesignatedTeam, PoisonDamage, PoisonDuration,
        PoisonPeriod, PoisonDamageReceived, PoisonDurationReceived, PoisonPeriodReceived,
        WoundHealth, RenderHidden, RenderRequired, FriendlySeeBlocks, UnmorphTime, MorphFlags,
        PremorphProperties;
    native int16 movecount, strafecount, PainChance, lightlevel;
    native int8 visdir, LastLookPlayerNumber;
    native Inventory Inv;
    native Line BlockingLine, MovementBlockingLine;
    native Name DamageType, DamageTypeReceived, Species, PoisonDamageType, PoisonDamageTypeReceived,
        PainType, DeathType;
    native PlayerInfo Player;
    native readonly Actor snext, DamageSource;
    native readonly Color fillcolor, BloodColor;
    native readonly double Radius, RenderRadius, WaterDepth;
    native readonly int Damage, DefThreshold, TID, TIDtoHate, WaterLevel, SpawnTime;
    native readonly State CurState, SpawnState, SeeState;
    native readonly TranslationID BloodTranslation;
    native readonly Vector3 Pos;
    native readonly ViewPosition ViewPos;
    native Sector CurSector, floorsector, ceilingsector, Blocking3DFloor, BlockingCeiling,
        BlockingFloor;
    native Sound AttackSound, DeathSound, SeeSound, PainSound, ActiveSound, UseSound, BounceSound,
        WallBounceSound, CrushPainSound;
    native SpriteID sprite;
    native State MeleeState, MissileState;
    native TextureID picnum, floorpic, ceilingpic;
    native TranslationID Translation;
    native uint ThruBits, SpawnFlags, freezetics;
    native uint16 SpawnAngle, skillrespawncount;
    native uint8 frame, movedir, WeaveIndexXY, WeaveIndexZ, FloatBobPhase, MinMissileChance,
        smokecounter, FriendPlayer, fountaincolor;
    native Vector2 SpriteOffset, Scale, AutomapOffsets;
    native Vector3 Prev, WorldOffset, Vel, SpawnPoint;
    private native int InventoryID, RenderStyle;
    property prefix: none; property Accuracy: accuracy; property ActiveSound: ActiveSound;
    property Alpha: Alpha; property AttackSound: AttackSound;
    property AutomapOffsets: AutomapOffsets; property BounceCount: BounceCount;
    property BounceSound: BounceSound; property BurnHeight: BurnHeight;
    property CameraFOV: CameraFOV; property CameraHeight: CameraHeight;
    property CrushPainSound: CrushPainSound; property DamageMultiply: DamageMultiply;
    property DeathHeight: DeathHeight; property DeathSound: DeathSound;
    property DontHurtShooter: DontHurtShooter; property ExplosionDamage: ExplosionDamage;
    property ExplosionRadius: ExplosionRadius; property FastSpeed: FastSpeed;
    property FloatSpeed: FloatSpeed; property FriendlySeeBlocks: FriendlySeeBlocks;
    property GibHealth: GibHealth; property Health: health; property Height: height;
    property HitObituary: HitObituary; property HowlSound: HowlSound;
    property LandingSpeed: LandingSpeed; property LightLevel: LightLevel; property Mass: mass;
    property MaxDropoffHeight: MaxDropoffHeight; property MaxSlopeSteepness: MaxSlopeSteepness;
    property MaxStepHeight: MaxStepHeight; property MaxTargetRange: MaxTargetRange;
    property MeleeDamage: MeleeDamage; property MeleeRange: MeleeRange;
    property MeleeSound: MeleeSound; property MeleeThreshold: MeleeThreshold;
    property MinMissileChance: MinMissileChance; property MissileChanceMult: MissileChanceMult;
    property MissileHeight: MissileHeight; property MissileType: MissileName;
    property Obituary: Obituary; property PainSound: PainSound;
    property PainThreshold: PainThreshold; property PoisonDamageType: PoisonDamageType;
    property ProjectileKickback: ProjectileKickback;
    property ProjectilePassHeight: ProjectilePassHeight; property PushFactor: PushFactor;
    property PushSound: PushSound; property Radius: radius;
    property RadiusDamageFactor: RadiusDamageFactor; property ReactionTime: reactiontime;
    property RenderHidden: RenderHidden; property RenderRadius: RenderRadius;
    property RenderRequired: RenderRequired; property RipLevelMax: RipLevelMax;
    property RipLevelMin: RipLevelMin; property Ripperlevel: RipperLevel;
    property RipSound: RipSound; property SeeSound: SeeSound;
    property SelfDamageFactor: SelfDamageFactor; property SelfObituary: SelfObituary;
    property ShadowAimFactor: ShadowAimFactor; property ShadowPenaltyFactor: ShadowPenaltyFactor;
    property Species: Species; property Speed: speed; property SpriteRotation: SpriteRotation;
    property Stamina: stamina; property StealthAlpha: StealthAlpha;
    property TelefogDestType: TelefogDestType; property TelefogSourceType: TelefogSourceType;
    property ThruBits: ThruBits; property VisibleAngles: VisibleStartAngle, VisibleEndAngle;
    property VisiblePitch: VisibleStartPitch, VisibleEndPitch; property VSpeed: velz;
    property WallBounceSound: WallBounceSound; property WeaveIndexXY: WeaveIndexXY;
    property WeaveIndexZ: WeaveIndexZ; property WoundHealth: WoundHealth; property XScale: ScaleX;
    property YScale: ScaleY;
    Default { LightLevel -1; Scale 1; Health DEFAULT_HEALTH; Reactiontime 8; Radius 20;
        RenderRadius 0; Height 16; Mass 100; RenderStyle 'Normal'; Alpha 1; MinMissileChance 200;
        MissileChanceMult 1.0; MeleeRange 64 - MELEEDELTA; MaxDropoffHeight 24; MaxStepHeight 24;
        MaxSlopeSteepness STEEPSLOPE; BounceFactor 0.7; WallBounceFactor 0.75; BounceCount -1;
        FloatSpeed 4; FloatBobPhase -1; FloatBobStrength 1.0; FloatBobFactor 1.0; Gravity 1;
        Friction 1; DamageFactor 1.0; DamageMultiply 1.0; PushFactor 0.25; WeaveIndexXY 0;
        WeaveIndexZ 16; DesignatedTeam 255; PainType "Normal"; DeathType "Normal";
        TeleFogSourceType "TeleportFog"; TeleFogDestType 'TeleportFog'; RipperLevel 0;
        RipLevelMin 0; RipLevelMax 0; RipSound "misc/ripslop"; DefThreshold 100;
        BloodType "Blood", "BloodSplatter", "AxeBlood"; ExplosionDamage 128; ExplosionRadius -1.0;
        MissileHeight 32; SpriteAngle 0; SpriteRotation 0; AngledRollOffset 0;
        StencilColor "00 00 00"; VisibleAngles 0, 0; VisiblePitch 0, 0;
        DefaultStateUsage SUF_ACTOR | SUF_OVERLAY; CameraHeight int.min; CameraFOV 90.f;
        FastSpeed -1; RadiusDamageFactor 1; SelfDamageFactor 1; ShadowAimFactor 1;
        ShadowPenaltyFactor 1; AutomapOffsets (0, 0); StealthAlpha 0; WoundHealth 6;
        GibHealth int.min; DeathHeight -1; BurnHeight -1; RenderHidden 0; RenderRequired 0;
        FriendlySeeBlocks 10; LandingSpeed -8; }
    States(Actor, Overlay, Weapon, Item) {
        Spawn: TNT1 A -1; Stop;
        Null: TNT1 A 1; Stop;
        GenericFreezeDeath: #### # 5 A_GenericFreezeDeath; ---- A 1 A_FreezeDeathChunks; Wait;
        GenericCrush: POL5 A -1; Stop;
        DieFromSpawn: TNT1 A 1; TNT1 A 1 { self.Die(null, null); }
    }
    native virtual void Activate(Actor activator);
    native virtual void AddInventory(Inventory item);
    native virtual void ApplyKickback(Actor inflictor, Actor source, int damage, double angle,
        Name mod, int flags);
    native virtual void BeginPlay();
    virtual bool CanCollideWith(Actor other, bool passive) { return true; }
    virtual bool CanCrossLine(Line crossing, Vector3 next) { return true; }
    virtual bool CanReceive(Inventory item) { return true; }
    virtual bool CanResurrect(Actor other, bool passive) { return true; }
    virtual bool CanTouchItem(Inventory item) { return true; }
    native virtual bool CheckUnmorph();
    native virtual void ClearInventory();
    virtual void CollidedWith(Actor other, bool passive) {}
    native virtual int DamageMobj(Actor inflictor, Actor source, int damage, Name mod,
        int flags = 0, double angle = 0);
    native virtual void Deactivate(Actor activator);
    native virtual void Die(Actor source, Actor inflictor, int dmgflags = 0,
        Name MeansOfDeath = 'none');
    native virtual int DoSpecialDamage(Actor target, int damage, Name damagetype);
    native virtual void FallAndSink(double grav, double oldfloorz);
    native virtual class<Actor> GetBloodType(int type);
    native virtual double GetDeathHeight();
    native virtual int GetGibHealth();
    native virtual clearscope int GetMaxHealth(bool withupgrades = false) const;
    native virtual String GetObituary(Actor victim, Actor inflictor, Name mod, bool playerattack);
    native virtual String GetSelfObituary(Actor inflictor, Name mod);
    native virtual bool Grind(bool items);
    virtual void HasReceived(Inventory item, class<Inventory> itemcls = null) {}
    native virtual void MarkPrecacheSounds();
    native virtual bool Morph(Actor activator, class<PlayerPawn> playerClass,
        class<Actor> monsterClass, int duration = 0, EMorphFlags style = 0,
        class<Actor> morphFlash = "TeleportFog", class<Actor> unmorphFlash = "TeleportFog");
    native virtual Actor, int, int MorphedDeath();
    native virtual bool MorphMonster(class<Actor> spawnType, int duration, EMorphFlags style,
        class<Actor> enterFlash = "TeleportFog", class<Actor> exitFlash = "TeleportFog");
    native virtual bool OkayToSwitchTarget(Actor other);
    virtual int OnDrain(Actor victim, int damage, Name dmgtype) { return damage; }
    virtual bool OnGiveSecret(bool printmsg, bool playsound) { return true; }
    virtual void OnRevive() {}
    native virtual void PlayDiveOrSurfaceSounds(int oldlevel);
    native virtual void PlayerDiedMakeRumble(Actor source);
    native virtual void PlayerHurtMakeRumble(Actor source);
    native virtual void PlayerLandedMakeGruntSound(Actor onmobj);
    native virtual void PlayerLandedMakeRumble(Actor onmobj);
    native virtual void PlayerPushedSomethingMakeRumble(Actor thing);
    native virtual void PlayerSquatView(Actor onmobj);
    native virtual void PlayerTeleportedMakeRumble();
    native virtual void PlayerUsedSomethingMakeRumble(int activationType, int levelNum, int lineNum,
        int lineSpecial);
    native virtual void PlayerWasPushedMakeRumble(Actor source);
    virtual void PostMorph(Actor mo, bool current) {}
    virtual void PostTeleport(Vector3 destpos, double destangle, int flags) {}
    virtual void PostUnmorph(Actor mo, bool current) {}
    virtual void PreMorph(Actor mo, bool current) {}
    virtual bool PreTeleport(Vector3 destpos, double destangle, int flags) { return true; }
    virtual void PreUnmorph(Actor mo, bool current) {}
    virtual void PSpriteTick(PSprite psp) {}
    native virtual bool ReactToDamage(Actor inflictor, Actor source, int damage, Name mod,
        int flags, int originaldamage);
    native virtual void RemoveInventory(Inventory item);
    virtual bool ShouldSpawn() { return true; }
    native virtual bool Slam(Actor victim);
    native virtual void SpawnLineAttackBlood(Actor attacker, Vector3 bleedpos,
        double SrcAngleFromTarget, int originaldamage, int actualdamage);
    virtual bool SpecialBlastHandling(Actor source, double strength) { return true; }
    virtual int SpecialBounceHit(Actor bounceMobj, Line bounceLine, readonly<SecPlane> bouncePlane,
        bool is3DFloor = false) { return MHIT_DEFAULT; }
    virtual int SpecialMissileHit(Actor victim) { return MHIT_DEFAULT; }
    native virtual int TakeSpecialDamage(Actor inflictor, Actor source, int damage,
        Name damagetype);
    virtual void Touch(Actor toucher) {}
    native virtual bool UndoMonsterMorph(bool force = false);
    native virtual bool Unmorph(Actor activator, EMorphFlags flags = 0, bool force = false);
    virtual bool Used(Actor user) { return false; }
    native virtual bool UseInventory(Inventory item);
}
