// The game, its skills and its levels.

struct GameInfoStruct native {
    native Array<Name> infoPages;
    native bool norandomplayerclass, intermissioncounter, mHideParTimes;
    native Color defaultbloodcolor;
    native double Armor2Percent, gibfactor, telefogheight, normforwardmove[2], normsidemove[2];
    native GIFont mStatscreenMapNameFont, mStatscreenEnteringFont, mStatscreenFinishedFont,
        mStatscreenContentFont, mStatscreenAuthorFont;
    native int gametype, defKickback, defaultdropstyle;
    native Name mSliderColor, mSliderBackColor, backpacktype, BasicArmorClass, HexenArmorClass;
    native readonly double BloodSplatDecalDistance;
    native String mBackButton, ArmorIcon1, ArmorIcon2;
    native TextureID healthpic, berserkpic;
}

struct DehInfo native {
    native readonly double ExplosionAlpha;
    native readonly int MaxSoulsphere, NoAutofreeze, BFGCells, BlueAC, MaxHealth;
    native readonly uint8 ExplosionStyle;
}

struct SkillInfo native {
    native readonly bool FastMonsters, SlowMonsters, DisableCheats, AutoUseHealth, EasyBossBrain,
        EasyKey, NoMenu, SpawnMulti, InstantReaction, SpawnMultiCoopOnly, MustConfirm, NoPain,
        PlayerRespawn;
    native readonly double AmmoFactor, DoubleAmmoFactor, DropAmmoFactor, DamageFactor, ArmorFactor,
        HealthFactor, KickbackFactor, Aggressiveness, MonsterHealth, FriendlyHealth;
    native readonly int RespawnCounter, RespawnLimit, SpawnFilter, ACSReturn, Infighting;
    native readonly int8 Shortcut;
    native readonly Map<Name, Name> Replace, Replaced;
    native readonly Map<Name, String> MenuNamesForPlayerClass;
    native readonly Name SkillName;
    native readonly String MenuName, PicName, MustConfirmText, TextColor;
    native int GetTextColor() const;
}

struct EpisodeInfo native {
    native readonly bool mNoSkill;
    native readonly int8 mShortcut;
    native readonly String mEpisodeName, mEpisodeMap, mPicName;
}

struct DamageTypeDefinition native { native static bool IgnoreArmor(Name type); }

struct TerrainDef native {
    native bool IsLiquid, AllowProtection, DamageOnLand;
    native double FootClip, Friction, MoveFactor, StepDistance, StepDistanceMinVel;
    native float StepVolume;
    native int Splash, DamageAmount, DamageTimeMask, WalkStepTics, RunStepTics;
    native Name TerrainName, DamageMOD;
    native Sound LeftStepSound, RightStepSound, StepSound;
}

struct LevelInfo native {
    native readonly double gravity, aircontrol, teamdamage;
    native readonly float skyspeed1, skyspeed2, skymistspeed, thickfogdistance, thickfogmultiplier,
        pixelstretch;
    native readonly int levelnum, cluster, partime, sucktime, flags, flags2, flags3, musicorder,
        cdtrack, airsupply, compatflags, compatflags2, fogdensity, outsidefogdensity, skyfog;
    native readonly Name deathsequence, RedirectType;
    native readonly String MapName, NextMap, NextSecretMap, SkyPic1, SkyPic2, SkyMistPic, F1Pic,
        LightningSound, Music, LevelName, MapLabel, AuthorName, RedirectMapName;
    native static LevelInfo FindLevelByNum(int num);
    native static LevelInfo FindLevelInfo(String mapname);
    native static LevelInfo GetLevelInfo(int index);
    native static int GetLevelInfoCount();
    native bool isValid() const;
    native String LookupLevelName() const;
    native static String MapChecksum(String mapname);
    native static bool MapExists(String mapname);
}

struct LevelLocals native {
    const CLUSTER_HUB = 0x00000001;
    enum EUDMF { UDMF_Line, UDMF_Side, UDMF_Sector }
    deprecated("3.8") native bool frozen;
    native Array<@Line> Lines;
    native Array<@Sector> Sectors;
    native Array<@Side> Sides;
    native bool allmap;
    native float skyspeed1, skyspeed2, skymistspeed;
    native int total_secrets, found_secrets, total_items, found_items, total_monsters,
        killed_monsters;
    native internal readonly Array<@SectorPortal> SectorPortals;
    native Name deathsequence;
    native play double gravity, aircontrol, airfriction;
    native play int airsupply;
    native readonly Array<@LinePortal> LinePortals;
    native readonly Array<@Vertex> Vertexes;
    native readonly bool noinventorybar, monsterstelefrag, actownspecial, sndseqtotalctrl,
        missilesactivateimpact, monsterfallingdamage, checkswitchrange, polygrind, nomonsters,
        allowrespawn, infinite_flight, no_dlg_freeze, keepfullinventory, removeitems,
        useplayerstartz;
    native readonly double teamdamage;
    native readonly float thickfogdistance, thickfogmultiplier, pixelstretch, MusicVolume;
    native readonly int time, maptime, totaltime, starttime, partime, sucktime, cluster,
        clusterflags, levelnum, maptype, musicorder, fogdensity, outsidefogdensity, skyfog,
        compatflags, compatflags2;
    native readonly LevelInfo info;
    native readonly String LevelName, MapName, F1Pic, AuthorName, Music;
    native readonly TextureID skytexture1, skytexture2, skymisttexture;
    native String NextMap, NextSecretMap, LightningSound;
    native clearscope int ActorOnLineSide(Actor mo, Line l) const;
    native clearscope int BoxOnLineSide(Vector2 pos, double radius, Line l) const;
    native void ChangeLevel(String levelname, int position = 0, int flags = 0, int skill = -1);
    native void ChangeSky(TextureID sky1, TextureID sky2);
    native void ChangeSkyMist(TextureID skymist, bool usemist = true);
    native ActorIterator CreateActorIterator(int tid, class<Actor> type = "Actor",
        bool clientSide = false);
    native play bool CreateCeiling(Sector sec, int type, Line ln, double speed, double speed2,
        double height = 0, int crush = -1, int silent = 0, int change = 0, int crushmode = 0);
    native play bool CreateFloor(Sector sec, int floortype, Line ln, double speed,
        double height = 0, int crush = -1, int change = 0, bool crushmode = false,
        bool hereticlower = false);
    native LineIdIterator CreateLineIdIterator(int tag);
    native SectorTagIterator CreateSectorTagIterator(int tag, Line defline = null);
    native clearscope Thinker CreateThinker(class<Thinker> type, int statnum = Thinker.STAT_DEFAULT,
        bool clientSide = false);
    native play int ExecuteSpecial(int special, Actor activator, Line linedef, bool lineside,
        int arg1 = 0, int arg2 = 0, int arg3 = 0, int arg4 = 0, int arg5 = 0);
    native void ExitLevel(int position, bool keepFacing);
    native clearscope HealthGroup FindHealthGroup(int id);
    native int FindUniqueTid(int start = 0, int limit = 0, bool clientSide = false);
    native void ForceLightning(int mode = 0, Sound tempSound = "");
    native String FormatMapName(int mapnamecolor);
    native ui Vector2 GetAutomapPosition();
    native String GetChecksum() const;
    native String GetClusterName();
    native clearscope Vector2 GetDisplacement(int pg1, int pg2) const;
    native String GetEpisodeName();
    native clearscope int GetPortalGroupCount() const;
    native uint GetSkyboxPortal(Actor actor);
    native play SpotState GetSpotState(bool create = true);
    native double GetUDMFFloat(int type, int index, Name key);
    native int GetUDMFInt(int type, int index, Name key);
    native String GetUDMFString(int type, int index, Name key);
    native void GiveSecret(Actor activator, bool printmsg = true, bool playsound = true);
    native bool IsCrouchingAllowed() const;
    native bool IsFreelookAllowed() const;
    native int isFrozen() const;
    native bool IsJumpingAllowed() const;
    native clearscope bool IsPointInLevel(Vector3 p) const;
    deprecated("3.8") native static clearscope bool IsPointInMap(Vector3 p);
    native String LookupString(uint index);
    native static void MakeAutoSave();
    native static void MakeScreenShot();
    native Vector3, int PickDeathmatchStart();
    native Vector3, int PickPlayerStart(int pnum, int flags = 0);
    native clearscope int PlayerNum(PlayerInfo player) const;
    native clearscope Sector PointInSector(Vector2 pt) const;
    native clearscope int PointOnLineSide(Vector2 pos, Line l, bool precise = false) const;
    deprecated("3.8") static void RemoveAllBots(bool fromlist) {}
    native void ReplaceTextures(String from, String to, int flags);
    native void SecretExitLevel(int position);
    native void setFrozen(bool on);
    native void SetInterMusic(String nextmap);
    native void SetSkyFog(int fogdensity);
    native void SetThickFog(float distance, float multiplier);
    native void SpawnParticle(FSpawnParticleParams p);
    native VisualThinker SpawnVisualThinker(class<VisualThinker> type, bool clientSide = false);
    native clearscope Vector3 SphericalCoords(Vector3 viewpoint, Vector3 targetPos,
        Vector2 viewAngles = (0, 0), bool absolute = false) const;
    native void StartIntermission(Name type, int state) const;
    native void StartSlideshow(Name whichone = 'none');
    native String TimeFormatted(bool totals = false);
    native clearscope Vector2 Vec2Diff(Vector2 v1, Vector2 v2) const;
    native clearscope Vector2 Vec2Offset(Vector2 pos, Vector2 dir, bool absolute = false) const;
    native clearscope Vector3 Vec2OffsetZ(Vector2 pos, Vector2 dir, double atz,
        bool absolute = false) const;
    native clearscope Vector3 Vec3Diff(Vector3 v1, Vector3 v2) const;
    native clearscope Vector3 Vec3Offset(Vector3 pos, Vector3 dir, bool absolute = false) const;
    native void WorldDone();
    native static clearscope bool WorldPaused(bool checkLag = true);
}

class SpotState : Object native play {
    native void AddSpot(SpecialSpot spot);
    native SpecialSpot GetNextInList(class<Actor> type, int skipcounter);
    native SpecialSpot GetRandomSpot(class<Actor> type, bool onlyonce);
    deprecated("3.8") native static SpotState GetSpotState(bool create = true);
    native SpecialSpot GetSpotWithMinMaxDistance(class<Actor> type, double x, double y,
        double mindist, double maxdist);
    native void RemoveSpot(SpecialSpot spot);
}
