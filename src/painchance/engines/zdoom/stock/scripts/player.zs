// The player, his body and the layers of his weapon.

struct UserCmd native {
    native int16 pitch, yaw, roll, forwardmove, sidemove, upmove;
    native uint buttons;
}

struct PlayerInfo native play {
    const NOFIXEDCOLORMAP = -1; const NUMCOLORMAPS = 32;
    native @UserCmd cmd;
    native @WeaponSlots weapons;
    native Actor poisoner, attacker, camera, MUSINFOactor, ConversationNPC, ConversationPC;
    native bool centering, attackdown, usedown, waiting, onground, settings_controller,
        ConversationFaceTalker;
    native Bot bot;
    native class<Actor> MorphExitFlash;
    native class<PlayerPawn> cls, MorphedPlayerClass;
    native clearscope int inventorytics;
    native double viewz, viewheight, deltaviewheight, bob, MinPitch, MaxPitch, crouchfactor,
        crouchoffset, crouchviewdelta, ConversationNPCAngle;
    native float DesiredFOV, FOV, BlendR, BlendG, BlendB, BlendA;
    native int BobTimer, health, CurrentPlayerClass, frags[MAXPLAYERS], fragcount, lastkilltime,
        cheats, timefreezer, killcount, itemcount, secretcount, hazardcount, hazardinterval,
        poisoncount, extralight, morphtics, MorphStyle, chickenPeck, jumpTics, respawn_time,
        air_finished;
    native int16 refire, inconsistent, fixedcolormap, fixedlightlevel;
    native int8 MUSINFOtics, crouching, crouchdir;
    native Name hazardtype, poisontype, poisonpaintype, LastDamageType;
    native PlayerPawn mo;
    native PSprite psprites;
    native readonly @UserCmd original_cmd;
    native readonly uint buttons;
    native String LogText;
    native uint original_oldbuttons, oldbuttons, damagecount, bonuscount;
    native uint16 WeaponState;
    native uint8 playerstate, turnticks, multicount, spreecount;
    native Vector2 vel;
    native Weapon ReadyWeapon, PendingWeapon, PremorphWeapon;
    deprecated("3.7") native void BringUpWeapon();
    deprecated("3.7") native void DropWeapon();
    native PSprite FindPSprite(int id) const;
    native clearscope int fragSum() const;
    native clearscope float GetAutoaim() const;
    native clearscope int GetAverageLatency() const;
    native clearscope bool GetClassicFlight() const;
    native clearscope Color GetColor() const;
    native clearscope int GetColorSet() const;
    native double GetDeltaViewHeight();
    native clearscope Color GetDisplayColor() const;
    native bool GetFViewBob() const;
    native clearscope int GetGender() const;
    native double GetMoveBob() const;
    native clearscope bool GetNeverSwitch() const;
    native static clearscope PlayerInfo GetNextPlayer(PlayerInfo p, bool noBots = false);
    native static clearscope int GetNextPlayerNumber(int pNum, bool noBots = false);
    native clearscope bool GetNoAutostartMap() const;
    native clearscope int GetPlayerClassNum() const;
    native PSprite GetPSprite(int id) const;
    native clearscope int GetSkin() const;
    native clearscope int GetSkinCount() const;
    native double GetStillBob() const;
    native clearscope int GetTeam() const;
    native clearscope String GetUserName(uint charLimit = 0u) const;
    native double GetWBobFire() const;
    native double GetWBobSpeed() const;
    native clearscope bool HasWeaponsInSlot(int slot) const;
    native clearscope bool IsTotallyFrozen() const;
    deprecated("3.7") native bool MorphPlayer(PlayerInfo activator, class<PlayerPawn> spawnType,
        int duration, EMorphFlags style, class<Actor> enterFlash = "TeleportFog",
        class<Actor> exitFlash = "TeleportFog");
    native void PoisonDamage(Actor source, int damage, bool playPainSound);
    native bool PoisonPlayer(Actor poisoner, Actor source, int poison);
    native bool Resurrect();
    native void SendPitchLimits();
    native void SetFOV(float fov);
    native void SetLogNumber(int text);
    native void SetLogText(String text);
    native void SetPsprite(int id, State stat, bool pending = false);
    native void SetSafeFlash(Weapon weap, State flashstate, int index);
    native int SetSkin(int skinIndex);
    native void SetSubtitleNumber(int text, Sound sound_id = 0);
    native void Uncrouch();
    deprecated("3.7") native bool UndoPlayerMorph(PlayerInfo player, EMorphFlags unmorphFlags = 0,
        bool force = false);
}

struct PlayerClass native {
    native Array<int> Skins;
    native class<Actor> Type;
    native uint Flags;
    native bool CheckSkin(int skin);
    native void EnumColorsets(out Array<int> data);
    native Name GetColorsetName(int setnum);
}

struct PlayerSkin native {
    native readonly bool othergame;
    native readonly int sprite, crouchsprite, namespc;
    native readonly String SkinName, Face;
    native readonly uint8 gender, range0start, range0end;
    native readonly Vector2 Scale;
}

struct Team native {
    const NOTEAM = 255; const MAX = 16;
    native String mName;
    native bool AllowsCustomPlayerColor() const;
    native static play bool ChangeTeam(uint playerNumber, uint newTeamIndex);
    native TextureID GetLogo() const;
    native String GetLogoName() const;
    native Color GetPlayerColor() const;
    native int GetTextColor() const;
    native static bool IsValid(uint teamIndex);
}

struct WeaponSlots native {
    native class<Weapon> GetWeapon(int slot, int index) const;
    native bool, int, int LocateWeapon(class<Weapon> weap) const;
    native static void SetupWeaponSlots(PlayerPawn pp);
    native int SlotSize(int slot) const;
}

class PSprite : Object native play {
    enum PSPLayers { STRIFEHANDS = -1, WEAPON = 1, FLASH = 1000, TARGETCENTER = 0x7fffffff - 2,
        TARGETLEFT, TARGETRIGHT }
    native Actor Caller;
    native bool processPending, firstTic, InterpolateTic, bAddWeapon, bAddBob, bPowDouble,
        bCVarFast, bFlip, bMirror, bPlayerTranslated, bPivotPercent, bInterpolate;
    native double x, y, oldx, oldy, rotation, alpha;
    native int Frame, HAlign, VAlign, Tics;
    native readonly int ID;
    native readonly PlayerInfo Owner;
    native readonly PSprite Next;
    native readonly State CurState;
    native SpriteID Sprite;
    native TranslationID Translation;
    native Vector2 baseScale, pivot, scale, Coord0, Coord1, Coord2, Coord3;
    native void ResetInterpolation();
    native void SetState(State newstate, bool pending = false);
    native void Tick();
}

class PlayerPawn : Actor {
    const CROUCHSPEED = (1. / 12); const TURN180_TICKS = ((TICRATE / 4) + 1); const MAXBOB = 16.;
    const NUM_WEAPON_SLOTS = 10;
    enum EPrivatePlayerFlags { PF_VOODOO_ZOMBIE = 1 << 4 }
    enum EAll { ALL_NO, ALL_YES, ALL_YESYES }
    bool footstepFoot;
    class<Inventory> FlechetteType;
    clearscope Inventory InvFirst, InvSel;
    Color DamageFade;
    double HexenArmor[5], JumpZ, GruntSpeed, FallingScreamMinSpeed, FallingScreamMaxSpeed,
        ViewHeight, ForwardMove1, ForwardMove2, SideMove1, SideMove2, AttackZOffset, UseRange,
        AirCapacity, FlyBob, ViewBob, ViewBobSpeed, WaterClimbSpeed, FullHeight, curBob, prevBob,
        footstepLength;
    int crouchsprite, MaxHealth, BonusHealth, MugShotMaxHealth, MaxPickupHealth, RunHealth,
        SpawnMask, footstepCounter;
    meta int TeleportFreezeTime, ColorRangeStart, ColorRangeEnd;
    meta Name HealingRadiusType, InvulMode, Face;
    Name SoundClass, Portrait, Slot[10], MorphWeapon;
    private int PlayerFlags;
    TextureID ScoreIcon;
    property prefix: Player; property AirCapacity: AirCapacity;
    property AttackZOffset: AttackZOffset;
    property FallingScreamSpeed: FallingScreamMinSpeed, FallingScreamMaxSpeed;
    property FlechetteType: FlechetteType; property FlyBob: FlyBob; property GruntSpeed: GruntSpeed;
    property HealRadiusType: HealingradiusType; property InvulnerabilityMode: InvulMode;
    property JumpZ: JumpZ; property MaxHealth: MaxHealth; property MorphWeapon: MorphWeapon;
    property MugshotMaxHealth: MugshotMaxHealth; property Portrait: Portrait;
    property RunHealth: RunHealth; property TeleportFreezeTime: TeleportFreezeTime;
    property UseRange: UseRange; property ViewBob: ViewBob; property ViewBobSpeed: ViewBobSpeed;
    property ViewHeight: ViewHeight; property WaterClimbSpeed: WaterClimbSpeed;
    flagdef NoThrustWhenInvul: PlayerFlags, 0; flagdef CanSuperMorph: PlayerFlags, 1;
    flagdef CrouchableMorph: PlayerFlags, 2; flagdef WeaponLevel2Ended: PlayerFlags, 3;
    flagdef MakeFootsteps: PlayerFlags, 5;
    Default { Health 100; Radius 16; Height 56; Mass 100; Painchance 255; Speed 1; +SOLID +SHOOTABLE
        +DROPOFF +PICKUP +NOTDMATCH +FRIENDLY +SLIDESONWALLS +CANPASS +CANPUSHWALLS +FLOORCLIP
        +WINDTHRUST +TELESTOMP +NOBLOCKMONST Player.AttackZOffset 8; Player.JumpZ 8;
        Player.GruntSpeed 12; Player.FallingScreamSpeed 35, 40; Player.ViewHeight 41;
        Player.UseRange 64; Player.ForwardMove 1, 1; Player.SideMove 1, 1; Player.ColorRange 0, 0;
        Player.SoundClass "player"; Player.DamageScreenColor "ff 00 00"; Player.MugShotMaxHealth 0;
        Player.FlechetteType "ArtiPoisonBag3"; Player.AirCapacity 1; Player.FlyBob 1;
        Player.ViewBob 1; Player.ViewBobSpeed 20; Player.WaterClimbSpeed 3.5;
        Player.TeleportFreezeTime 18; Obituary "$OB_MPDEFAULT"; }
    native virtual void ActivateMorphWeapon();
    native override void AddInventory(Inventory item);
    native virtual void ApplyAirControl(out double movefactor, out double bobfactor);
    native override void BeginPlay();
    native virtual Vector2 BobWeapon(double ticfrac);
    native virtual Vector3, Vector3 BobWeapon3D(double ticfrac);
    native virtual void CalcHeight();
    native virtual bool CanCrouch() const;
    native virtual void CheatGive(String name, int amount);
    native virtual String CheatMorph(class<PlayerPawn> morphClass, bool undo);
    native virtual void CheatSetInv(String strng, int amount, bool beyond);
    native virtual void CheatTake(String name, int amount);
    native virtual void CheatTakeWeaps();
    native virtual void CheckAirSupply();
    native virtual void CheckCheats();
    native virtual void CheckCrouch(bool totallyfrozen);
    native virtual void CheckDegeneration();
    native virtual void CheckFOV();
    native virtual bool CheckFrozen();
    native virtual void CheckJump();
    native virtual void CheckMoveUpDown();
    native virtual void CheckPitch();
    native virtual void CheckPoison();
    native virtual void CheckUndoMorph();
    native virtual void CheckWeaponChange();
    native virtual void CrouchMove(int direction);
    native virtual void DeathThink();
    native override void Die(Actor source, Actor inflictor, int dmgflags, Name MeansOfDeath);
    native virtual void FireWeapon(State stat);
    native virtual void FireWeaponAlt(State stat);
    protected native virtual Inventory GetFlechetteItem();
    native override int GetMaxHealth(bool withupgrades) const;
    native override String GetObituary(Actor victim, Actor inflictor, Name mod, bool playerattack);
    native virtual clearscope Color GetPainFlash() const;
    native override String GetSelfObituary(Actor inflictor, Name mod);
    native virtual int GetTeleportFreezeTime();
    native virtual void GiveDeathmatchInventory();
    native virtual void GiveDefaultInventory();
    native virtual void HandleMovement();
    native virtual void MakeFootsteps();
    native override void MarkPrecacheSounds();
    native virtual bool MorphPlayer(PlayerInfo activator, class<PlayerPawn> spawnType, int duration,
        EMorphFlags style, class<Actor> enterFlash = "TeleportFog",
        class<Actor> exitFlash = "TeleportFog");
    virtual void MorphPlayerThink() {}
    native virtual void MovePlayer();
    native virtual void OnRespawn();
    native virtual Weapon PickNextWeapon();
    native virtual Weapon PickPrevWeapon();
    native virtual Weapon PickWeapon(int slot, bool checkammo);
    native virtual void PlayAttacking();
    native virtual void PlayAttacking2();
    native virtual void PlayerThink();
    native virtual void PlayIdle();
    native virtual void PlayRunning();
    native override void PostBeginPlay();
    native override void RemoveInventory(Inventory item);
    native virtual bool ResetAirSupply(bool playgasp = true);
    native override void Tick();
    native virtual void TickPSprites();
    native virtual double, double TweakSpeeds(double forward, double side);
    native virtual bool UndoPlayerMorph(PlayerInfo activator, EMorphFlags unmorphFlags = 0,
        bool force = false);
    native override bool UseInventory(Inventory item);
    native void AutoUseHealth(int saveHealth);
    native void AutoUseStrifeHealth();
    native Weapon BestWeapon(class<Ammo> ammotype);
    native void Bob(double angle, double move, bool forward);
    native void BringUpWeapon();
    native void CheatSuicide();
    native void CheatTakeType(class<Inventory> deletetype);
    native void CheckEnvironment();
    native void CheckMusicChange();
    native void CheckUse();
    native void CheckWeaponButtons();
    native void CheckWeaponFire();
    native void CheckWeaponSwitch(class<Ammo> ammotype);
    native void DoFootstep(TerrainDef Ground);
    native void DropWeapon();
    native void EndAllPowerupEffects();
    native void FilterCoopRespawnInventory(PlayerPawn oldplayer, Weapon curHeldWeapon = null);
    native bool, int, int FindMostRecentWeapon();
    native void ForwardThrust(double move, double angle);
    native clearscope int, int GetEffectTicsForItem(class<Inventory> item) const;
    native static clearscope String GetPrintableDisplayName(class<Actor> cls);
    native void InitAllPowerupEffects();
    native ui void InvNext();
    native ui void InvPrev();
    native void MarkPlayerSounds();
    native Weapon PickNewWeapon(class<Ammo> ammotype);
    native void PlayerFinishLevel(int mode, int flags);
}

class PlayerChunk : PlayerPawn {
    Default { +NOSKIN -SOLID -SHOOTABLE -PICKUP -NOTDMATCH -FRIENDLY -SLIDESONWALLS -CANPUSHWALLS
        -FLOORCLIP -WINDTHRUST -TELESTOMP }
}

class Bot native { native Actor dest; }
