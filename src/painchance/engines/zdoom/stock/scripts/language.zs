// What every script can use: the global variables, objects, text and fonts.

class Object native {
    const TICRATE = 35;
    native bool bDestroyed;
    virtual virtualscope void OnDestroy() {}
    native static uint BAM(double angle);
    deprecated("2.4") native static void C_MidPrint(String fontname, String textlabel,
        bool bold = false);
    native virtualscope void Destroy();
    native play void EnableNetworking(bool enable);
    native static class<Object> FindClass(Name cls, class<Object> baseType = null);
    native static Function<void> FindFunction(class<Object> cls, Name fn);
    deprecated("3.8") native static Vector3, int G_PickDeathmatchStart();
    deprecated("3.8") native static Vector3, int G_PickPlayerStart(int pnum, int flags = 0);
    native static String G_SkillName();
    native static double G_SkillPropertyFloat(int p);
    native static int G_SkillPropertyInt(int p);
    deprecated("2.4") native static int GameType();
    native static ui double GetDeltaTime(bool current = false);
    native static clearscope Object GetNetworkEntity(uint id);
    native clearscope uint GetNetworkID() const;
    native static clearscope double GetPhysicsTimeStep();
    native clearscope bool IsClientSide() const;
    native static void MarkSound(Sound snd);
    native static uint MSTime();
    native static double MSTimeF();
    native static bool S_ChangeMusic(String music_name, int order = 0, bool looping = true,
        bool force = false);
    native static float S_GetLength(Sound sound_id);
    native static void S_PauseSound(bool notmusic, bool notsfx);
    native static void S_ResumeSound(bool notsfx);
    deprecated("4.3") native static void S_Sound(Sound sound_id, int channel, float volume = 1,
        float attenuation = ATTN_NORM, float pitch = 0.0, float startTime = 0.0);
    native static void S_StartSound(Sound sound_id, int channel, int flags = 0, float volume = 1,
        float attenuation = ATTN_NORM, float pitch = 0.0, float startTime = 0.0);
    native static void S_StartSoundAt(Vector3 pos, Sound sound_id, int channel, int flags = 0,
        double volume = 1, double attenuation = ATTN_NORM, double pitch = 0.0,
        double startTime = 0.0);
    native static void SetMusicVolume(float vol);
    native static vararg void ThrowAbortException(String fmt, ...);
    native static Name ValidateNameIndex(int index);
}

struct _ native unsafe(internal) {
    deprecated("3.8") native readonly bool globalfreeze;
    native int validcount, LocalViewPitch;
    native internal readonly Map<Name, Service> AllServices;
    native play @DehInfo deh;
    native play @PlayerInfo players[MAXPLAYERS];
    native play LevelLocals Level;
    native readonly @GameInfoStruct gameinfo;
    native readonly Array<@EpisodeInfo> AllEpisodes;
    native readonly Array<@PlayerClass> PlayerClasses;
    native readonly Array<@PlayerSkin> PlayerSkins;
    native readonly Array<@SkillInfo> AllSkills;
    native readonly Array<@Team> Teams;
    native readonly Array<@TerrainDef> Terrains;
    native readonly Array<class<Actor>> AllActorClasses;
    native readonly Array<class> AllClasses;
    native readonly bool multiplayer, demoplayback, generic_ui, playeringame[MAXPLAYERS];
    native readonly double NotifyFontScale;
    native readonly Font smallfont, smallfont2, bigfont, confont, NewConsoleFont, NewSmallFont,
        AlternativeSmallFont, AlternativeBigFont, OriginalSmallFont, OriginalBigFont,
        intermissionfont;
    native readonly int gamestate, CleanXFac, CleanYFac, CleanWidth, CleanHeight, CleanXFac_1,
        CleanYFac_1, CleanWidth_1, CleanHeight_1, GameTicRate, consoleplayer, paused, gametic,
        Net_Arbitrator;
    native readonly TextureID skyflatnum;
    native readonly uint gameaction;
    native readonly Weapon WP_NOCHANGE;
    native ui float BackbuttonAlpha;
    native ui int menuactive, BackbuttonTime;
    native ui readonly bool netgame, automapactive, viewactive;
    native ui readonly uint8 ConsoleState;
}

struct StringStruct native unsafe(internal) {
    native void AppendCharacter(int c);
    native vararg void AppendFormat(String fmt, ...);
    native int ByteAt(int pos) const;
    deprecated("4.1") native String CharAt(int pos) const;
    deprecated("4.1") native int CharCodeAt(int pos) const;
    native static int CharLower(int ch);
    native static int CharUpper(int ch);
    native int CodePointCount() const;
    native int Compare(String other) const;
    native int CompareNoCase(String other) const;
    native void DeleteLastCharacter();
    native String Filter();
    native static vararg String Format(String fmt, ...);
    native int, int GetNextCodePoint(int position) const;
    native int IndexOf(String substr, int startIndex = 0) const;
    native bool IsDouble() const;
    native bool IsEmpty() const;
    native bool IsInt() const;
    native bool IsNotEmpty() const;
    deprecated("3.5.1") native int LastIndexOf(String substr, int endIndex = 2147483647) const;
    native String Left(int len) const;
    native String MakeLower() const;
    native String MakeUpper() const;
    native String Mid(int pos = 0, int len = 2147483647) const;
    native void Remove(int index, int remlen);
    native void Replace(String pattern, String replacement);
    native int RightIndexOf(String substr, int endIndex = 2147483647) const;
    native void Split(out Array<String> tokens, String delimiter,
        EmptyTokenType keepEmpty = TOK_KEEPEMPTY) const;
    native void StripLeft(String junk = "");
    native void StripLeftRight(String junk = "");
    native void StripRight(String junk = "");
    native void Substitute(String str, String replace);
    native double ToDouble() const;
    native int ToInt(int base = 0) const;
    deprecated("4.1") native void ToLower();
    deprecated("4.1") native void ToUpper();
    native void Truncate(int newlen);
}

struct QuatStruct native unsafe(internal) {
    native static Quat AxisAngle(Vector3 xyz, double angle);
    native static Quat FromAngles(double yaw, double pitch, double roll);
    native static Quat NLerp(Quat from, Quat to, double t);
    native static Quat SLerp(Quat from, Quat to, double t);
}

struct VMFunction native version("4.10") {}

struct Console native {
    native static vararg void DebugPrintf(int debuglevel, String fmt, ...);
    native static void HideConsole();
    native static void MidPrint(Font fontname, String textlabel, bool bold = false);
    native static vararg void Printf(String fmt, ...);
    native static vararg void PrintfEx(int printlevel, String fmt, ...);
}

struct CVar native {
    enum ECVarType { CVAR_Bool, CVAR_Int, CVAR_Float, CVAR_String, CVAR_Color }
    native static CVar FindCVar(Name name);
    native bool GetBool();
    native static CVar GetCVar(Name name, PlayerInfo player = null);
    native bool GetDefaultBool();
    native double GetDefaultFloat();
    native int GetDefaultInt();
    native String GetDefaultString();
    native double GetFloat();
    native int GetInt();
    native int GetRealType();
    native String GetString();
    native int ResetToDefault();
    native static bool SaveConfig();
    native void SetBool(bool b);
    native void SetFloat(double v);
    native void SetInt(int v);
    native void SetString(String s);
}

class Dictionary deprecated("4.15.1", "Use Map<String, String> instead") {
    native String At(String key) const;
    native static Dictionary Create();
    native static Dictionary FromString(String s);
    native void Insert(String key, String value);
    native void Remove(String key);
    native String ToString() const;
}

class DictionaryIterator deprecated("4.15.1", "Use Map<String, String> instead") {
    native static DictionaryIterator Create(Dictionary dict);
    native String Key() const;
    native bool Next();
    native String Value() const;
}

struct StringTable native { native static String Localize(String val, bool prefixed = true); }

struct Wads {
    enum WadNamespace { ns_hidden = -1, ns_global = 0, ns_sprites, ns_flats, ns_colormaps,
        ns_acslibrary, ns_newtextures, ns_bloodraw, ns_bloodsfx, ns_bloodmisc, ns_strifevoices,
        ns_hires, ns_voxels, ns_specialzipdirectory, ns_sounds, ns_patches, ns_graphics, ns_music,
        ns_firstskin }
    enum FindLumpNamespace { GlobalNamespace = 0, AnyNamespace = 1 }
    native static int CheckNumForFullName(String name);
    native static int CheckNumForName(String name, int ns, int wadnum = -1, bool exact = false);
    native static int FindLump(String name, int startlump = 0,
        FindLumpNamespace ns = GlobalNamespace);
    native static int FindLumpFullName(String name, int startlump = 0, bool noext = false);
    native static String GetContainerName(int lump);
    native static int GetLumpContainer(int lump);
    native static String GetLumpFullName(int lump);
    native static String GetLumpFullPath(int lump);
    native static int GetLumpLength(int lump);
    native static String GetLumpName(int lump);
    native static int GetLumpNamespace(int lump);
    native static int GetNumLumps();
    native static String ReadLump(int lump);
}

struct TexMan {
    enum EUseTypes { Type_Any, Type_Wall, Type_Flat, Type_Sprite, Type_WallPatch, Type_Build,
        Type_SkinSprite, Type_Decal, Type_MiscPatch, Type_FontChar, Type_Override, Type_Autopage,
        Type_SkinGraphic, Type_Null, Type_FirstDefined }
    enum EFlags { TryAny = 1, Overridable = 2, ReturnFirst = 4, AllowSkins = 8, ShortNameOnly = 16,
        DontCreate = 32, Localize = 64, ForceLookup = 128, NoAlias = 256 }
    enum ETexReplaceFlags { NOT_BOTTOM = 1, NOT_MIDDLE = 2, NOT_TOP = 4, NOT_FLOOR = 8,
        NOT_CEILING = 16, NOT_WALL = 7, NOT_FLAT = 24 }
    native static TextureID CheckForTexture(String name, int usetype = Type_Any,
        int flags = TryAny);
    native static int CheckRealHeight(TextureID tex);
    native static String GetName(TextureID tex);
    native static Vector2 GetScaledOffset(TextureID tex);
    native static Vector2 GetScaledSize(TextureID tex);
    native static int, int GetSize(TextureID tex);
    native static bool OkForLocalization(TextureID patch, String textSubstitute);
    deprecated("3.8") native static void ReplaceTextures(String from, String to, int flags);
    native static void SetCameraTextureAspectRatio(String texture, double aspectScale,
        bool useTextureRatio = true);
    native static void SetCameraToTexture(Actor viewpoint, String texture, double fov);
    native static bool UseGamePalette(TextureID tex);
}

struct Translation version("2.4") {
    Color colors[256];
    native TranslationID AddTranslation();
    native static TranslationID GetID(Name transname);
    native static TranslationID MakeID(int group, int num);
    native static bool SetPlayerTranslation(int group, int num, int plrnum, PlayerClass pclass);
}

struct Translate version("4.5") {
    native static TranslationID GetID(Name transname);
    native static TranslationID MakeID(int group, int num);
    native static bool SetPlayerTranslation(int group, int num, int plrnum, PlayerClass pclass);
}

struct SystemTime {
    native static clearscope String Format(String timeForm, int timeVal);
    native static ui int Now();
}

struct Font native {
    const TEXTCOLOR_BRICK = "\034A"; const TEXTCOLOR_TAN = "\034B"; const TEXTCOLOR_GRAY = "\034C";
    const TEXTCOLOR_GREY = "\034C"; const TEXTCOLOR_GREEN = "\034D";
    const TEXTCOLOR_BROWN = "\034E"; const TEXTCOLOR_GOLD = "\034F"; const TEXTCOLOR_RED = "\034G";
    const TEXTCOLOR_BLUE = "\034H"; const TEXTCOLOR_ORANGE = "\034I";
    const TEXTCOLOR_WHITE = "\034J"; const TEXTCOLOR_YELLOW = "\034K";
    const TEXTCOLOR_UNTRANSLATED = "\034L"; const TEXTCOLOR_BLACK = "\034M";
    const TEXTCOLOR_LIGHTBLUE = "\034N"; const TEXTCOLOR_CREAM = "\034O";
    const TEXTCOLOR_OLIVE = "\034P"; const TEXTCOLOR_DARKGREEN = "\034Q";
    const TEXTCOLOR_DARKRED = "\034R"; const TEXTCOLOR_DARKBROWN = "\034S";
    const TEXTCOLOR_PURPLE = "\034T"; const TEXTCOLOR_DARKGRAY = "\034U";
    const TEXTCOLOR_CYAN = "\034V"; const TEXTCOLOR_ICE = "\034W"; const TEXTCOLOR_FIRE = "\034X";
    const TEXTCOLOR_SAPPHIRE = "\034Y"; const TEXTCOLOR_TEAL = "\034Z";
    const TEXTCOLOR_NORMAL = "\034-"; const TEXTCOLOR_BOLD = "\034+";
    const TEXTCOLOR_CHAT = "\034*"; const TEXTCOLOR_TEAMCHAT = "\034!";
    enum EColorRange { CR_UNDEFINED = -1, CR_NATIVEPAL = -1, CR_BRICK, CR_TAN, CR_GRAY,
        CR_GREY = CR_GRAY, CR_GREEN, CR_BROWN, CR_GOLD, CR_RED, CR_BLUE, CR_ORANGE, CR_WHITE,
        CR_YELLOW, CR_UNTRANSLATED, CR_BLACK, CR_LIGHTBLUE, CR_CREAM, CR_OLIVE, CR_DARKGREEN,
        CR_DARKRED, CR_DARKBROWN, CR_PURPLE, CR_DARKGRAY, CR_CYAN, CR_ICE, CR_FIRE, CR_SAPPHIRE,
        CR_TEAL, NUM_TEXT_COLORS }
    native BrokenLines BreakLines(String text, int maxlen);
    native bool CanPrint(String code, bool localize = true);
    native static Font FindFont(Name fontname);
    native static int FindFontColor(Name color);
    native double GetBottomAlignOffset(int code);
    native TextureID, int GetChar(int c);
    native int GetCharWidth(int code);
    native String GetCursor();
    native int GetDefaultKerning();
    native int GetDisplacement();
    native double GetDisplayTopOffset(int code);
    native static Font GetFont(Name fontname);
    native int GetGlyphHeight(int code);
    native int GetHeight();
    native int GetMaxAscender(String code, bool localize = true);
    native int StringWidth(String code, bool localize = true);
}

struct GIFont version("2.4") { Name fontname, color; }

class BrokenLines : Object native version("2.4") {
    native int Count();
    native String StringAt(int line);
    native int StringWidth(int line);
}

class Service abstract {
    deprecated("4.6.1") virtual play String Get(String request) { return ""; }
    virtual play double GetDouble(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return 0.0; }
    virtual clearscope double GetDoubleData(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return 0.0; }
    virtual ui double GetDoubleUI(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return 0.0; }
    virtual play int GetInt(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return 0; }
    virtual clearscope int GetIntData(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return 0; }
    virtual ui int GetIntUI(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return 0; }
    virtual play Name GetName(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return ''; }
    virtual clearscope Name GetNameData(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return ''; }
    virtual ui Name GetNameUI(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return ''; }
    virtual play Object GetObject(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return null; }
    virtual clearscope Object GetObjectData(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return null; }
    virtual ui Object GetObjectUI(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return null; }
    virtual play String GetString(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return ""; }
    virtual clearscope String GetStringData(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return ""; }
    virtual ui String GetStringUI(String request, String stringArg = "", int intArg = 0,
        double doubleArg = 0, Object objectArg = null, Name nameArg = '') { return ""; }
    deprecated("4.6.1") virtual ui String UiGet(String request) { return ""; }
    native static Service Find(class<Service> serviceName);
}

class ServiceIterator {
    private MapIterator<Name, Service> it;
    private String mServiceName;
    native static ServiceIterator Find(String serviceName);
    native Service Next();
}
