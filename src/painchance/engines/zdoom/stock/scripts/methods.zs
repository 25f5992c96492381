// An actor's methods.

extend class Actor {
    deprecated("2.3") private native bool __decorate_internal_bool__(bool b);
    deprecated("2.3") private native double __decorate_internal_float__(double f);
    deprecated("2.3") private native int __decorate_internal_int__(int i);
    native static clearscope double absangle(double ang1, double ang2);
    native clearscope double AccuracyFactor() const;
    native int ACS_NamedExecute(Name script, int mapnum = 0, int arg1 = 0, int arg2 = 0,
        int arg3 = 0);
    native int ACS_NamedExecuteAlways(Name script, int mapnum = 0, int arg1 = 0, int arg2 = 0,
        int arg3 = 0);
    native int ACS_NamedExecuteWithResult(Name script, int arg1 = 0, int arg2 = 0, int arg3 = 0,
        int arg4 = 0);
    native int ACS_NamedLockedExecute(Name script, int mapnum = 0, int arg1 = 0, int arg2 = 0,
        int lock = 0);
    native int ACS_NamedLockedExecuteDoor(Name script, int mapnum = 0, int arg1 = 0, int arg2 = 0,
        int lock = 0);
    native int ACS_NamedSuspend(Name script, int mapnum = 0);
    native int ACS_NamedTerminate(Name script, int mapnum = 0);
    native int ACS_ScriptCall(Name script, int arg1 = 0, int arg2 = 0, int arg3 = 0, int arg4 = 0);
    native bool ActivateSpecial(Actor activator, bool death = false);
    version("4.15.1") native Behavior AddBehavior(class<Behavior> type);
    native void AddZ(double zadd, bool moving = true);
    native void AdjustFloorClip();
    native void AdjustPlayerAngle(FTranslatedLineTarget t);
    native static void AimBulletMissile(Actor proj, Actor puff, int flags, bool temp, bool cba);
    native double AimLineAttack(double angle, double distance,
        out FTranslatedLineTarget pLineTarget = null, double vrange = 0., int flags = 0,
        Actor target = null, Actor friender = null);
    native Actor AimTarget();
    native clearscope double AngleTo(Actor target, bool absolute = false) const;
    native static clearscope Vector2 AngleToVector(double angle, double length = 1);
    native clearscope int ApplyDamageFactor(Name damagetype, int damage);
    native static clearscope int ApplyDamageFactors(class<Inventory> itemcls, Name damagetype,
        int damage, int defdamage);
    native void BloodSplatter(Vector3 pos, double hitangle, bool axe = false);
    native static clearscope double BobSin(double fb);
    native bool BounceActor(Actor blocking, bool onTop);
    native bool BouncePlane(readonly<SecPlane> plane, bool is3DFloor = false);
    native bool BounceWall(Line l = null);
    native double BulletSlope(out FTranslatedLineTarget pLineTarget = null, int aimflags = 0);
    native bool CanRaise();
    native bool CanSeek(Actor target);
    native clearscope bool CanTalk() const;
    native void ChangeTid(int newtid);
    native bool CheckArmorType(Name Type, int amount = 1);
    native bool CheckBlock(int flags = 0, int ptr = AAPTR_DEFAULT, double xofs = 0, double yofs = 0,
        double zofs = 0, double angle = 0);
    native bool CheckBossDeath();
    deprecated("3.7") native bool CheckClass(class<Actor> checkclass,
        int ptr_select = AAPTR_DEFAULT, bool match_superclass = false);
    native void CheckFakeFloorTriggers(double oldz, bool oldz_has_viewheight = false);
    private native bool CheckFlag(String flagname, int check_pointer = AAPTR_DEFAULT);
    native bool CheckFor3DCeilingHit(double z, bool trigger);
    native bool CheckFor3DFloorHit(double z, bool trigger);
    native bool CheckFov(Actor target, double fov);
    native bool CheckIfCloser(Actor targ, double dist, bool noz = false);
    native bool CheckIfInTargetLOS(double fov = 0, int flags = 0, double dist_max = 0,
        double dist_close = 0);
    native bool CheckIfSeen();
    native bool CheckIfTargetInLOS(double fov = 0, int flags = 0, double dist_max = 0,
        double dist_close = 0);
    native bool CheckInventory(class<Inventory> itemtype, int itemamount,
        int owner = AAPTR_DEFAULT);
    native clearscope bool CheckKeys(int locknum, bool remote, bool quiet = false);
    native bool CheckLocalView(int consoleplayer = -1);
    native bool CheckLOF(int flags = 0, double range = 0, double minrange = 0, double angle = 0,
        double pitch = 0, double offsetheight = 0, double offsetwidth = 0,
        int ptr_target = AAPTR_DEFAULT, double offsetforward = 0);
    native bool CheckMeleeRange(double range = -1);
    native bool CheckMeleeRange2();
    native bool CheckMissileRange();
    native bool CheckMissileSpawn(double maxdist);
    native int CheckMonsterUseSpecials(Line blocking = null);
    native bool CheckMove(Vector2 newpos, int flags = 0, FCheckPosition tm = null);
    native bool CheckNoDelay();
    protected native void CheckPortalTransition(bool linked = true);
    native bool CheckPosition(Vector2 pos, bool actorsonly = false, FCheckPosition tm = null);
    native bool CheckProximity(class<Actor> classname, double distance, int count = 1,
        int flags = 0, int ptr = AAPTR_DEFAULT);
    native bool CheckRange(double distance, bool two_dimension = false);
    native bool CheckSight(Actor target, int flags = 0);
    native bool CheckSightOrRange(double distance, bool two_dimension = false);
    native void CheckSplash(double distance);
    version("4.15.1") native void ClearBehaviors(class<Behavior> type = null);
    native void ClearBounce();
    native void ClearCounters();
    native void ClearFOVInterpolation();
    native void ClearInterpolation();
    version("4.12") native void ClearModelFlag(int flag, int iqmFlags = 0);
    native void CopyBloodColor(readonly<Actor> other);
    native void CopyFriendliness(Actor other, bool changeTarget, bool resetHealth = true);
    native clearscope int CountInv(class<Inventory> itemtype, int ptr_select = AAPTR_DEFAULT) const;
    native int CountProximity(class<Actor> classname, double distance, int flags = 0,
        int ptr = AAPTR_DEFAULT);
    native clearscope bool CountsAsKill() const;
    native void DaggerAlert(Actor target);
    native static clearscope double deltaangle(double ang1, double ang2);
    protected native void DestroyAllInventory();
    native clearscope void DisableLocalRendering(uint playerNum, bool disable);
    native ui void DisplayNameTag();
    native clearscope double Distance2D(Actor other) const;
    native clearscope double Distance2DSquared(Actor other) const;
    native clearscope double Distance3D(Actor other) const;
    native clearscope double Distance3DSquared(Actor other) const;
    native clearscope double DistanceBySpeed(Actor other, double speed) const;
    native static bool DoGiveInventory(Actor receiver, bool orresult, class<Inventory> mi,
        int amount, int setreceiver);
    native void DoMissileDamage(Actor target);
    native bool DoTakeInventory(Actor receiver, bool orresult, class<Inventory> itemtype,
        int amount, int flags, int setreceiver = AAPTR_DEFAULT);
    native void DrawSplash(int count, double angle, int kind);
    native Inventory DropInventory(Inventory item, int amt = 1);
    native void ExplodeMissile(Line lin = null, Actor target = null, bool onsky = false);
    native void FaceMovementDirection();
    version("4.15.1") native clearscope Behavior FindBehavior(class<Behavior> type) const;
    native void FindFloorCeiling(int flags = 0);
    native clearscope Inventory FindInventory(class<Inventory> itemtype,
        bool subclass = false) const;
    native clearscope State FindState(StateLabel st, bool exact = false) const;
    native clearscope State FindStateByString(String st, bool exact = false) const;
    deprecated("3.8") native static int FindUniqueTid(int start = 0, int limit = 0);
    native clearscope Inventory FirstInv();
    native clearscope int GetAge() const;
    native int GetAmmoCapacity(class<Ammo> type);
    deprecated("3.7") native double GetAngle(int flags, int ptr = AAPTR_TARGET);
    native static clearscope class<BasicArmor> GetBasicArmorClass();
    native clearscope double GetBobOffset(double frac = 0) const;
    native clearscope double GetCameraHeight() const;
    native clearscope String GetCharacterName() const;
    native double GetCrouchFactor(int ptr = AAPTR_PLAYER1);
    native double GetCVar(String cvar);
    native String GetCVarString(String cvar);
    native clearscope Name GetDecalName() const;
    native static clearscope double GetDefaultSpeed(class<Actor> type);
    deprecated("3.7") native double GetDistance(bool checkz, int ptr = AAPTR_TARGET) const;
    native clearscope DropItem GetDropItems() const;
    native TerrainDef GetFloorTerrain();
    native double, double GetFriction();
    native clearscope double GetGravity() const;
    native static clearscope class<HexenArmor> GetHexenArmorClass();
    native clearscope int GetLevelSpawnTime() const;
    native int GetMissileDamage(int mask, int add, int ptr = AAPTR_DEFAULT);
    native int GetModifiedDamage(Name damagetype, int damage, bool passive, Actor inflictor = null,
        Actor source = null, int flags = 0);
    native clearscope class<Actor> GetMorphExitFlash() const;
    native clearscope EMorphFlags GetMorphStyle() const;
    native clearscope int GetMorphTics() const;
    native int GetPlayerInput(int inputnum, int ptr = AAPTR_DEFAULT);
    native clearscope Actor GetPointer(int aaptr);
    native int GetRadiusDamage(Actor thing, int damage, double distance,
        double fulldmgdistance = 0.0, bool oldradiusdmg = false, bool circular = false);
    native clearscope int GetRenderStyle() const;
    native static clearscope class<Actor> GetReplacee(class<Actor> cls);
    native static clearscope class<Actor> GetReplacement(class<Actor> cls);
    native static class<Actor> GetSpawnableType(int spawnnum);
    native clearscope int GetSpawnHealth() const;
    native Name GetSpecies();
    deprecated("3.7") native double GetSpriteAngle(int ptr = AAPTR_DEFAULT);
    native static int GetSpriteIndex(Name sprt);
    deprecated("3.7") native double GetSpriteRotation(int ptr = AAPTR_DEFAULT);
    native clearscope String GetTag(String defstr = "") const;
    native double GetZAt(double px = 0, double py = 0, double angle = 0, int flags = 0,
        int pick_pointer = AAPTR_DEFAULT);
    native bool GiveAmmo(class<Ammo> type, int amount);
    native bool GiveBody(int num, int max = 0);
    native bool GiveInventory(class<Inventory> type, int amount, bool givecheat = false);
    native Inventory GiveInventoryType(class<Inventory> itemtype);
    native void GiveSecret(bool printmsg = true, bool playsound = true);
    native void HandleSpawnFlags();
    native clearscope bool HasConversation() const;
    native bool HitFloor();
    native bool HitFriend();
    native bool HitWater(Sector sec, Vector3 pos, bool checkabove = false, bool alert = true,
        bool force = false, int flags = 0);
    native void Howl();
    native bool InitSpawnedItem(Actor mo, int flags);
    native static clearscope bool InStateSequence(State newstate, State basestate);
    native clearscope bool IsActorPlayingSound(int channel, Sound snd = -1);
    native clearscope bool isFriend(Actor other) const;
    native clearscope bool isFrozen() const;
    native clearscope bool isHostile(Actor other) const;
    native bool IsPointerEqual(int ptr_select1, int ptr_select2);
    native clearscope bool isTeammate(Actor other) const;
    native bool IsVisible(Actor other, bool allaround, LookExParams params = null);
    native bool IsZeroDamage();
    native Actor, int LineAttack(double angle, double distance, double pitch, int damage,
        Name damageType, class<Actor> pufftype, int flags = 0,
        out FTranslatedLineTarget victim = null, double offsetz = 0., double offsetforward = 0.,
        double offsetside = 0.);
    native bool LineTrace(double angle, double distance, double pitch, int flags = 0,
        double offsetz = 0., double offsetforward = 0., double offsetside = 0.,
        out FLineTraceData data = null);
    native void LinkToWorld(LinkContext ctx = null);
    native bool LookForEnemies(bool allaround, LookExParams params = null);
    native int LookForEnemiesEx(out Array<Actor> targets, double range = -1, bool noPlayers = true,
        bool allaround = false, LookExParams params = null);
    native bool LookForMonsters();
    native bool LookForPlayers(bool allaround, LookExParams params = null);
    native bool LookForTid(bool allaround, LookExParams params = null);
    native bool MonsterMove();
    native bool MorphInto(Actor morph);
    version("4.15.1") native void MoveBehaviors(Actor from);
    native void NewChaseDir();
    native static clearscope double Normalize180(double ang);
    native void ObtainInventory(Actor other);
    native Actor OldSpawnMissile(Actor dest, class<Actor> type, Actor owner = null);
    native action double OverlayAlpha(int layer = 0);
    native action int OverlayID();
    native action double OverlayX(int layer = 0);
    native action double OverlayY(int layer = 0);
    native bool, Actor, double PerformShadowChecks(Actor other, Vector3 pos);
    native double PitchFromVel();
    native clearscope double PitchTo(Actor target, double zOfs = 0, double targZOfs = 0,
        bool absolute = false) const;
    native void PlayActiveSound();
    native void PlayBounceSound(bool onFloor, double volume = 1.0);
    native clearscope int PlayerNumber() const;
    native bool PlayerSkinCheck();
    native void PlayPushSound();
    native void PlaySpawnSound(Actor missile);
    native void PoisonMobj(Actor inflictor, Actor source, int damage, int duration, int period,
        Name type);
    native clearscope Vector3 PosRelative(Sector sec) const;
    native int RadiusAttack(Actor bombsource, int bombdamage, double bombdistance,
        Name bombmod = 'none', int flags = RADF_HURTSOURCE, double fulldamagedistance = 0.0,
        Name species = "None");
    native void RailAttack(FRailParams p);
    native bool RaiseActor(Actor other, int flags = 0);
    native bool RaiseMobj(double speed);
    native void RandomChaseDir();
    native bool ReflectOffActor(Actor blocking);
    version("4.15.1") native bool RemoveBehavior(class<Behavior> type);
    native void RemoveFromHash();
    version("4.12") native void ResetModelFlags(bool resetModel = true, bool resetIqm = false);
    native action State ResolveState(StateLabel st);
    native void RestoreDamage();
    native void RestoreRenderStyle();
    native void Revive();
    native static clearscope Vector2 RotateVector(Vector2 vec, double angle);
    native Actor RoughMonsterSearch(int distance, bool onlyseekable = false, bool frontonly = false,
        double fov = 0);
    native void SetAmmoCapacity(class<Ammo> type, int amount);
    version("4.12") native void SetAnimation(Name animName, double framerate = -1,
        int startFrame = -1, int loopFrame = -1, int endFrame = -1, int interpolateTics = -1,
        int flags = 0);
    version("4.12") native void SetAnimationFrameRate(double framerate);
    version("4.12") native ui void SetAnimationFrameRateUI(double framerate);
    version("4.12") native ui void SetAnimationUI(Name animName, double framerate = -1,
        int startFrame = -1, int loopFrame = -1, int endFrame = -1, int interpolateTics = -1,
        int flags = 0);
    native action void SetCamera(Actor cam, bool revert = false);
    native void SetDamage(int dmg);
    native void SetFriendPlayer(PlayerInfo player);
    native void SetIdle(bool nofunction = false);
    native bool SetInventory(class<Inventory> itemclass, int amount, bool beyondMax = false);
    version("4.12") native void SetModelFlag(int flag, int iqmFlags = 0);
    native void SetMorphExitFlash(class<Actor> flash);
    native void SetMorphStyle(EMorphFlags flags);
    native void SetMorphTics(int dur);
    native void SetOrigin(Vector3 newpos, bool moving);
    native void SetShade(Color col);
    native bool SetState(State st, bool nofunction = false);
    native bool SetStateLabel(StateLabel st, bool nofunction = false);
    native void SetTag(String defstr = "");
    native void SetViewPos(Vector3 offset, int flags = -1);
    native void SetXYZ(Vector3 newpos);
    native void SetZ(double z);
    native clearscope bool ShouldPassThroughPlayer(Actor other) const;
    native ui bool ShouldRenderLocally();
    native bool SinkMobj(double speed);
    native void SoundAlert(Actor target, bool splash = false, double maxdist = 0);
    native static Actor Spawn(class<Actor> type, Vector3 pos = (0, 0, 0), int replace = NO_REPLACE);
    native Actor SpawnBlood(Vector3 pos1, double dir, int damage);
    native static clearscope Actor SpawnClientSide(class<Actor> type, Vector3 pos = (0, 0, 0),
        int replace = NO_REPLACE);
    native void SpawnDirt(double radius);
    native clearscope int SpawnHealth() const;
    native Actor SpawnMissile(Actor dest, class<Actor> type, Actor owner = null);
    native Actor SpawnMissileAngle(class<Actor> type, double angle, double vz);
    native Actor SpawnMissileAngleZ(double z, class<Actor> type, double angle, double vz,
        Actor owner = null);
    native Actor SpawnMissileAngleZSpeed(double z, class<Actor> type, double angle, double vz,
        double speed, Actor owner = null, bool checkspawn = true);
    native Actor SpawnMissileXYZ(Vector3 pos, Actor dest, class<Actor> type, bool checkspawn = true,
        Actor owner = null);
    native Actor SpawnMissileZ(double z, Actor dest, class<Actor> type);
    native Actor SpawnMissileZAimed(double z, Actor dest, class<Actor> type);
    native Actor, Actor SpawnPlayerMissile(class<Actor> type, double angle = 1e37, double x = 0,
        double y = 0, double z = 0, out FTranslatedLineTarget pLineTarget = null,
        bool nofreeaim = false, bool noautoaim = false, int aimflags = 0);
    native Actor SpawnPuff(class<Actor> pufftype, Vector3 pos, double hitdir, double particledir,
        int updown, int flags = 0, Actor victim = null);
    native Actor SpawnSubMissile(class<Actor> type, Actor target);
    native void SpawnTeleportFog(Vector3 pos, bool beforeTele, bool setTarget);
    native bool StartConversation(Actor player, bool faceTalker = true, bool saveAngle = true,
        bool rumble = true);
    native SeqNode StartSoundSequence(Name seqname, int modenum);
    native SeqNode StartSoundSequenceID(int sequence, int type, int modenum, bool nostop = false);
    native void StopSoundSequence();
    native bool TakeInventory(class<Inventory> itemclass, int amount, bool fromdecorate = false,
        bool notakeinfinite = false);
    native bool Teleport(Vector3 pos, double angle, int flags);
    native bool TeleportMove(Vector3 pos, bool telefrag, bool modifyactor = true);
    native bool TestMobjLocation();
    native bool, Actor TestMobjZ(bool quick = false);
    native void Thrust(double speed = 1e37, double angle = 1e37);
    version("4.15.1") native void TickBehaviors();
    native void TossItem();
    native void TraceBleed(int damage, Actor missile);
    native void TraceBleedAngle(int damage, double angle, double pitch);
    native bool TriggerPainChance(Name mod, bool forcedPain = false);
    native bool TryMove(Vector2 newpos, int dropoff, bool missilecheck = false,
        FCheckPosition tm = null);
    native bool TryWalk();
    native void UnlinkFromWorld(out LinkContext ctx = null);
    native bool UpdateWaterLevel(bool splash = true);
    native bool UsePuzzleItem(int PuzzleItemType);
    native clearscope Vector2 Vec2Angle(double length, double angle, bool absolute = false) const;
    native clearscope Vector2 Vec2Offset(double x, double y, bool absolute = false) const;
    native clearscope Vector3 Vec2OffsetZ(double x, double y, double atz,
        bool absolute = false) const;
    native clearscope Vector2 Vec2To(Actor other) const;
    native clearscope Vector3 Vec3Angle(double length, double angle, double z = 0,
        bool absolute = false) const;
    native clearscope Vector3 Vec3Offset(double x, double y, double z, bool absolute = false) const;
    native clearscope Vector3 Vec3To(Actor other) const;
    native void Vel3DFromAngle(double speed, double angle, double pitch);
    native void VelFromAngle(double speed = 1e37, double angle = 1e37);
    native void VelIntercept(Actor targ, double speed = -1, bool aimpitch = true,
        bool oldvel = false, bool resetvel = false);
    native bool Warp(Actor dest, double xofs = 0, double yofs = 0, double zofs = 0,
        double angle = 0, int flags = 0, double heightoffset = 0, double radiusoffset = 0,
        double pitch = 0);
}
