// Weapons, and the items that run states.

class StateProvider : Inventory {
    native action void A_BFGsound();
    native action State A_CheckForReload(int count, StateLabel jump, bool dontincrement = false);
    native action void A_ClearReFire();
    native action void A_CloseShotgun2();
    native action void A_CustomPunch(int damage, bool norandom = false, int flags = CPF_USEAMMO,
        class<Actor> pufftype = "BulletPuff", double range = 0, double lifesteal = 0,
        int lifestealmax = 0, class<BasicArmorBonus> armorbonustype = "ArmorBonus",
        Sound MeleeSound = 0, Sound MissSound = "");
    native action void A_FireAssaultGun();
    native action void A_FireBFG();
    native action void A_FireBullets(double spread_xy, double spread_z, int numbullets,
        int damageperbullet, class<Actor> pufftype = "BulletPuff", int flags = 1, double range = 0,
        class<Actor> missile = null, double Spawnheight = 32, double Spawnofs_xy = 0);
    native action void A_FireCGun();
    deprecated("2.3") native action void A_FireCustomMissile(class<Actor> missiletype,
        double angle = 0, bool useammo = true, double spawnofs_xy = 0, double spawnheight = 0,
        int flags = 0, double pitch = 0);
    native action void A_FireMissile();
    native action void A_FireOldBFG();
    native action void A_FirePistol();
    native action void A_FirePlasma();
    native action Actor, Actor A_FireProjectile(class<Actor> missiletype, double angle = 0,
        bool useammo = true, double spawnofs_xy = 0, double spawnheight = 0, int flags = 0,
        double pitch = 0);
    native action void A_FireRailgun(class<Actor> puffType = "BulletPuff", int offset_xy = 0);
    native action void A_FireRailgunLeft();
    native action void A_FireRailgunRight();
    native action void A_FireShotgun();
    native action void A_FireShotgun2();
    native action void A_FireSTGrenade(class<Actor> grenadetype = "Grenade");
    native action State A_JumpIfNoAmmo(StateLabel label);
    native action void A_LoadShotgun2();
    native action void A_OpenShotgun2();
    native action void A_RailAttack(int damage, int spawnofs_xy = 0, bool useammo = true,
        Color color1 = 0, Color color2 = 0, int flags = 0, double maxdiff = 0,
        class<Actor> pufftype = "BulletPuff", double spread_xy = 0, double spread_z = 0,
        double range = 0, int duration = 0, double sparsity = 1.0, double driftspeed = 1.0,
        class<Actor> spawnclass = "none", double spawnofs_z = 0, int spiraloffset = 270,
        int limit = 0);
    action void A_RailWait() {}
    native action void A_ReFire(StateLabel flash = null, bool autoSwitch = true);
    native action void A_ResetReloadCounter();
    native action void A_Saw(Sound fullsound = "weapons/sawfull", Sound hitsound = "weapons/sawhit",
        int damage = 2, class<Actor> pufftype = "BulletPuff", int flags = 0, double range = 0,
        double spread_xy = 2.8125, double spread_z = 0, double lifesteal = 0, int lifestealmax = 0,
        class<BasicArmorBonus> armorbonustype = "ArmorBonus");
    protected native action void GunShot(bool accurate, class<Actor> pufftype, double pitch);
}

class CustomInventory : StateProvider {
    Default { DefaultStateUsage SUF_ACTOR | SUF_OVERLAY | SUF_ITEM; }
    native override bool SpecialDropAction(Actor dropper);
    native override bool TryPickup(in out Actor toucher);
    native override bool Use(bool pickup);
    deprecated("2.3") action void A_CheckReload() {}
    deprecated("2.3") action void A_GunFlash(StateLabel flash = null, int flags = 0) {}
    deprecated("2.3") action void A_Lower() {}
    deprecated("2.3") action void A_Raise() {}
    deprecated("3.7") action void A_WeaponReady(int flags = 0) {}
    native bool CallStateChain(Actor actor, State state);
}

class Weapon : StateProvider {
    const ZOOM_INSTANT = 1; const ZOOM_NOSCALETURNING = 2;
    enum EFireMode { PrimaryFire, AltFire, EitherFire }
    Ammo Ammo1, Ammo2;
    bool GivenAsMorphWeapon, bAltFire;
    class<Ammo> AmmoType1, AmmoType2;
    class<Weapon> SisterWeaponType;
    deprecated("3.7") int MinAmmo1, MinAmmo2;
    deprecated("3.7") uint WeaponFlags;
    double YAdjust, WeaponScaleX, WeaponScaleY, FOVScale, LookScale;
    float BobSpeed, BobRangeX, BobRangeY;
    int AmmoGive1, AmmoGive2, AmmoUse1, AmmoUse2, Kickback, SelectionOrder, MinSelAmmo1,
        MinSelAmmo2, ReloadCounter, BobStyle, Crosshair;
    meta double SlotPriority;
    meta int SlotNumber;
    readonly bool bDehAmmo;
    Sound UpSound, ReadySound;
    Vector3 BobPivot3D;
    Weapon SisterWeapon;
    property AmmoGive: AmmoGive1; property AmmoGive1: AmmoGive1; property AmmoGive2: AmmoGive2;
    property AmmoType: AmmoType1; property AmmoType1: AmmoType1; property AmmoType2: AmmoType2;
    property AmmoUse: AmmoUse1; property AmmoUse1: AmmoUse1; property AmmoUse2: AmmoUse2;
    property BobPivot3D: BobPivot3D; property BobRangeX: BobRangeX; property BobRangeY: BobRangeY;
    property BobSpeed: BobSpeed; property Kickback: Kickback; property LookScale: LookScale;
    property MinSelectionAmmo1: MinSelAmmo1; property MinSelectionAmmo2: MinSelAmmo2;
    property ReadySound: ReadySound; property SelectionOrder: SelectionOrder;
    property SisterWeapon: SisterWeaponType; property SlotNumber: SlotNumber;
    property SlotPriority: SlotPriority; property UpSound: UpSound;
    property WeaponScaleX: WeaponScaleX; property WeaponScaleY: WeaponScaleY;
    property YAdjust: YAdjust;
    flagdef NoAutoFire: WeaponFlags, 0; flagdef ReadySndHalf: WeaponFlags, 1;
    flagdef DontBob: WeaponFlags, 2; flagdef AxeBlood: WeaponFlags, 3;
    flagdef NoAlert: WeaponFlags, 4; flagdef Ammo_Optional: WeaponFlags, 5;
    flagdef Alt_Ammo_Optional: WeaponFlags, 6; flagdef Primary_Uses_Both: WeaponFlags, 7;
    flagdef Alt_Uses_Both: WeaponFlags, 8; flagdef Wimpy_Weapon: WeaponFlags, 9;
    flagdef Powered_Up: WeaponFlags, 10; flagdef Ammo_CheckBoth: WeaponFlags, 11;
    flagdef No_Auto_Switch: WeaponFlags, 12; flagdef Staff2_Kickback: WeaponFlags, 13;
    flagdef NoAutoaim: WeaponFlags, 14; flagdef MeleeWeapon: WeaponFlags, 15;
    flagdef NoDeathDeselect: WeaponFlags, 16; flagdef NoDeathInput: WeaponFlags, 17;
    flagdef CheatNotWeapon: WeaponFlags, 18; flagdef NoAutoSwitchTo: WeaponFlags, 19;
    flagdef BFG: WeaponFlags, 20; flagdef Explosive: WeaponFlags, 21; flagdef NoLMS: none, 0;
    flagdef Allow_With_Respawn_Invul: none, 0;
    Default { Inventory.PickupSound "misc/w_pkup"; Weapon.DefaultKickback; Weapon.BobSpeed 1.0;
        Weapon.BobRangeX 1.0; Weapon.BobRangeY 1.0; Weapon.WeaponScaleX 1.0;
        Weapon.WeaponScaleY 1.2; Weapon.SlotNumber -1; Weapon.SlotPriority 32767;
        Weapon.BobPivot3D (0.0, 0.0, 0.0); +WEAPONSPAWN
        DefaultStateUsage SUF_ACTOR | SUF_OVERLAY | SUF_WEAPON; }
    States { LightDone: SHTG E 0 A_Light0; Stop; }
    native override void AttachToOwner(Actor other);
    native virtual int, int CheckAddToSlots();
    native virtual bool CheckAmmo(int fireMode, bool autoSwitch, bool requireAmmo = false,
        int ammocount = -1);
    native override Inventory CreateCopy(Actor other);
    native override Inventory CreateTossable(int amt);
    native virtual bool DepleteAmmo(bool altFire, bool checkEnough = true, int ammouse = -1,
        bool forceammouse = false);
    native virtual void EndPowerup();
    native virtual State GetAltAtkState(bool hold);
    native virtual State GetAtkState(bool hold);
    native virtual State GetDownState();
    native override String GetObituary(Actor victim, Actor inflictor, Name mod, bool playerattack);
    native virtual State GetReadyState();
    native virtual State GetUpState();
    native override bool HandlePickup(Inventory item);
    native override void MarkPrecacheSounds();
    virtual ui Vector2 ModifyBobLayer(Vector2 Bob, int layer, double ticfrac) { return Bob; }
    virtual ui Vector3, Vector3 ModifyBobLayer3D(Vector3 Translation, Vector3 Rotation, int layer,
        double ticfrac) { return Translation, Rotation; }
    native virtual ui Vector3 ModifyBobPivotLayer3D(int layer, double ticfrac);
    native override void ModifyDropAmount(int dropamount);
    virtual void OnDeselect(bool fromPowerup = false, bool onToss = false) {}
    native override void OnDestroy();
    virtual void OnSelect(bool fromPowerup = false) {}
    native virtual void PlayUpSound(Actor origin);
    native override bool ShouldStay();
    native override bool TryPickup(in out Actor toucher);
    native override bool TryPickupRestricted(in out Actor toucher);
    native override bool Use(bool pickup);
    native action void A_CheckReload();
    native action void A_GunFlash(StateLabel flashlabel = null, int flags = 0);
    native action void A_Lower(int lowerspeed = 6);
    native action void A_Raise(int raisespeed = 6);
    native action void A_SetCrosshair(int xhair);
    native action void A_WeaponAlert();
    native action void A_WeaponReady(int flags = 0);
    native action void A_ZoomFactor(double zoom = 1, int flags = 0);
    protected native Ammo AddAmmo(Actor other, class<Ammo> ammotype, int amount);
    protected native bool AddExistingAmmo(Inventory ammo, int amount);
    protected native Weapon AddWeapon(class<Weapon> weapontype);
    native static void DoReadyWeaponDisableSwitch(PlayerInfo player, int disable);
    native static void DoReadyWeaponToBob(PlayerInfo player);
    native static void DoReadyWeaponToFire(PlayerPawn pawn, bool prim, bool alt);
    native static void DoReadyWeaponToSwitch(PlayerInfo player, bool switchable);
    native static int GetButtonStateFlags(int flags);
    deprecated("2.3") native action void MBF21_CheckAmmo(State tstate, int amount);
    deprecated("2.3") native action void MBF21_ConsumeAmmo(int consume);
    deprecated("2.3") native action void MBF21_GunFlashTo(State tstate, int dontchangeplayer);
    deprecated("2.3") native action void MBF21_RefireTo(State tstate, int skipcheck);
    deprecated("2.3") native action void MBF21_SeekTracer(double threshold, double turnmax);
    deprecated("2.3") native action void MBF21_WeaponBulletAttack(double hspread, double vspread,
        int numbullets, int damagebase, int damagemod);
    deprecated("2.3") native action void MBF21_WeaponJump(State tstate, int chance);
    deprecated("2.3") native action void MBF21_WeaponMeleeAttack(int damagebase, int damagemod,
        double zerkfactor, Sound hitsound, double range);
    deprecated("2.3") native action void MBF21_WeaponProjectile(class<Actor> type, double angle,
        double pitch, double Spawnofs_xy, double Spawnofs_z);
    protected native bool PickupForAmmo(Weapon ownedWeapon);
    native void PostMorphWeapon();
    native action void ResetPSprite(PSprite psp);
}

class WeaponGiver : Weapon {
    double AmmoFactor;
    Default { Weapon.AmmoGive1 -1; Weapon.AmmoGive2 -1; }
    native override void ModifyDropAmount(int dropamount);
    native override bool TryPickup(in out Actor toucher);
}

class WeaponHolder : Inventory {
    class<Weapon> PieceWeapon;
    int PieceMask;
    Default { +NOBLOCKMAP +NOSECTOR +INVENTORY.UNDROPPABLE }
}

class WeaponPiece : Inventory {
    class<Weapon> WeaponClass;
    int PieceValue;
    Weapon FullWeapon;
    property number: PieceValue; property weapon: WeaponClass;
    Default { +WEAPONSPAWN }
    native override String PickupMessage();
    native override void PlayPickupSound(Actor toucher);
    native override bool ShouldStay();
    native override bool TryPickup(in out Actor toucher);
    native override bool TryPickupRestricted(in out Actor toucher);
    native clearscope class<Weapon> GetWeaponClass() const;
}
