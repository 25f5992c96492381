// The action functions that any actor can call.

extend class Actor {
    native void A_ActiveAndUnblock();
    native void A_ActiveSound();
    native bool A_AttachLight(Name lightid, int type, Color lightcolor, int radius1, int radius2,
        int flags = 0, Vector3 ofs = (0, 0, 0), double param = 0, double spoti = 10,
        double spoto = 25, double spotp = 0, double intensity = 1.0);
    native bool A_AttachLightDef(Name lightid, Name lightdef);
    native void A_BasicAttack(int melee_damage, Sound melee_sound, class<Actor> missile_type,
        double missile_height);
    native void A_BossDeath();
    deprecated("2.3") native void A_BulletAttack();
    native void A_Burst(class<Actor> chunktype);
    native bool A_CallSpecial(int special, int arg1 = 0, int arg2 = 0, int arg3 = 0, int arg4 = 0,
        int arg5 = 0);
    native void A_ChangeCountFlags(int kill = FLAG_NO_CHANGE, int item = FLAG_NO_CHANGE,
        int secret = FLAG_NO_CHANGE);
    deprecated("2.3") native void A_ChangeFlag(String flagname, bool value);
    native void A_ChangeLinkFlags(int blockmap = FLAG_NO_CHANGE, int sector = FLAG_NO_CHANGE);
    native action void A_ChangeModel(Name modeldef, int modelindex = 0, String modelpath = "",
        Name model = "", int skinindex = 0, String skinpath = "", Name skin = "", int flags = 0,
        int generatorindex = -1, int animationindex = 0, String animationpath = "",
        Name animation = "");
    native void A_ChangeVelocity(double x = 0, double y = 0, double z = 0, int flags = 0,
        int ptr = AAPTR_DEFAULT);
    native void A_Chase(StateLabel melee = '_a_chase_default',
        StateLabel missile = '_a_chase_default', int flags = 0);
    native action State A_CheckBlock(StateLabel label, int flags = 0, int ptr = AAPTR_DEFAULT,
        double xofs = 0, double yofs = 0, double zofs = 0, double angle = 0);
    native action State A_CheckCeiling(StateLabel label);
    deprecated("2.3") native action State A_CheckFlag(String flagname, StateLabel label,
        int check_pointer = AAPTR_DEFAULT);
    native action State A_CheckFloor(StateLabel label);
    native bool A_CheckForResurrection(State state = null, Sound snd = 0);
    native action State A_CheckLOF(StateLabel label, int flags = 0, double range = 0,
        double minrange = 0, double angle = 0, double pitch = 0, double offsetheight = 0,
        double offsetwidth = 0, int ptr_target = AAPTR_DEFAULT, double offsetforward = 0);
    native void A_CheckPlayerDone();
    native action State A_CheckProximity(StateLabel label, class<Actor> classname, double distance,
        int count = 1, int flags = 0, int ptr = AAPTR_DEFAULT);
    native action State A_CheckRange(double distance, StateLabel label, bool two_dimension = false);
    native action State A_CheckSight(StateLabel label);
    native action State A_CheckSightOrRange(double distance, StateLabel label,
        bool two_dimension = false);
    native action State A_CheckSpecies(StateLabel label, Name species = 'none',
        int ptr = AAPTR_DEFAULT);
    native void A_CheckTerrain();
    native void A_ClassBossHealth();
    native void A_ClearLastHeard();
    version("4.12") native action void A_ClearModelFlag(int flag);
    native int A_ClearOverlays(int sstart = 0, int sstop = 0, bool safety = true);
    native void A_ClearTarget();
    deprecated("2.3") native void A_ComboAttack();
    native void A_CopyFriendliness(int ptr_source = AAPTR_MASTER);
    native bool A_CopySpriteFrame(int from, int to, int flags = 0);
    native void A_CountdownArg(int argnum, StateLabel targstate = null);
    native void A_CustomBulletAttack(double spread_xy, double spread_z, int numbullets,
        int damageperbullet, class<Actor> pufftype = "BulletPuff", double range = 0, int flags = 0,
        int ptr = AAPTR_TARGET, class<Actor> missile = null, double Spawnheight = 32,
        double Spawnofs_xy = 0);
    native void A_CustomComboAttack(class<Actor> missiletype, double spawnheight, int damage,
        Sound meleesound = "", Name damagetype = "none", bool bleed = true);
    native void A_CustomMeleeAttack(int damage = 0, Sound meleesound = "", Sound misssound = "",
        Name damagetype = "none", bool bleed = true);
    deprecated("2.3") native void A_CustomMissile(class<Actor> missiletype, double spawnheight = 32,
        double spawnofs_xy = 0, double angle = 0, int flags = 0, double pitch = 0,
        int ptr = AAPTR_TARGET);
    native void A_CustomRailgun(int damage, int spawnofs_xy = 0, Color color1 = 0, Color color2 = 0,
        int flags = 0, int aim = 0, double maxdiff = 0, class<Actor> pufftype = "BulletPuff",
        double spread_xy = 0, double spread_z = 0, double range = 0, int duration = 0,
        double sparsity = 1.0, double driftspeed = 1.0, class<Actor> spawnclass = null,
        double spawnofs_z = 0, int spiraloffset = 270, int limit = 0, double veleffect = 3);
    native void A_DamageChildren(int amount, Name damagetype = "none", int flags = 0,
        class<Actor> filter = null, Name species = "None", int src = AAPTR_DEFAULT,
        int inflict = AAPTR_DEFAULT);
    native void A_DamageMaster(int amount, Name damagetype = "none", int flags = 0,
        class<Actor> filter = null, Name species = "None", int src = AAPTR_DEFAULT,
        int inflict = AAPTR_DEFAULT);
    native void A_DamageSelf(int amount, Name damagetype = "none", int flags = 0,
        class<Actor> filter = null, Name species = "None", int src = AAPTR_DEFAULT,
        int inflict = AAPTR_DEFAULT);
    native void A_DamageSiblings(int amount, Name damagetype = "none", int flags = 0,
        class<Actor> filter = null, Name species = "None", int src = AAPTR_DEFAULT,
        int inflict = AAPTR_DEFAULT);
    native void A_DamageTarget(int amount, Name damagetype = "none", int flags = 0,
        class<Actor> filter = null, Name species = "None", int src = AAPTR_DEFAULT,
        int inflict = AAPTR_DEFAULT);
    native void A_DamageTracer(int amount, Name damagetype = "none", int flags = 0,
        class<Actor> filter = null, Name species = "None", int src = AAPTR_DEFAULT,
        int inflict = AAPTR_DEFAULT);
    native void A_DeQueueCorpse();
    native void A_Detonate();
    native void A_Die(Name damagetype = "none");
    native void A_DoChase(State melee, State missile, int flags = 0);
    native void A_DropInventory(class<Inventory> itemtype, int amount = -1);
    native Actor A_DropItem(class<Actor> item, int dropamount = -1, int chance = 256);
    native int A_Explode(int damage = -1, double distance = -1.0, int flags = XF_HURTSOURCE,
        bool alert = false, double fulldamagedistance = 0.0, int nails = 0, int naildamage = 10,
        class<Actor> pufftype = "BulletPuff", Name damagetype = "none");
    native void A_ExtChase(bool usemelee, bool usemissile, bool playactive = true,
        bool nightmarefast = false);
    native void A_Face(Actor faceto, double max_turn = 0, double max_pitch = 270,
        double ang_offset = 0, double pitch_offset = 0, int flags = 0, double z_ofs = 0);
    deprecated("2.3") void A_FaceConsolePlayer(double MaxTurnAngle = 0) {}
    native void A_FaceMaster(double max_turn = 0, double max_pitch = 270, double ang_offset = 0,
        double pitch_offset = 0, int flags = 0, double z_ofs = 0);
    native bool A_FaceMovementDirection(double offset = 0, double anglelimit = 0,
        double pitchlimit = 0, int flags = 0, int ptr = AAPTR_DEFAULT);
    native void A_FaceTarget(double max_turn = 0, double max_pitch = 270, double ang_offset = 0,
        double pitch_offset = 0, int flags = 0, double z_ofs = 0);
    native void A_FaceTracer(double max_turn = 0, double max_pitch = 270, double ang_offset = 0,
        double pitch_offset = 0, int flags = 0, double z_ofs = 0);
    native void A_FadeIn(double reduce = 0.1, int flags = 0);
    native void A_FadeOut(double reduce = 0.1, int flags = 1);
    native void A_FadeTo(double target, double amount = 0.1, int flags = 0);
    native void A_Fall();
    native void A_FastChase();
    native void A_FreezeDeath();
    native void A_FreezeDeathChunks();
    native void A_GenericFreezeDeath();
    native bool A_GiveInventory(class<Inventory> itemtype, int amount = 0,
        int giveto = AAPTR_DEFAULT);
    native int A_GiveToChildren(class<Inventory> itemtype, int amount = 0);
    native int A_GiveToSiblings(class<Inventory> itemtype, int amount = 0);
    native bool A_GiveToTarget(class<Inventory> itemtype, int amount = 0,
        int giveto = AAPTR_DEFAULT);
    native void A_Gravity();
    native void A_HideThing();
    native action State A_Jump(int chance, StateLabel label, ...);
    native action State A_JumpIf(bool expression, StateLabel label);
    native action State A_JumpIfArmorType(Name Type, StateLabel label, int amount = 1);
    native action State A_JumpIfCloser(double distance, StateLabel label, bool noz = false);
    native action State A_JumpIfHealthLower(int health, StateLabel label,
        int ptr_selector = AAPTR_DEFAULT);
    native action State A_JumpIfHigherOrLower(StateLabel high, StateLabel low,
        double offsethigh = 0, double offsetlow = 0, bool includeHeight = true,
        int ptr = AAPTR_TARGET);
    native action State A_JumpIfInTargetInventory(class<Inventory> itemtype, int amount,
        StateLabel label, int forward_ptr = AAPTR_DEFAULT);
    native action State A_JumpIfInTargetLOS(StateLabel label, double fov = 0, int flags = 0,
        double dist_max = 0, double dist_close = 0);
    native action State A_JumpIfInventory(class<Inventory> itemtype, int itemamount,
        StateLabel label, int owner = AAPTR_DEFAULT);
    native action State A_JumpIfMasterCloser(double distance, StateLabel label, bool noz = false);
    native action State A_JumpIfTargetInLOS(StateLabel label, double fov = 0, int flags = 0,
        double dist_max = 0, double dist_close = 0);
    native action State A_JumpIfTargetInsideMeleeRange(StateLabel label);
    native action State A_JumpIfTargetOutsideMeleeRange(StateLabel label);
    native action State A_JumpIfTracerCloser(double distance, StateLabel label, bool noz = false);
    native void A_KillChildren(Name damagetype = "none", int flags = 0, class<Actor> filter = null,
        Name species = "None", int src = AAPTR_DEFAULT, int inflict = AAPTR_DEFAULT);
    native void A_KillMaster(Name damagetype = "none", int flags = 0, class<Actor> filter = null,
        Name species = "None", int src = AAPTR_DEFAULT, int inflict = AAPTR_DEFAULT);
    native void A_KillSiblings(Name damagetype = "none", int flags = 0, class<Actor> filter = null,
        Name species = "None", int src = AAPTR_DEFAULT, int inflict = AAPTR_DEFAULT);
    native void A_KillTarget(Name damagetype = "none", int flags = 0, class<Actor> filter = null,
        Name species = "None", int src = AAPTR_DEFAULT, int inflict = AAPTR_DEFAULT);
    native void A_KillTracer(Name damagetype = "none", int flags = 0, class<Actor> filter = null,
        Name species = "None", int src = AAPTR_DEFAULT, int inflict = AAPTR_DEFAULT);
    native void A_Light(int extralight);
    native void A_Light0();
    native void A_Light1();
    native void A_Light2();
    native void A_LightInverse();
    native bool A_LineEffect(int boomspecial = 0, int tag = 0);
    native void A_Log(String whattoprint, bool local = false);
    native void A_LogFloat(double whattoprint, bool local = false);
    native void A_LogInt(int whattoprint, bool local = false);
    native void A_Look();
    native void A_Look2();
    native void A_LookEx(int flags = 0, double minseedist = 0, double maxseedist = 0,
        double maxheardist = 0, double fov = 0, StateLabel label = null);
    native void A_LowGravity();
    deprecated("2.3") native void A_MeleeAttack();
    deprecated("2.3") native void A_MissileAttack();
    native void A_MonsterRail();
    native State A_MonsterRefire(int chance, StateLabel label);
    native bool A_Morph(class<Actor> type, int duration = 0, EMorphFlags style = 0,
        class<Actor> morphFlash = "TeleportFog", class<Actor> unmorphFlash = "TeleportFog");
    deprecated("2.3") native void A_NailBomb();
    native void A_NoBlocking(bool drop = true);
    native void A_NoGravity();
    native action bool A_Overlay(int layer, StateLabel start = null, bool nooverride = false);
    native action void A_OverlayAlpha(int layer, double alph);
    native action void A_OverlayFlags(int layer, int flags, bool set);
    native action void A_OverlayOffset(int layer = PSP_WEAPON, double wx = 0, double wy = 32,
        int flags = 0);
    native action void A_OverlayPivot(int layer, double wx = 0.5, double wy = 0.5, int flags = 0);
    native action void A_OverlayPivotAlign(int layer, int halign, int valign);
    native action void A_OverlayRenderStyle(int layer, int style);
    native action void A_OverlayRotate(int layer, double degrees = 0, int flags = 0);
    native action void A_OverlayScale(int layer, double wx = 1, double wy = 0, int flags = 0);
    native action void A_OverlayTranslation(int layer, Name trname);
    native action void A_OverlayVertexOffset(int layer, int index, double x, double y,
        int flags = 0);
    native void A_Pain();
    native void A_PlayerScream();
    native action State A_PlayerSkinCheck(StateLabel label);
    deprecated("4.3") native clearscope void A_PlaySound(Sound whattoplay = "weapons/pistol",
        int slot = CHAN_BODY, double volume = 1.0, bool looping = false,
        double attenuation = ATTN_NORM, bool local = false, double pitch = 0.0);
    deprecated("2.3") native void A_PlaySoundEx(Sound whattoplay, Name slot, bool looping = false,
        int attenuation = 0);
    deprecated("2.3") native void A_PlayWeaponSound(Sound whattoplay, bool fullvol = false);
    native void A_Print(String whattoprint, double time = 0, Name fontname = "none");
    native void A_PrintBold(String whattoprint, double time = 0, Name fontname = "none");
    native void A_Quake(double intensity, int duration, double damrad, double tremrad,
        Sound sfx = "world/quake");
    native void A_QuakeEx(double intensityX, double intensityY, double intensityZ, int duration,
        double damrad, double tremrad, Sound sfx = "world/quake", int flags = 0,
        double mulWaveX = 1, double mulWaveY = 1, double mulWaveZ = 1, double falloff = 0,
        int highpoint = 0, double rollIntensity = 0, double rollWave = 0,
        double damageMultiplier = 1, double thrustMultiplier = 0.5, int damage = 0);
    native void A_QueueCorpse();
    deprecated("2.3") native void A_RadiusDamage(int dam, int dist);
    native void A_RadiusDamageSelf(int damage = 128, double distance = 128.0, int flags = 0,
        class<Actor> flashtype = null);
    native int A_RadiusGive(class<Inventory> itemtype, double distance, int flags, int amount = 0,
        class<Actor> filter = null, Name species = "None", double mindist = 0, int limit = 0);
    native void A_RadiusThrust(int force = 128, double distance = -1.0,
        int flags = RTF_AFFECTSOURCE, double fullthrustdistance = 0.0, Name species = "None");
    native void A_RaiseChildren(int flags = 0);
    native void A_RaiseMaster(int flags = 0);
    native bool A_RaiseSelf(int flags = 0);
    native void A_RaiseSiblings(int flags = 0);
    native void A_RearrangePointers(int newtarget, int newmaster = AAPTR_DEFAULT,
        int newtracer = AAPTR_DEFAULT, int flags = 0);
    native void A_Recoil(double xyvel);
    native void A_Remove(int removee, int flags = 0, class<Actor> filter = null,
        Name species = "None");
    native void A_RemoveChildren(bool removeall = false, int flags = 0, class<Actor> filter = null,
        Name species = "None");
    native bool A_RemoveLight(Name lightid);
    native void A_RemoveMaster(int flags = 0, class<Actor> filter = null, Name species = "None");
    native void A_RemoveSiblings(bool removeall = false, int flags = 0, class<Actor> filter = null,
        Name species = "None");
    native void A_RemoveTarget(int flags = 0, class<Actor> filter = null, Name species = "None");
    native void A_RemoveTracer(int flags = 0, class<Actor> filter = null, Name species = "None");
    native void A_ResetHealth(int ptr = AAPTR_DEFAULT);
    version("4.12") native action void A_ResetModelFlags();
    native void A_Respawn(int flags = 1);
    native void A_RestoreSpecialPosition();
    native void A_ScaleVelocity(double scale, int ptr = AAPTR_DEFAULT);
    native void A_Scream();
    native void A_ScreamAndUnblock();
    native void A_SeekerMissile(int threshold, int turnmax, int flags = 0, int chance = 50,
        int distance = 10);
    native bool A_SelectWeapon(class<Weapon> whichweapon, int flags = 0);
    native void A_SetAngle(double angle = 0, int flags = 0, int ptr = AAPTR_DEFAULT);
    version("4.12") native action void A_SetAnimation(Name animName, double framerate = -1,
        int startFrame = -1, int loopFrame = -1, int endFrame = -1, int interpolateTics = -1,
        int flags = 0);
    version("4.12") native action void A_SetAnimationFrameRate(double framerate);
    native void A_SetArg(int arg, int val);
    native void A_SetBlend(Color color1, double alpha, int tics, Color color2 = 0,
        double alpha2 = 0.);
    native void A_SetChaseThreshold(int threshold, bool def = false, int ptr = AAPTR_DEFAULT);
    native void A_SetDamageType(Name newdamagetype);
    native void A_SetFloat();
    native void A_SetFloatBobPhase(int bob);
    native void A_SetFloatSpeed(double speed, int ptr = AAPTR_DEFAULT);
    native void A_SetFloorClip();
    native void A_SetFriendly(bool set);
    native void A_SetGravity(double newgravity);
    native void A_SetHealth(int health, int ptr = AAPTR_DEFAULT);
    native bool A_SetInventory(class<Inventory> itemtype, int amount, int ptr = AAPTR_DEFAULT,
        bool beyondMax = false);
    native void A_SetInvulnerable();
    native void A_SetMass(int newmass);
    version("4.12") native action void A_SetModelFlag(int flag);
    native void A_SetMugshotState(String name);
    native void A_SetPainThreshold(int threshold, int ptr = AAPTR_DEFAULT);
    native void A_SetPitch(double pitch, int flags = 0, int ptr = AAPTR_DEFAULT);
    native void A_SetReflective();
    native void A_SetReflectiveInvulnerable();
    native void A_SetRenderStyle(double alpha, int style);
    native void A_SetRipMax(int maximum);
    native void A_SetRipMin(int minimum);
    native void A_SetRipperLevel(int level);
    native void A_SetRoll(double roll, int flags = 0, int ptr = AAPTR_DEFAULT);
    native void A_SetScale(double scalex, double scaley = 0, int ptr = AAPTR_DEFAULT,
        bool usezero = false);
    native void A_SetShootable();
    native bool A_SetSize(double newradius = -1, double newheight = -1, bool testpos = false);
    native void A_SetSolid();
    native void A_SetSpecial(int spec, int arg0 = 0, int arg1 = 0, int arg2 = 0, int arg3 = 0,
        int arg4 = 0);
    native void A_SetSpecies(Name species, int ptr = AAPTR_DEFAULT);
    native void A_SetSpeed(double speed, int ptr = AAPTR_DEFAULT);
    native bool A_SetSpriteAngle(double angle = 0, int ptr = AAPTR_DEFAULT);
    native bool A_SetSpriteRotation(double angle = 0, int ptr = AAPTR_DEFAULT);
    native void A_SetTeleFog(class<Actor> oldpos, class<Actor> newpos);
    native action void A_SetTics(int tics);
    native void A_SetTranslation(Name transname);
    native void A_SetTranslucent(double alpha, int style = 0);
    deprecated("2.3") native void A_SetUserArray(Name varname, int index, int value);
    deprecated("2.3") native void A_SetUserArrayFloat(Name varname, int index, double value);
    deprecated("2.3") native void A_SetUserVar(Name varname, int value);
    deprecated("2.3") native void A_SetUserVarFloat(Name varname, double value);
    native void A_SetViewAngle(double angle = 0, int flags = 0, int ptr = AAPTR_DEFAULT);
    native void A_SetViewPitch(double pitch, int flags = 0, int ptr = AAPTR_DEFAULT);
    native void A_SetViewRoll(double roll, int flags = 0, int ptr = AAPTR_DEFAULT);
    native bool A_SetVisibleRotation(double anglestart = 0, double angleend = 0,
        double pitchstart = 0, double pitchend = 0, int flags = 0, int ptr = AAPTR_DEFAULT);
    native void A_SkullPop(class<PlayerChunk> skulltype = "BloodySkull");
    native void A_SoundPitch(int slot, double pitch);
    native void A_SoundVolume(int slot, double volume);
    native void A_SpawnDebris(class<Actor> spawntype, bool transfer_translation = false,
        double mult_h = 1, double mult_v = 1);
    native action bool, Actor A_SpawnItem(class<Actor> missile = "Unknown", double distance = 0,
        double zheight = 0, bool useammo = true, bool transfer_translation = false);
    native bool, Actor A_SpawnItemEx(class<Actor> missile, double xofs = 0, double yofs = 0,
        double zofs = 0, double xvel = 0, double yvel = 0, double zvel = 0, double angle = 0,
        int flags = 0, int failchance = 0, int tid = 0);
    native void A_SpawnParticle(Color color1, int flags = 0, int lifetime = TICRATE,
        double size = 1, double angle = 0, double xoff = 0, double yoff = 0, double zoff = 0,
        double velx = 0, double vely = 0, double velz = 0, double accelx = 0, double accely = 0,
        double accelz = 0, double startalphaf = 1, double fadestepf = -1, double sizestep = 0);
    native void A_SpawnParticleEx(Color color1, TextureID texture, int style = STYLE_None,
        int flags = 0, int lifetime = TICRATE, double size = 1, double angle = 0, double xoff = 0,
        double yoff = 0, double zoff = 0, double velx = 0, double vely = 0, double velz = 0,
        double accelx = 0, double accely = 0, double accelz = 0, double startalphaf = 1,
        double fadestepf = -1, double sizestep = 0, double startroll = 0, double rollvel = 0,
        double rollacc = 0, double fadeoutstepf = 0);
    native Actor A_SpawnProjectile(class<Actor> missiletype, double spawnheight = 32,
        double spawnofs_xy = 0, double angle = 0, int flags = 0, double pitch = 0,
        int ptr = AAPTR_TARGET);
    native void A_SprayDecal(String name, double dist = 172, Vector3 offset = (0, 0, 0),
        Vector3 direction = (0, 0, 0), bool useBloodColor = false, Color decalColor = 0,
        TranslationID translation = 0);
    native void A_SpriteOffset(double ox = 0.0, double oy = 0.0);
    native clearscope void A_StartSound(Sound whattoplay, int slot = CHAN_BODY, int flags = 0,
        double volume = 1.0, double attenuation = ATTN_NORM, double pitch = 0.0,
        double startTime = 0.0);
    native clearscope void A_StartSoundIfNotSame(Sound whattoplay, Sound checkagainst,
        int slot = CHAN_BODY, int flags = 0, double volume = 1.0, double attenuation = ATTN_NORM,
        double pitch = 0.0, double startTime = 0.0);
    native void A_Stop();
    native void A_StopAllSounds();
    native void A_StopSound(int slot = CHAN_VOICE);
    deprecated("2.3") native void A_StopSoundEx(Name slot);
    native void A_StopSounds(int chanmin, int chanmax);
    native void A_SwapTeleFog();
    native int A_TakeFromChildren(class<Inventory> itemtype, int amount = 0);
    native int A_TakeFromSiblings(class<Inventory> itemtype, int amount = 0);
    native bool A_TakeFromTarget(class<Inventory> itemtype, int amount = 0, int flags = 0,
        int giveto = AAPTR_DEFAULT);
    native bool A_TakeInventory(class<Inventory> itemtype, int amount = 0, int flags = 0,
        int giveto = AAPTR_DEFAULT);
    native action State, bool A_Teleport(StateLabel teleportstate = null,
        class<SpecialSpot> targettype = "BossSpot", class<Actor> fogtype = "TeleportFog",
        int flags = 0, double mindist = 128, double maxdist = 0, int ptr = AAPTR_DEFAULT);
    native action bool, Actor A_ThrowGrenade(class<Actor> missile, double zheight = 0,
        double xyvel = 0, double zvel = 0, bool useammo = true);
    native void A_TransferPointer(int ptr_source, int ptr_recipient, int sourcefield,
        int recipientfield = AAPTR_DEFAULT, int flags = 0);
    native void A_Turn(double turn = 0);
    native void A_UnHideThing();
    native void A_UnsetFloat();
    native void A_UnSetFloorClip();
    native void A_UnSetInvulnerable();
    native void A_UnSetReflective();
    native void A_UnSetReflectiveInvulnerable();
    native void A_UnSetShootable();
    native void A_UnsetSolid();
    native void A_VileChase();
    native void A_Wander(int flags = 0);
    native action State, bool A_Warp(int ptr_destination, double xofs = 0, double yofs = 0,
        double zofs = 0, double angle = 0, int flags = 0, StateLabel success_state = null,
        double heightoffset = 0, double radiusoffset = 0, double pitch = 0);
    native void A_WeaponOffset(double wx = 0, double wy = 32, int flags = 0);
    native void A_Weave(int xspeed, int yspeed, double xdist, double ydist);
    native void A_WolfAttack(int flags = 0, Sound whattoplay = "weapons/pistol", double snipe = 1.0,
        int maxdamage = 64, int blocksize = 128, int pointblank = 2, int longrange = 4,
        double runspeed = 160.0, class<Actor> pufftype = "BulletPuff");
    native void A_XScream();
}
