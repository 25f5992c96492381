// Iterators, traces, and the structs that carry arguments and results.

class ThinkerIterator : Object native {
    native static ThinkerIterator Create(class<Object> type = "Actor",
        int statnum = Thinker.MAX_STATNUM + 1, bool clientSide = false);
    native Thinker Next(bool exact = false);
    native void Reinit();
}

class ActorIterator : Object native {
    deprecated("3.8") native static ActorIterator Create(int tid, class<Actor> type = "Actor");
    native Actor Next();
    native void Reinit();
}

class BlockThingsIterator : Object native {
    native Actor thing;
    native int portalflags;
    native Vector3 position;
    native static BlockThingsIterator Create(Actor origin, double checkradius = -1,
        bool ignorerestricted = false);
    native static BlockThingsIterator CreateFromPos(double checkx, double checky, double checkz,
        double checkh, double checkradius, bool ignorerestricted);
    native bool Next();
}

class BlockLinesIterator : Object native {
    native int portalflags;
    native Line CurLine;
    native Vector3 position;
    native static BlockLinesIterator Create(Actor origin, double checkradius = -1);
    native static BlockLinesIterator CreateFromPos(Vector3 pos, double checkh, double checkradius,
        Sector sec = null);
    native bool Next();
}

class SectorTagIterator : Object native {
    deprecated("3.8") native static SectorTagIterator Create(int tag, Line defline = null);
    native int Next();
    native int NextCompat(bool compat, int secnum);
}

class LineIdIterator : Object native {
    deprecated("3.8") native static LineIdIterator Create(int tag);
    native int Next();
}

class BehaviorIterator native abstract final version("4.15.1") {
    native static BehaviorIterator Create(class<Behavior> type = null,
        class<Actor> ownerType = null, bool clientSide = false);
    native static BehaviorIterator CreateFrom(Actor mobj, class<Behavior> type = null);
    native Behavior Next();
    native void Reinit();
}

class LineTracer : Object native {
    native @TraceResults Results;
    native virtual ETraceStatus TraceCallback();
    native bool Trace(Vector3 start, Sector sec, Vector3 direction, double maxDist,
        ETraceFlags traceFlags, uint wallMask = 0xFFFFFFFF, bool ignoreAllActors = false,
        Actor ignore = null);
}

struct TraceResults native {
    native Actor HitActor;
    native bool unlinked;
    native double SrcAngleFromTarget, Distance, Fraction;
    native ETraceResult HitType;
    native F3DFloor ffloor, Crossed3DWater;
    native Line HitLine;
    native Sector HitSector, CrossedWater;
    native TextureID HitTexture;
    native uint8 Side, Tier;
    native Vector3 HitPos, HitVector, SrcFromTarget, CrossedWaterPos, Crossed3DWaterPos;
}

struct FLineTraceData {
    enum ETraceResult { TRACE_HitNone, TRACE_HitFloor, TRACE_HitCeiling, TRACE_HitWall,
        TRACE_HitActor, TRACE_CrossingPortal, TRACE_HasHitSky }
    native Actor HitActor;
    native double Distance;
    native F3DFloor Hit3DFloor;
    native int NumPortals, LineSide, LinePart, SectorPlane, HitType;
    native Line HitLine;
    native Sector HitSector;
    native TextureID HitTexture;
    native Vector3 HitLocation, HitDir;
}

struct FTranslatedLineTarget {
    Actor linetarget;
    bool unlinked;
    double angleFromSource, attackAngleFromSource;
    native void TraceBleed(int damage, Actor missile);
}

struct FCheckPosition {
    native Actor thing, stepthing;
    native bool touchmidtex, abovemidtex, floatok, FromPMove, DoRipping, portalstep;
    native double floorz, ceilingz, dropoffz;
    native int floorterrain, portalgroup, PushTime;
    native Line ceilingline;
    native Sector cursector, floorsector, ceilingsector;
    native TextureID floorpic, ceilingpic;
    native Vector3 pos;
    native void ClearLastRipped();
}

struct LinkContext { readonly voidptr sector_list, render_list; }

struct LookExParams {
    double Fov, minDist, maxDist, maxHeardist;
    int flags;
    State seestate;
}

struct FRailParams {
    native class<Actor> puff, spawnclass;
    native double offset_xy, offset_z, maxdiff, angleoffset, pitchoffset, distance, sparsity, drift;
    native int damage, color1, color2, flags, duration, SpiralOffset, limit;
}

struct FSpawnParticleParams {
    native Color color1;
    native double size, sizestep, startalpha, fadestep, fadeoutstep, startroll, rollvel, rollacc;
    native int style, flags, lifetime;
    native TextureID texture;
    native Vector3 pos, vel, accel;
}

struct FStateParamInfo {
    int mStateType, mPSPIndex;
    State mCallingState;
}

struct DropItem native {
    native readonly DropItem Next;
    native readonly int Probability, Amount;
    native readonly Name Name;
}

struct DecalBase native {}

struct VisStyle {
    bool Invert;
    float Alpha;
    int RenderStyle;
}

class ViewPosition native {
    native readonly int Flags;
    native readonly Vector3 Offset;
}
