// The action functions of the games' own monsters and effects.

extend class Actor {
    native void A_AlertMonsters(double maxdist = 0, int flags = 0);
    native void A_BabyMetal();
    native void A_Bang4Cloud();
    native void A_BarrelDestroy();
    native void A_BetaSkullAttack();
    native void A_BFGSpray(class<Actor> spraytype = "BFGExtra", int numrays = 40,
        int damagecnt = 15, double ang = 90, double distance = 16 * 64, double vrange = 32,
        int defdamage = 0, int flags = 0);
    native void A_BishopMissileWeave();
    native action void A_Blast(int blastflags = 0, double strength = 255, double radius = 255,
        double speed = 20, class<Actor> blasteffect = "BlastEffect",
        Sound blastsound = "BlastRadius");
    native void A_BrainAwake();
    native void A_BrainDie();
    native void A_BrainExplode();
    native void A_BrainPain();
    native void A_BrainScream();
    native void A_BrainSpit(class<Actor> spawntype = null);
    native void A_BruisAttack();
    native void A_BspiAttack();
    native void A_CentaurDefend();
    native void A_ClearShadow();
    native void A_ClearSoundTarget();
    native void A_ClearTracer();
    native void A_Countdown();
    native void A_CPosAttack();
    native void A_CPosAttackDehacked();
    native void A_CPosRefire();
    native void A_CStaffMissileSlither();
    native void A_CyberAttack();
    native void A_DropFire();
    native void A_DropWeaponPieces(class<Actor> p1, class<Actor> p2, class<Actor> p3);
    native void A_DualPainAttack(class<Actor> spawntype = "LostSoul");
    native void A_FatAttack1(class<Actor> spawntype = "FatShot");
    native void A_FatAttack2(class<Actor> spawntype = "FatShot");
    native void A_FatAttack3(class<Actor> spawntype = "FatShot");
    native void A_FatRaise();
    native void A_Feathers();
    native void A_FindTracer(double fov, int dist);
    native void A_Fire(double spawnheight = 0);
    native void A_FireCrackle();
    native void A_FLoopActiveSound();
    native void A_GetHurt();
    native void A_GiveQuestItem(int questitem);
    native void A_HeadAttack();
    native void A_Hoof();
    native void A_IceGuyDie();
    native void A_KeenDie(int doortag = 666);
    native void A_KlaxonBlare();
    native void A_LoopActiveSound();
    native void A_M_Saw(Sound fullsound = "weapons/sawfull", Sound hitsound = "weapons/sawhit",
        int damage = 2, class<Actor> pufftype = "BulletPuff");
    native void A_Metal();
    native void A_Mushroom(class<Actor> spawntype = "FatShot", int numspawns = 0, int flags = 0,
        double vrange = 4.0, double hrange = 0.5);
    native void A_NoiseAlert();
    native void A_PainAttack(class<Actor> spawntype = "LostSoul", double addangle = 0,
        int flags = 0, int limit = -1);
    native void A_PainDie(class<Actor> spawntype = "LostSoul");
    native void A_PainShootSkull(class<Actor> spawntype, double angle, int flags = 0,
        int limit = -1);
    native void A_PigPain();
    native void A_PosAttack();
    native action void A_Punch();
    native void A_ReaverRanged();
    native void A_RemoveForceField();
    native void A_RocketInFlight();
    native void A_SargAttack();
    native void A_SentinelBob();
    native void A_SentinelRefire();
    native void A_SetShadow();
    native void A_ShootGun();
    native void A_SkelFist();
    native void A_SkelMissile();
    native void A_SkelWhoosh();
    native void A_SkullAttack(double skullspeed = DEFSKULLSPEED);
    native void A_SpawnFly(class<Actor> spawntype = null);
    native void A_SpawnSound();
    native void A_SpidRefire();
    native void A_SPosAttack();
    native void A_SPosAttackUseAtkSound();
    native void A_StartFire();
    native void A_TossGib();
    native void A_Tracer();
    native void A_Tracer2(double traceang = 19.6875);
    native void A_TroopAttack();
    native void A_TurretLook();
    native void A_VileAttack(Sound snd = "vile/stop", int initialdmg = 20, int blastdmg = 70,
        int blastradius = 70, double thrust = 1.0, Name damagetype = "Fire", int flags = 0);
    native void A_VileStart();
    native void A_VileTarget(class<Actor> fire = "ArchvileFire");
    deprecated("2.3") native void MBF21_AddFlags(int flags, int flags2);
    deprecated("2.3") native void MBF21_HealChase(State healstate, Sound healsound);
    deprecated("2.3") native void MBF21_JumpIfFlagsSet(State tstate, int flags, int flags2);
    deprecated("2.3") native action void MBF21_JumpIfHealthBelow(State tstate, int health);
    deprecated("2.3") native void MBF21_JumpIfTargetCloser(State tstate, double dist);
    deprecated("2.3") native void MBF21_JumpIfTargetInSight(State tstate, double fov);
    deprecated("2.3") native void MBF21_JumpIfTracerCloser(State tstate, double dist);
    deprecated("2.3") native void MBF21_JumpIfTracerInSight(State tstate, double fov);
    deprecated("2.3") native void MBF21_MonsterBulletAttack(double hspread, double vspread,
        int numbullets, int damagebase, int damagemod);
    deprecated("2.3") native void MBF21_MonsterMeleeAttack(int damagebase, int damagemod,
        Sound hitsound, double range);
    deprecated("2.3") native void MBF21_MonsterProjectile(class<Actor> type, double angle,
        double pitch, double spawnofs_xy, double spawnofs_z);
    deprecated("2.3") native void MBF21_RemoveFlags(int flags, int flags2);
    deprecated("2.3") native action void MBF21_SpawnObject(class<Actor> type, double angle,
        double xofs, double yofs, double zofs, double xvel, double yvel, double zvel);
}
