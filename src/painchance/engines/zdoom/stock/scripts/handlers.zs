// Event handlers and their events.

class StaticEventHandler : Object native play version("2.4") {
    native bool IsUiProcessor, RequireMouse;
    native readonly int Order;
    virtual void CheckReplacee(ReplacedEvent e) {}
    virtual void CheckReplacement(ReplaceEvent e) {}
    virtual ui void ConsoleProcess(ConsoleEvent e) {}
    virtual ui bool InputProcess(InputEvent e) { return false; }
    virtual ui void InterfaceProcess(ConsoleEvent e) {}
    version("4.12") virtual void NetworkCommandProcess(NetworkCommand cmd) {}
    virtual void NetworkProcess(ConsoleEvent e) {}
    virtual void NewGame() {}
    virtual void OnEngineInitialize() {}
    virtual void OnRegister() {}
    virtual void OnUnregister() {}
    virtual void PlayerDied(PlayerEvent e) {}
    virtual void PlayerDisconnected(PlayerEvent e) {}
    virtual void PlayerEntered(PlayerEvent e) {}
    virtual void PlayerRespawned(PlayerEvent e) {}
    virtual bool PlayerRespawning(PlayerEvent e) { return true; }
    virtual void PlayerSpawned(PlayerEvent e) {}
    virtual ui void PostUiTick() {}
    virtual ui void RenderOverlay(RenderEvent e) {}
    virtual ui void RenderUnderlay(RenderEvent e) {}
    virtual ui bool UiProcess(UiEvent e) { return false; }
    virtual ui void UiTick() {}
    virtual void WorldHitscanFired(WorldEvent e) {}
    virtual bool WorldHitscanPreFired(WorldEvent e) { return false; }
    virtual void WorldLightning(WorldEvent e) {}
    virtual void WorldLineActivated(WorldEvent e) {}
    virtual void WorldLineDamaged(WorldEvent e) {}
    virtual void WorldLinePreActivated(WorldEvent e) {}
    virtual void WorldLoaded(WorldEvent e) {}
    virtual void WorldRailgunFired(WorldEvent e) {}
    virtual bool WorldRailgunPreFired(WorldEvent e) { return false; }
    virtual void WorldSectorDamaged(WorldEvent e) {}
    virtual void WorldThingDamaged(WorldEvent e) {}
    virtual void WorldThingDestroyed(WorldEvent e) {}
    virtual void WorldThingDied(WorldEvent e) {}
    virtual void WorldThingGround(WorldEvent e) {}
    virtual void WorldThingRevived(WorldEvent e) {}
    virtual void WorldThingSpawned(WorldEvent e) {}
    virtual void WorldTick() {}
    virtual void WorldUnloaded(WorldEvent e) {}
    native static clearscope StaticEventHandler Find(class<StaticEventHandler> type);
    native void SetOrder(int order);
}

class EventHandler : StaticEventHandler native version("2.4") {
    native static clearscope StaticEventHandler Find(class<StaticEventHandler> type);
    native static clearscope void SendInterfaceEvent(int playerNum, String name, int arg1 = 0,
        int arg2 = 0, int arg3 = 0);
    version("4.12") native static clearscope bool SendNetworkBuffer(Name cmd, NetworkBuffer buffer);
    version("4.12") native static vararg clearscope bool SendNetworkCommand(Name cmd, ...);
    native static clearscope void SendNetworkEvent(String name, int arg1 = 0, int arg2 = 0,
        int arg3 = 0);
}

struct WorldEvent native play version("2.4") {
    native bool ShouldActivate;
    native int NewDamage;
    native readonly Actor Thing, Inflictor, DamageSource;
    native readonly bool IsSaveGame, IsReopen, DamageIsRadius;
    native readonly class<Actor> AttackPuffType;
    native readonly double DamageAngle, AttackAngle, AttackPitch, AttackDistance,
        AttackOffsetForward, AttackOffsetSide, AttackZ;
    native readonly EDmgFlags DamageFlags;
    native readonly FRailParams RailParams;
    native readonly int Damage, ActivationType, DamageLineSide, AttackLineFlags;
    native readonly Line ActivatedLine, DamageLine;
    native readonly Name DamageType;
    native readonly Sector DamageSector;
    native readonly SectorPart DamageSectorPart;
    native readonly State CrushedState;
    native readonly String NextMap;
    native readonly Vector3 DamagePosition, AttackPos;
}

struct PlayerEvent native play version("2.4") {
    native readonly bool IsReturn;
    native readonly int PlayerNumber;
}

struct ConsoleEvent native version("2.4") {
    native readonly bool IsManual;
    native readonly int Player, Args[3];
    native readonly String Name;
}

struct ReplaceEvent native version("2.4") {
    native bool IsFinal;
    native class<Actor> Replacement;
    native readonly class<Actor> Replacee;
}

struct ReplacedEvent native version("3.7") {
    native bool IsFinal;
    native class<Actor> Replacee;
    native readonly class<Actor> Replacement;
}

struct RenderEvent native ui version("2.4") {
    native readonly Actor Camera;
    native readonly double ViewAngle, ViewPitch, ViewRoll, FracTic;
    native readonly Vector3 ViewPos;
}

struct UiEvent native ui version("2.4") {
    enum EGUIEvent { Type_None, Type_KeyDown, Type_KeyRepeat, Type_KeyUp, Type_Char,
        Type_FirstMouseEvent, Type_MouseMove, Type_LButtonDown, Type_LButtonUp, Type_LButtonClick,
        Type_MButtonDown, Type_MButtonUp, Type_MButtonClick, Type_RButtonDown, Type_RButtonUp,
        Type_RButtonClick, Type_WheelUp, Type_WheelDown, Type_WheelRight, Type_WheelLeft,
        Type_BackButtonDown, Type_BackButtonUp, Type_FwdButtonDown, Type_FwdButtonUp,
        Type_LastMouseEvent }
    enum ESpecialGUIKeys { Key_PgDn = 1, Key_PgUp = 2, Key_Home = 3, Key_End = 4, Key_Left = 5,
        Key_Right = 6, Key_Alert = 7, Key_Backspace = 8, Key_Tab = 9, Key_LineFeed = 10,
        Key_Down = 10, Key_VTab = 11, Key_Up = 11, Key_FormFeed = 12, Key_Return = 13, Key_F1 = 14,
        Key_F2 = 15, Key_F3 = 16, Key_F4 = 17, Key_F5 = 18, Key_F6 = 19, Key_F7 = 20, Key_F8 = 21,
        Key_F9 = 22, Key_F10 = 23, Key_F11 = 24, Key_F12 = 25, Key_Del = 26, Key_Escape = 27,
        Key_Free1 = 28, Key_Free2 = 29, Key_Back = 30, Key_CEscape = 31 }
    native readonly bool IsShift, IsCtrl, IsAlt;
    native readonly EGUIEvent Type;
    native readonly int KeyChar, MouseX, MouseY;
    native readonly String KeyString;
}

struct InputEvent native play version("2.4") {
    enum EGenericEvent { Type_None, Type_KeyDown, Type_KeyUp, Type_Mouse, Type_GUI,
        Type_DeviceChange }
    enum EDoomInputKeys { Key_Pause = 0xc5, Key_RightArrow = 0xcd, Key_LeftArrow = 0xcb,
        Key_UpArrow = 0xc8, Key_DownArrow = 0xd0, Key_Escape = 0x01, Key_Enter = 0x1c,
        Key_Space = 0x39, Key_Tab = 0x0f, Key_F1 = 0x3b, Key_F2 = 0x3c, Key_F3 = 0x3d,
        Key_F4 = 0x3e, Key_F5 = 0x3f, Key_F6 = 0x40, Key_F7 = 0x41, Key_F8 = 0x42, Key_F9 = 0x43,
        Key_F10 = 0x44, Key_F11 = 0x57, Key_F12 = 0x58, Key_Grave = 0x29, KEY_kpad_1 = 0x4f,
        KEY_kpad_2 = 0x50, KEY_kpad_3 = 0x51, KEY_kpad_4 = 0x4b, KEY_kpad_5 = 0x4c,
        KEY_kpad_6 = 0x4d, KEY_kpad_7 = 0x47, KEY_kpad_8 = 0x48, KEY_kpad_9 = 0x49,
        KEY_kpad_0 = 0x52, KEY_kpad_Minus = 0x4a, KEY_kpad_Plus = 0x4e, KEY_kpad_Period = 0x53,
        Key_Backspace = 0x0e, Key_Equals = 0x0d, Key_Minus = 0x0c, Key_LShift = 0x2A,
        Key_LCtrl = 0x1d, Key_LAlt = 0x38, Key_RShift = Key_LSHIFT, Key_RCtrl = Key_LCTRL,
        Key_RAlt = Key_LALT, Key_Ins = 0xd2, Key_Del = 0xd3, Key_End = 0xcf, Key_Home = 0xc7,
        Key_PgUp = 0xc9, Key_PgDn = 0xd1, KEY_VOLUMEDOWN = 0xAE, KEY_VOLUMEUP = 0xB0,
        Key_Mouse1 = 0x100, Key_Mouse2 = 0x101, Key_Mouse3 = 0x102, Key_Mouse4 = 0x103,
        Key_Mouse5 = 0x104, Key_Mouse6 = 0x105, Key_Mouse7 = 0x106, Key_Mouse8 = 0x107,
        Key_FirstJoyButton = 0x108, Key_Joy1 = (Key_FirstJoyButton + 0),
        Key_Joy2 = (Key_FirstJoyButton + 1), Key_Joy3 = (Key_FirstJoyButton + 2),
        Key_Joy4 = (Key_FirstJoyButton + 3), Key_Joy5 = (Key_FirstJoyButton + 4),
        Key_Joy6 = (Key_FirstJoyButton + 5), Key_Joy7 = (Key_FirstJoyButton + 6),
        Key_Joy8 = (Key_FirstJoyButton + 7), Key_LastJoyButton = 0x187, Key_JoyPOV1_Up = 0x188,
        Key_JoyPOV1_Right = 0x189, Key_JoyPOV1_Down = 0x18a, Key_JoyPOV1_Left = 0x18b,
        Key_JoyPOV2_Up = 0x18c, Key_JoyPOV3_Up = 0x190, Key_JoyPOV4_Up = 0x194,
        Key_MWheelUp = 0x198, Key_MWheelDown = 0x199, Key_MWheelRight = 0x19A,
        Key_MWheelLeft = 0x19B, Key_JoyAxis1Plus = 0x19C, Key_JoyAxis1Minus = 0x19D,
        Key_JoyAxis2Plus = 0x19E, Key_JoyAxis2Minus = 0x19F, Key_JoyAxis3Plus = 0x1A0,
        Key_JoyAxis3Minus = 0x1A1, Key_JoyAxis4Plus = 0x1A2, Key_JoyAxis4Minus = 0x1A3,
        Key_JoyAxis5Plus = 0x1A4, Key_JoyAxis5Minus = 0x1A5, Key_JoyAxis6Plus = 0x1A6,
        Key_JoyAxis6Minus = 0x1A7, Key_JoyAxis7Plus = 0x1A8, Key_JoyAxis7Minus = 0x1A9,
        Key_JoyAxis8Plus = 0x1AA, Key_JoyAxis8Minus = 0x1AB, Num_JoyAxisButtons = 8,
        Key_Pad_LThumb_Right = 0x1AC, Key_Pad_LThumb_Left = 0x1AD, Key_Pad_LThumb_Down = 0x1AE,
        Key_Pad_LThumb_Up = 0x1AF, Key_Pad_RThumb_Right = 0x1B0, Key_Pad_RThumb_Left = 0x1B1,
        Key_Pad_RThumb_Down = 0x1B2, Key_Pad_RThumb_Up = 0x1B3, Key_Pad_DPad_Up = 0x1B4,
        Key_Pad_DPad_Down = 0x1B5, Key_Pad_DPad_Left = 0x1B6, Key_Pad_DPad_Right = 0x1B7,
        Key_Pad_Start = 0x1B8, Key_Pad_Back = 0x1B9, Key_Pad_LThumb = 0x1BA, Key_Pad_RThumb = 0x1BB,
        Key_Pad_LShoulder = 0x1BC, Key_Pad_RShoulder = 0x1BD, Key_Pad_LTrigger = 0x1BE,
        Key_Pad_RTrigger = 0x1BF, Key_Pad_A = 0x1C0, Key_Pad_B = 0x1C1, Key_Pad_X = 0x1C2,
        Key_Pad_Y = 0x1C3, Key_Pad_Paddle1 = 0x1C4, Key_Pad_Paddle2 = 0x1C5,
        Key_Pad_Paddle3 = 0x1C6, Key_Pad_Paddle4 = 0x1C7, Key_Pad_Guide = 0x1C8,
        Key_Pad_Misc1 = 0x1C9, Key_Pad_Touchpad = 0x1CA, Num_Keys = 0x1CB }
    native readonly EGenericEvent Type;
    native readonly int KeyScan, KeyChar, MouseX, MouseY;
    native readonly String KeyString;
}

struct NetworkCommand native play version("4.12") {
    native readonly int Player;
    native readonly Name Command;
    native bool EndOfStream();
    native double ReadAngle();
    native double ReadDouble();
    native void ReadDoubleArray(out Array<double> values, bool doublePrecision = true);
    native double ReadFloat();
    native int ReadInt();
    native int ReadInt16();
    native int ReadInt8();
    native void ReadIntArray(out Array<int> values, ENetCmd intSize = NET_INT);
    native double ReadMapUnit();
    native Name ReadName();
    native Quat ReadQuat();
    native String ReadString();
    native void ReadStringArray(out Array<String> values, bool skipEmpty = false);
    native Vector2 ReadVector2();
    native Vector3 ReadVector3();
    native Vector4 ReadVector4();
}

class NetworkBuffer native version("4.12") {
    native void AddAngle(double value);
    native void AddDouble(double value);
    native void AddDoubleArray(Array<double> values, bool doublePrecision = true);
    native void AddFloat(double value);
    native void AddInt(int value);
    native void AddInt16(int value);
    native void AddInt8(int value);
    native void AddIntArray(Array<int> values, ENetCmd intSize = NET_INT);
    native void AddMapUnit(double value);
    native void AddName(Name value);
    native void AddQuat(Quat value);
    native void AddString(String value);
    native void AddStringArray(Array<String> values);
    native void AddVector2(Vector2 value);
    native void AddVector3(Vector3 value);
    native void AddVector4(Vector4 value);
}
