// Items, ammunition, armour, health and keys.

class Inventory : Actor {
    const BLINKTHRESHOLD = (4 * 32); const BONUSADD = 6;
    Actor Owner;
    bool bPickupGood, bCreateCopyMoved, bInitEffectFailed;
    class<Actor> SpawnPointClass, PickupFlash;
    deprecated("3.7") private int ItemFlags;
    int Amount, MaxAmount, InterHubAmount, RespawnTics, DropTime;
    meta Array<class<Actor>> ForbiddenToPlayerClass, RestrictedToPlayerClass;
    meta int GiveQuest;
    meta String PickupMsg;
    private bool bSharingItem, pickedUp[MAXPLAYERS], bCreatingCopy;
    Sound PickupSound;
    TextureID Icon, AltHUDIcon;
    property Amount: Amount; property GiveQuest: GiveQuest; property InterHubAmount: InterHubAmount;
    property MaxAmount: MaxAmount; property PickupFlash: PickupFlash;
    property PickupMessage: PickupMsg; property PickupSound: PickupSound;
    property RespawnTics: RespawnTics; property UseSound: UseSound;
    flagdef Quiet: ItemFlags, 0; flagdef Autoactivate: ItemFlags, 1;
    flagdef Undroppable: ItemFlags, 2; flagdef Invbar: ItemFlags, 3; flagdef HubPower: ItemFlags, 4;
    flagdef Untossable: ItemFlags, 5; flagdef AdditiveTime: ItemFlags, 6;
    flagdef FancyPickupSound: ItemFlags, 7; flagdef BigPowerup: ItemFlags, 8;
    flagdef KeepDepleted: ItemFlags, 9; flagdef IgnoreSkill: ItemFlags, 10;
    flagdef NoAttenPickupSound: ItemFlags, 11; flagdef PersistentPower: ItemFlags, 12;
    flagdef RestrictAbsolutely: ItemFlags, 13; flagdef NeverRespawn: ItemFlags, 14;
    flagdef NoScreenFlash: ItemFlags, 15; flagdef Tossed: ItemFlags, 16;
    flagdef AlwaysRespawn: ItemFlags, 17; flagdef Transfer: ItemFlags, 18;
    flagdef NoTeleportFreeze: ItemFlags, 19; flagdef NoScreenBlink: ItemFlags, 20;
    flagdef IsArmor: ItemFlags, 21; flagdef IsHealth: ItemFlags, 22;
    flagdef AlwaysPickup: ItemFlags, 23; flagdef Unclearable: ItemFlags, 24;
    flagdef NeverLocal: ItemFlags, 25; flagdef IsKeyItem: ItemFlags, 26;
    flagdef ForceRespawnInSurvival: none, 0; flagdef PickupFlash: none, 6;
    flagdef InterHubStrip: none, 12;
    Default { Inventory.Amount 1; Inventory.MaxAmount 1; Inventory.InterHubAmount 1;
        Inventory.UseSound "misc/invuse"; Inventory.PickupSound "misc/i_pkup";
        Inventory.PickupMessage "$TXT_DEFAULTPICKUPMSG"; }
    States(Actor) {
        HideDoomish: TNT1 A 1050; TNT1 A 0 A_RestoreSpecialPosition;
            TNT1 A 1 A_RestoreSpecialDoomThing; Stop;
        HideSpecial: ACLO E 1400; ACLO A 0 A_RestoreSpecialPosition;
            ACLO A 4 A_RestoreSpecialThing1; ACLO BABCBCDC 4; ACLO D 4 A_RestoreSpecialThing2; Stop;
        Held: TNT1 A -1; Stop;
        HoldAndDestroy: TNT1 A 1; Stop;
    }
    virtual void AbsorbDamage(int damage, Name damageType, out int newdamage,
        Actor inflictor = null, Actor source = null, int flags = 0) {}
    version("2.4") virtual ui void AlterWeaponSprite(VisStyle vis, in out int changed) {}
    native virtual void AttachToOwner(Actor other);
    native override void BeginPlay();
    native virtual bool CanPickup(Actor toucher);
    native virtual Inventory CreateCopy(Actor other);
    native virtual Inventory CreateTossable(int amt = -1);
    native virtual void DepleteBy(int by);
    native virtual void DepleteOrDestroy();
    virtual void DetachFromOwner() {}
    virtual void DoEffect() {}
    native virtual void DoPickupSpecial(Actor toucher);
    version("2.4") virtual ui bool DrawPowerup(int x, int y) { return false; }
    virtual Color GetBlend() { return 0; }
    virtual bool GetNoTeleportFreeze() { return false; }
    virtual double GetSpeedFactor() { return 1; }
    native override bool Grind(bool items);
    native virtual bool HandlePickup(Inventory item);
    native virtual void Hide();
    native override void MarkPrecacheSounds();
    virtual Vector2 ModifyBob(Vector2 Bob, double ticfrac) { return Bob; }
    virtual Vector3, Vector3 ModifyBob3D(Vector3 Translation, Vector3 Rotation,
        double ticfrac) { return Translation, Rotation; }
    virtual void ModifyDamage(int damage, Name damageType, out int newdamage, bool passive,
        Actor inflictor = null, Actor source = null, int flags = 0) {}
    native virtual void ModifyDropAmount(int dropamount);
    native override void OnDestroy();
    virtual void OnDrop(Actor dropper) {}
    native override void OnLoad();
    virtual void OwnerDied() {}
    native virtual String PickupMessage();
    native virtual void PlayPickupSound(Actor toucher);
    native virtual void SetGiveAmount(Actor receiver, int amount, bool givecheat);
    native virtual bool ShouldRespawn();
    virtual bool ShouldShareItem(Actor giver) { return false; }
    native override bool ShouldSpawn();
    virtual bool ShouldStay() { return false; }
    virtual bool SpecialDropAction(Actor dropper) { return false; }
    native override void Tick();
    native override void Touch(Actor toucher);
    protected native virtual bool TryPickup(in out Actor toucher);
    virtual bool TryPickupRestricted(in out Actor toucher) { return false; }
    virtual bool Use(bool pickup) { return false; }
    native virtual void UseAll(Actor user);
    native void A_RestoreSpecialDoomThing();
    native void A_RestoreSpecialThing1();
    native void A_RestoreSpecialThing2();
    native void BecomeItem();
    native void BecomePickup();
    native bool, Actor CallTryPickup(Actor toucher);
    native clearscope bool CanPickUpLocally(Actor other) const;
    native void ClearLocalPickUps();
    native Inventory CreateLocalCopy(Actor client);
    native bool DoRespawn();
    native void GiveQuestItem(Actor toucher);
    protected native bool GoAway();
    protected native void GoAwayAndDie();
    native clearscope bool HasPickedUpLocally(Actor client) const;
    protected native clearscope bool IsCreatingLocalCopy() const;
    native clearscope Inventory NextInv() const;
    protected native void PickUpLocally(Actor client);
    native clearscope Inventory PrevInv();
    native static void PrintPickupMessage(bool localview, String str);
    protected native void ShareItemWithPlayers(Actor giver);
    native void UpdateLocalPickupStatus();
}

class Ammo : Inventory {
    int BackpackAmount, BackpackMaxAmount;
    meta double DropAmmoFactorMultiplier;
    meta int DropAmount;
    property BackpackAmount: BackpackAmount; property BackpackMaxAmount: BackpackMaxAmount;
    property DropAmmoFactorMultiplier: DropAmmoFactorMultiplier; property DropAmount: DropAmount;
    Default { +INVENTORY.KEEPDEPLETED +WEAPONSPAWN Inventory.PickupSound "misc/ammo_pkup";
        Ammo.DropAmmoFactorMultiplier 1; }
    native override Inventory CreateCopy(Actor other);
    native override Inventory CreateTossable(int amt);
    native virtual class<Ammo> GetParentAmmo();
    native override bool HandlePickup(Inventory item);
    native override void ModifyDropAmount(int dropamount);
}

class BackpackItem : Inventory {
    bool bDepleted;
    Default { +WEAPONSPAWN }
    native override Inventory CreateCopy(Actor other);
    native override Inventory CreateTossable(int amount);
    native override void DetachFromOwner();
    native override bool HandlePickup(Inventory item);
}

class Armor : Inventory { Default { Inventory.PickupSound "misc/armor_pkup"; +INVENTORY.ISARMOR } }

class BasicArmor : Armor {
    double SavePercent;
    int AbsorbCount, MaxAbsorb, MaxFullAbsorb, BonusCount, MaxAllowedAmount, ActualSaveAmount;
    Name ArmorType;
    private uint ArmorFlags;
    flagdef AltSemantics: ArmorFlags, 0;
    Default { Inventory.Amount 0; +INVENTORY.KEEPDEPLETED }
    native override void AbsorbDamage(int damage, Name damageType, out int newdamage,
        Actor inflictor, Actor source, int flags);
    native override Inventory CreateCopy(Actor other);
    native override bool HandlePickup(Inventory item);
    native override void Tick();
}

class BasicArmorBonus : Armor {
    double SavePercent;
    int MaxSaveAmount, MaxAbsorb, MaxFullAbsorb, SaveAmount, BonusCount, BonusMax;
    property prefix: Armor; property MaxAbsorb: MaxAbsorb; property MaxBonus: BonusCount;
    property MaxBonusMax: BonusMax; property MaxFullAbsorb: MaxFullAbsorb;
    property MaxSaveAmount: MaxSaveAmount; property SaveAmount: SaveAmount;
    property SavePercent: SavePercent;
    Default { +INVENTORY.AUTOACTIVATE +INVENTORY.ALWAYSPICKUP Inventory.MaxAmount 0;
        Armor.SavePercent 33.335; }
    native override Inventory CreateCopy(Actor other);
    native override void SetGiveAmount(Actor receiver, int amount, bool bycheat);
    native override bool Use(bool pickup);
    native int GetSaveAmount();
}

class BasicArmorPickup : Armor {
    double SavePercent;
    int MaxAbsorb, MaxFullAbsorb, SaveAmount;
    property prefix: Armor; property MaxAbsorb: MaxAbsorb; property MaxFullAbsorb: MaxFullAbsorb;
    property SaveAmount: SaveAmount; property SavePercent: SavePercent;
    Default { +INVENTORY.AUTOACTIVATE Inventory.MaxAmount 0; }
    native override Inventory CreateCopy(Actor other);
    native override void SetGiveAmount(Actor receiver, int amount, bool bycheat);
    native override bool Use(bool pickup);
    native int GetSaveAmount();
}

class HexenArmor : Armor {
    double Slots[5], SlotsIncrement[4];
    Default { +INVENTORY.KEEPDEPLETED +INVENTORY.UNTOSSABLE }
    native override void AbsorbDamage(int damage, Name damageType, out int newdamage,
        Actor inflictor, Actor source, int flags);
    native override Inventory CreateCopy(Actor other);
    override Inventory CreateTossable(int amount) { return null; }
    native override void DepleteOrDestroy();
    native override bool HandlePickup(Inventory item);
    protected native bool AddArmorToSlot(int slot, int amount);
}

class Health : Inventory {
    meta int LowHealth;
    meta String LowHealthMessage;
    transient int PrevHealth;
    property LowMessage: LowHealth, LowHealthMessage;
    Default { +INVENTORY.ISHEALTH Inventory.Amount 1; Inventory.MaxAmount 0;
        Inventory.PickupSound "misc/health_pkup"; }
    native override String PickupMessage();
    native override bool TryPickup(in out Actor other);
}

class MaxHealth : Health { native override bool TryPickup(in out Actor other); }

class HealthPickup : Inventory {
    int autousemode;
    property AutoUse: autousemode;
    Default { Inventory.DefMaxAmount; +INVENTORY.INVBAR +INVENTORY.ISHEALTH }
    native override Inventory CreateCopy(Actor other);
    native override Inventory CreateTossable(int amount);
    native override bool HandlePickup(Inventory item);
    native override bool Use(bool pickup);
}

class Key : Inventory {
    Default { +DONTGIB +INVENTORY.ISKEYITEM Inventory.InterHubAmount 0;
        Inventory.PickupSound "misc/k_pkup"; }
    native override bool HandlePickup(Inventory item);
    native override bool ShouldShareItem(Actor giver);
    native override bool ShouldStay();
    native static clearscope class<Key> GetKeyType(int index);
    native static clearscope int GetKeyTypeCount();
    native static clearscope Color GetMapColorForKey(Key key);
    native static clearscope Color GetMapColorForLock(int locknum);
    native static clearscope bool IsLockDefined(int locknum);
}

class PuzzleItem : Inventory {
    meta int PuzzleItemNumber;
    meta Sound PuzzFailSound;
    meta String PuzzFailMessage;
    property FailMessage: PuzzFailMessage; property FailSound: PuzzFailSound;
    property Number: PuzzleItemNumber;
    Default { +NOGRAVITY +INVENTORY.INVBAR +INVENTORY.ISKEYITEM Inventory.DefMaxAmount;
        Inventory.UseSound "PuzzleSuccess"; Inventory.PickupSound "misc/i_pkup";
        PuzzleItem.FailMessage ("$TXT_USEPUZZLEFAILED"); PuzzleItem.FailSound "*puzzfail"; }
    native override bool HandlePickup(Inventory item);
    native override bool ShouldShareItem(Actor giver);
    native override bool ShouldStay();
    native override bool Use(bool pickup);
    override void UseAll(Actor user) {}
}

class MapRevealer : Inventory { native override bool TryPickup(in out Actor toucher); }

class ScoreItem : Inventory {
    Default { Height 10; +COUNTITEM Inventory.Amount 1; +INVENTORY.ALWAYSPICKUP }
    native override bool TryPickup(in out Actor toucher);
}

class FakeInventory : Inventory {
    bool Respawnable;
    property respawns: Respawnable;
    override void DoPickupSpecial(Actor toucher) {}
    native override bool ShouldRespawn();
    native override bool TryPickup(in out Actor toucher);
}
