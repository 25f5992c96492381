// The parts of a map.

struct Vertex native play {
    native readonly Vector2 p;
    native clearscope int Index() const;
}

struct Side native play {
    enum ETexpart { top = 0, mid = 1, bottom = 2 }
    enum EColorPos { walltop = 0, wallbottom = 1 }
    enum EWallFlags { WALLF_ABSLIGHTING = 1, WALLF_NOAUTODECALS = 2, WALLF_NOFAKECONTRAST = 4,
        WALLF_SMOOTHLIGHTING = 8, WALLF_CLIP_MIDTEX = 16, WALLF_WRAP_MIDTEX = 32,
        WALLF_POLYOBJ = 64, WALLF_LIGHT_FOG = 128 }
    enum EPartFlags { NoGradient = 1, FlipGradient = 2, ClampGradient = 4, UseOwnSpecialColors = 8,
        UseOwnAdditiveColor = 16 }
    native int16 Light;
    native readonly Line linedef;
    native readonly Sector sector;
    native uint16 Flags;
    native void AddTextureXOffset(int which, double delta);
    native void AddTextureYOffset(int which, double delta);
    native void ChangeTextureFlags(int tier, int And, int Or);
    native void EnableAdditiveColor(int tier, bool enable);
    native clearscope Color GetAdditiveColor(int tier) const;
    native clearscope TextureID GetTexture(int which) const;
    native clearscope int GetTextureFlags(int tier) const;
    native clearscope double GetTextureXOffset(int which) const;
    native clearscope double GetTextureXScale(int which) const;
    native clearscope double GetTextureYOffset(int which) const;
    native clearscope double GetTextureYScale(int which) const;
    native clearscope double GetUDMFFloat(Name nm) const;
    native clearscope int GetUDMFInt(Name nm) const;
    native clearscope String GetUDMFString(Name nm) const;
    native clearscope int Index() const;
    native void MultiplyTextureXScale(int which, double delta);
    native void MultiplyTextureYScale(int which, double delta);
    native void SetAdditiveColor(int tier, Color color);
    native void SetColorization(int tier, Name cname);
    native void SetSpecialColor(int tier, int position, Color scolor, bool useowncolor = true);
    native void SetTexture(int which, TextureID tex);
    native void SetTextureXOffset(int which, double offset);
    native void SetTextureXScale(int which, double scale);
    native void SetTextureYOffset(int which, double offset);
    native void SetTextureYScale(int which, double scale);
    native clearscope Vertex V1() const;
    native clearscope Vertex V2() const;
}

struct Line native play {
    enum ESide { front = 0, back = 1 }
    enum ELineFlags { ML_BLOCKING = 0x00000001, ML_BLOCKMONSTERS = 0x00000002,
        ML_TWOSIDED = 0x00000004, ML_DONTPEGTOP = 0x00000008, ML_DONTPEGBOTTOM = 0x00000010,
        ML_SECRET = 0x00000020, ML_SOUNDBLOCK = 0x00000040, ML_DONTDRAW = 0x00000080,
        ML_MAPPED = 0x00000100, ML_REPEAT_SPECIAL = 0x00000200, ML_ADDTRANS = 0x00000400,
        ML_MONSTERSCANACTIVATE = 0x00002000, ML_BLOCK_PLAYERS = 0x00004000,
        ML_BLOCKEVERYTHING = 0x00008000, ML_ZONEBOUNDARY = 0x00010000, ML_RAILING = 0x00020000,
        ML_BLOCK_FLOATERS = 0x00040000, ML_CLIP_MIDTEX = 0x00080000, ML_WRAP_MIDTEX = 0x00100000,
        ML_3DMIDTEX = 0x00200000, ML_CHECKSWITCHRANGE = 0x00400000, ML_FIRSTSIDEONLY = 0x00800000,
        ML_BLOCKPROJECTILE = 0x01000000, ML_BLOCKUSE = 0x02000000, ML_BLOCKSIGHT = 0x04000000,
        ML_BLOCKHITSCAN = 0x08000000, ML_3DMIDTEX_IMPASS = 0x10000000 }
    enum ELineFlags2 { ML2_BLOCKLANDMONSTERS = 1 }
    native double alpha;
    native int special, args[5], validcount, locknumber;
    native readonly double bbox[4];
    native readonly int health, healthgroup;
    native readonly Sector frontsector, backsector;
    native readonly Side sidedef[2];
    native readonly uint portalindex, portaltransferred;
    native readonly Vector2 delta;
    native readonly Vertex v1, v2;
    native uint flags, flags2, activation;
    native bool Activate(Actor activator, int side, int type);
    native int CountIDs() const;
    native clearscope int GetHealth() const;
    native int GetID(int index) const;
    native bool, double, double GetMidTexturePosition(int side) const;
    native clearscope int getPortalAlignment() const;
    native clearscope double getPortalAngleDiff() const;
    native clearscope Line getPortalDestination() const;
    native clearscope Vector2 getPortalDisplacement() const;
    native clearscope int getPortalFlags() const;
    native clearscope int getPortalType() const;
    native clearscope double GetUDMFFloat(Name nm) const;
    native clearscope int GetUDMFInt(Name nm) const;
    native clearscope String GetUDMFString(Name nm) const;
    native clearscope int Index() const;
    native clearscope bool isLinePortal() const;
    native clearscope bool isVisualPortal() const;
    native bool RemoteActivate(Actor activator, int side, int type, Vector3 pos);
    native void SetHealth(int newhealth);
}

struct SecPlane native play {
    native readonly double D, negiC;
    native readonly Vector3 Normal;
    native clearscope double GetChangedHeight(double hdiff) const;
    native clearscope double HeightDiff(double oldd, double newd = 1e37) const;
    native clearscope bool isEqual(readonly<SecPlane> other) const;
    native clearscope bool isSlope() const;
    native clearscope int PointOnSide(Vector3 pos) const;
    native clearscope double PointToDist(Vector2 xy, double z) const;
    native clearscope double ZatPoint(Vector2 v) const;
    native clearscope double ZatPointDist(Vector2 v, double dist) const;
}

struct SecSpecial play {
    int damageamount, special, Flags;
    Name damagetype;
    short damageinterval, leakydamage;
}

struct FColormap {
    readonly Color LightColor, FadeColor;
    readonly uint16 FogDensity;
    readonly uint8 Desaturation, BlendFactor;
}

struct F3DFloor native play {
    enum EF3DFloorFlags { FF_EXISTS = 0x1, FF_SOLID = 0x2, FF_RENDERSIDES = 0x4,
        FF_RENDERPLANES = 0x8, FF_RENDERALL = 0xC, FF_SWIMMABLE = 0x10, FF_NOSHADE = 0x20,
        FF_BOTHPLANES = 0x200, FF_TRANSLUCENT = 0x800, FF_FOG = 0x1000, FF_INVERTPLANES = 0x2000,
        FF_ALLSIDES = 0x4000, FF_INVERTSIDES = 0x8000, FF_DOUBLESHADOW = 0x10000,
        FF_UPPERTEXTURE = 0x20000, FF_LOWERTEXTURE = 0x40000, FF_THINFLOOR = 0x80000,
        FF_SCROLLY = 0x100000, FF_NODAMAGE = 0x100000, FF_FIX = 0x200000,
        FF_INVERTSECTOR = 0x400000, FF_DYNAMIC = 0x800000, FF_CLIPPED = 0x1000000,
        FF_SEETHROUGH = 0x2000000, FF_SHOOTTHROUGH = 0x4000000, FF_FADEWALLS = 0x8000000,
        FF_ADDITIVETRANS = 0x10000000, FF_FLOOD = 0x20000000, FF_THISINSIDE = 0x40000000,
        FF_RESET = 0x80000000 }
    native readonly int alpha;
    native readonly Line master;
    native readonly SecPlane bottom, top;
    native readonly Sector model, target;
    native readonly uint flags;
    native clearscope TextureID GetTexture(int pos) const;
}

struct Sector native play {
    enum EPlane { floor, ceiling, walltop, wallbottom, sprites }
    enum EInterpolationType { CeilingMove, FloorMove, CeilingScroll, FloorScroll }
    enum ESectorMoreFlags { SECMF_FAKEFLOORONLY = 2, SECMF_CLIPFAKEPLANES = 4,
        SECMF_NOFAKELIGHT = 8, SECMF_IGNOREHEIGHTSEC = 16, SECMF_UNDERWATER = 32,
        SECMF_FORCEDUNDERWATER = 64, SECMF_UNDERWATERMASK = 32 + 64, SECMF_DRAWN = 128,
        SECMF_HIDDEN = 256, SECMF_OVERLAPPING = 512, SECMF_NOSKYWALLS = 1024, SECMF_LIFT = 2048,
        SECMF_HURTMONSTERS = 4096, SECMF_HARMINAIR = 8192 }
    enum ESectorFlags { SECF_SILENT = 1, SECF_NOFALLINGDAMAGE = 2, SECF_FLOORDROP = 4,
        SECF_NORESPAWN = 8, SECF_FRICTION = 16, SECF_PUSH = 32, SECF_SILENTMOVE = 64,
        SECF_DMGTERRAINFX = 128, SECF_ENDGODMODE = 256, SECF_ENDLEVEL = 512, SECF_HAZARD = 1024,
        SECF_NOATTACK = 2048, SECF_EXIT1 = 4096, SECF_EXIT2 = 8192, SECF_KILLMONSTERS = 16384,
        SECF_WASSECRET = 1 << 30, SECF_SECRET = 1 << 31,
        SECF_DAMAGEFLAGS = SECF_ENDGODMODE | SECF_ENDLEVEL | SECF_DMGTERRAINFX | SECF_HAZARD,
        SECF_NOMODIFY = SECF_SECRET | SECF_WASSECRET,
        SECF_SPECIALFLAGS = SECF_DAMAGEFLAGS | SECF_FRICTION | SECF_PUSH }
    enum EMoveResult { MOVE_OK, MOVE_CRUSHED, MOVE_PASTDEST }
    native Actor SoundTarget, thinglist;
    native double friction, movefactor, gravity;
    native int special, sky, validcount, terrainnum[2], prevsec, nextsec, damageamount;
    native int16 lightlevel, seqType, damageinterval, leakydamage;
    native int8 stairlock;
    native internal readonly uint Portals[2];
    native Name SeqName, damagetype;
    native readonly @SecPlane floorplane, ceilingplane;
    native readonly Array<Line> lines;
    native readonly Color SpecialColors[5], AdditiveColors[5];
    native readonly FColormap ColorMap;
    native readonly int healthceiling, healthfloor, healthceilinggroup, healthfloorgroup,
        PortalGroup, sectornum;
    native readonly Sector heightsec;
    native readonly uint16 ZoneNumber;
    native readonly Vector2 centerspot;
    native SectorAction SecActTarget;
    native SectorEffect floordata, ceilingdata, lightingdata;
    native uint bottommap, midmap, topmap, Flags;
    native uint16 MoreFlags;
    native uint8 soundtraversed;
    native void AddXOffset(int pos, double o);
    native void AddYOffset(int pos, double o);
    native void AdjustFloorClip();
    native clearscope double CenterCeiling() const;
    native clearscope double CenterFloor() const;
    native void ChangeFlags(int pos, int And, int Or);
    native void ChangeLightLevel(int newval);
    native void CheckPortalPlane(int plane);
    native clearscope SeqNode CheckSoundSequence(int chan) const;
    native void ClearPortal(int plane);
    native void ClearSecret();
    native int CountTags() const;
    native clearscope double, Vertex FindHighestCeilingSurrounding() const;
    native clearscope double, Vertex FindHighestFloorPoint() const;
    native clearscope double, Vertex FindHighestFloorSurrounding() const;
    native clearscope double, Vertex FindLowestCeilingPoint() const;
    native clearscope double, Vertex FindLowestCeilingSurrounding() const;
    native clearscope double, Vertex FindLowestFloorSurrounding() const;
    native clearscope int FindMinSurroundingLight(int max) const;
    native clearscope Sector FindModelCeilingSector(double floordestheight) const;
    native clearscope Sector FindModelFloorSector(double floordestheight) const;
    native clearscope double, Vertex FindNextHighestCeiling() const;
    native clearscope double, Vertex FindNextHighestFloor() const;
    native clearscope double, Vertex FindNextLowestCeiling() const;
    native clearscope double, Vertex FindNextLowestFloor() const;
    native clearscope double FindShortestTextureAround() const;
    native clearscope double FindShortestUpperAround() const;
    native clearscope F3DFloor Get3DFloor(int index) const;
    native clearscope int Get3DFloorCount() const;
    native clearscope double GetAlpha(int pos) const;
    native clearscope double GetAngle(int pos, bool addbase = true) const;
    native clearscope Sector GetAttached(int index) const;
    native clearscope int GetAttachedCount() const;
    native clearscope int GetCeilingLight() const;
    native clearscope int GetFlags(int pos) const;
    native clearscope int GetFloorLight() const;
    native clearscope TerrainDef GetFloorTerrain(int pos) const;
    native clearscope double, double GetFriction(int plane) const;
    native clearscope Color GetGlowColor(int pos) const;
    native clearscope double GetGlowHeight(int pos) const;
    native clearscope int GetHealth(SectorPart part) const;
    native clearscope Sector GetHeightSec() const;
    native clearscope int GetLightLevel() const;
    native clearscope int GetOppositePortalGroup(int plane) const;
    native clearscope int GetPlaneLight(int pos) const;
    native clearscope double GetPlaneReflectivity(int pos);
    native clearscope double GetPlaneTexZ(int pos) const;
    native clearscope Vector2 GetPortalDisplacement(int plane) const;
    native clearscope double GetPortalPlaneZ(int plane) const;
    native clearscope int GetPortalType(int plane) const;
    native clearscope void GetSpecial(out SecSpecial spec) const;
    native int GetTag(int index) const;
    native clearscope int GetTerrain(int pos) const;
    native clearscope TextureID GetTexture(int pos) const;
    native clearscope double GetUDMFFloat(Name nm) const;
    native clearscope int GetUDMFInt(Name nm) const;
    native clearscope String GetUDMFString(Name nm) const;
    native clearscope int GetVisFlags(int pos) const;
    native clearscope double GetXOffset(int pos) const;
    native clearscope double GetXScale(int pos) const;
    native clearscope double GetYOffset(int pos, bool addbase = true) const;
    native clearscope double GetYScale(int pos) const;
    native clearscope double, Sector HighestCeilingAt(Vector2 a) const;
    native clearscope int Index() const;
    native clearscope bool IsLinked(Sector other, bool ceiling) const;
    native clearscope bool IsMakingLoopingSound() const;
    native clearscope bool isSecret() const;
    native clearscope double, Sector LowestFloorAt(Vector2 a) const;
    native int MoveCeiling(double speed, double dest, int crush, int direction, bool hexencrush);
    native int MoveFloor(double speed, double dest, int crush, int direction, bool hexencrush,
        bool instant = false);
    native clearscope double, Sector, F3DFloor NextHighestCeilingAt(double x, double y,
        double bottomz, double topz, int flags = 0) const;
    native clearscope double, Sector, F3DFloor NextLowestFloorAt(double x, double y, double z,
        int flags = 0, double steph = 0) const;
    native clearscope Sector NextSpecialSector(int type, Sector prev) const;
    native clearscope bool PlaneMoving(int pos) const;
    deprecated("3.8") native static clearscope Sector PointInSector(Vector2 pt);
    native clearscope bool PortalBlocksMovement(int plane) const;
    native clearscope bool PortalBlocksSight(int plane) const;
    native clearscope bool PortalBlocksSound(int plane) const;
    native clearscope bool PortalBlocksView(int plane) const;
    native clearscope bool PortalIsLinked(int plane) const;
    native void RemoveForceField();
    native void SetAdditiveColor(int pos, Color color);
    native void SetAlpha(int pos, double o);
    native void SetAngle(int pos, double o);
    native void SetBase(int pos, double y, double o);
    native void SetColor(Color c, int desat = 0);
    native void SetColorization(int tier, Name cname);
    native void SetEnvironment(String env);
    native void SetEnvironmentID(int envnum);
    native void SetFade(Color c);
    native void SetFogDensity(int dens);
    native void SetGlowColor(int pos, Color color);
    native void SetGlowHeight(int pos, double height);
    native void SetHealth(SectorPart part, int newhealth);
    native void SetLightLevel(int newval);
    native void SetPlaneLight(int pos, int level);
    native void SetPlaneReflectivity(int pos, double val);
    native void SetPlaneTexZ(int pos, double val, bool dirtify = false);
    native void SetSpecial(SecSpecial spec);
    native void SetSpecialColor(int pos, Color color);
    native void SetTexture(int pos, TextureID tex, bool floorclip = true);
    native void SetXOffset(int pos, double o);
    native void SetXScale(int pos, double o);
    native void SetYOffset(int pos, double o);
    native void SetYScale(int pos, double o);
    native SeqNode StartSoundSequence(int chan, Name seqname, int modenum);
    native SeqNode StartSoundSequenceID(int chan, int sequence, int type, int modenum,
        bool nostop = false);
    native void StopSoundSequence(int chan);
    native void TransferSpecial(Sector model);
    native bool TriggerSectorActions(Actor thing, int activation);
    native clearscope bool wasSecret() const;
}

struct SectorPortal native play {
    enum EType { TYPE_SKYVIEWPOINT = 0, TYPE_STACKEDSECTORTHING, TYPE_PORTAL, TYPE_LINKEDPORTAL,
        TYPE_PLANE, TYPE_HORIZON }
    enum EFlags { FLAG_SKYFLATONLY = 1, FLAG_INSKYBOX = 2 }
    native internal readonly Actor mSkybox;
    native internal readonly int mFlags;
    native internal readonly Sector mDestination;
    native readonly double mPlaneZ;
    native readonly int mType, mPlane;
    native readonly Sector mOrigin;
    native readonly uint mPartner;
    native readonly Vector2 mDisplacement;
}

struct LinePortal native play {
    enum EType { PORTT_VISUAL, PORTT_TELEPORT, PORTT_INTERACTIVE, PORTT_LINKED, PORTT_LINKEDEE }
    enum EFlags { PORTF_VISIBLE = 1, PORTF_PASSABLE = 2, PORTF_SOUNDTRAVERSE = 4,
        PORTF_INTERACTIVE = 8, PORTF_POLYOBJ = 16,
        PORTF_TYPETELEPORT = PORTF_VISIBLE | PORTF_PASSABLE | PORTF_SOUNDTRAVERSE,
        PORTF_TYPEINTERACTIVE = PORTF_VISIBLE | PORTF_PASSABLE | PORTF_SOUNDTRAVERSE | PORTF_INTERACTIVE }
    enum EAlignment { PORG_ABSOLUTE, PORG_FLOOR, PORG_CEILING }
    native readonly double mAngleDiff, mSinRot, mCosRot;
    native readonly Line mOrigin, mDestination;
    native readonly uint8 mType, mFlags, mDefFlags, mAlign;
    native readonly Vector2 mDisplacement;
}

class SectorEffect : Thinker native {
    protected native Sector m_Sector;
    native Sector GetSector();
}

class Mover : SectorEffect native {}

class MovingFloor : Mover native {}

class MovingCeiling : Mover native {}

class Floor : MovingFloor native {
    enum EFloor { floorLowerToLowest, floorLowerToNearest, floorLowerToHighest, floorLowerByValue,
        floorRaiseByValue, floorRaiseToHighest, floorRaiseToNearest, floorRaiseAndCrush,
        floorRaiseAndCrushDoom, floorCrushStop, floorLowerInstant, floorRaiseInstant,
        floorMoveToValue, floorRaiseToLowestCeiling, floorRaiseByTexture, floorLowerAndChange,
        floorRaiseAndChange, floorRaiseToLowest, floorRaiseToCeiling, floorLowerToLowestCeiling,
        floorLowerByTexture, floorLowerToCeiling, donutRaise, buildStair, waitStair, resetStair,
        genFloorChg0, genFloorChgT, genFloorChg }
    deprecated("3.8") native static bool CreateFloor(Sector sec, int floortype, Line ln,
        double speed, double height = 0, int crush = -1, int change = 0, bool crushmode = false,
        bool hereticlower = false);
}

class Ceiling : MovingCeiling native {
    enum ECeiling { ceilLowerByValue, ceilRaiseByValue, ceilMoveToValue, ceilLowerToHighestFloor,
        ceilLowerInstant, ceilRaiseInstant, ceilCrushAndRaise, ceilLowerAndCrush, ceil_placeholder,
        ceilCrushRaiseAndStay, ceilRaiseToNearest, ceilLowerToLowest, ceilLowerToFloor,
        ceilRaiseToHighest, ceilLowerToHighest, ceilRaiseToLowest, ceilLowerToNearest,
        ceilRaiseToHighestFloor, ceilRaiseToFloor, ceilRaiseByTexture, ceilLowerByTexture,
        genCeilingChg0, genCeilingChgT, genCeilingChg }
    enum ECrushMode { crushDoom = 0, crushHexen = 1, crushSlowdown = 2 }
    deprecated("3.8") native static bool CreateCeiling(Sector sec, int type, Line ln, double speed,
        double speed2, double height = 0, int crush = -1, int silent = 0, int change = 0,
        int crushmode = crushDoom);
}

class Lighting : SectorEffect native {}

class SeqNode native {
    enum ESeqType { PLATFORM, DOOR, ENVIRONMENT, NUMSEQTYPES, NOTRANS }
    native void AddChoice(int seqnum, int type);
    native bool AreModesSame(Name name, int mode1);
    native bool AreModesSameID(int sequence, int type, int mode1);
    native Name GetSequenceName();
    native static Name GetSequenceSlot(int sequence, int type);
    native static void MarkPrecacheSounds(int sequence, int type);
}

struct HealthGroup native play {
    readonly Array<Line> lines;
    readonly Array<Sector> sectors;
    readonly int id, health;
    deprecated("3.8") native static clearscope HealthGroup Find(int id);
    native void SetHealth(int newhealth);
}

struct Destructible native play {
    native static clearscope bool CheckLinedefVulnerable(Line def, int side, SectorPart part);
    native static clearscope bool CheckSectorVulnerable(Sector sec, SectorPart part);
    native static void DamageLinedef(Line def, Actor source, int damage, Name damagetype, int side,
        Vector3 position, bool isradius);
    native static void DamageSector(Sector sec, Actor source, int damage, Name damagetype,
        SectorPart part, Vector3 position, bool isradius);
    native static void GeometryLineAttack(TraceResults trace, Actor thing, int damage,
        Name damagetype);
    native static void GeometryRadiusAttack(Actor bombspot, Actor bombsource, int bombdamage,
        double bombdistance, Name damagetype, double fulldamagedistance);
    native static bool ProjectileHitLinedef(Actor projectile, Line def);
    native static bool ProjectileHitPlane(Actor projectile, SectorPart part);
}
