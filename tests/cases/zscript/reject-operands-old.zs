version "3.3"
struct St { int n; double d; Vector2 v; void M() {} int C() const { return n; } static int S() { return 1; } }
class U ui { int un; int UF() { return 1; } }
class B : Actor { int8 t8; uint16 u16; float f32; meta int me; private int pv; protected int pt; readonly int ro; St bs; int arr[4]; Array<int> ai; Array<Actor> aa; ui int uin; const K = 3; enum E { E1, E2 } static const int SA[] = {1,2};
 void Vo() {} int, double Two() { return 1, 2; } static void OutI(out int a) {} static void OutD(out double a) {} static void OutA(out Actor a) {} static void TS(St s) {} static void TA(Array<int> s) {} static void TL(StateLabel s) {} static void TSec(Sector s) {} static void TC(class<Inventory> s) {} action void Act() {} virtual int Vi(int a = 1, int b = 2) { return 1; } clearscope int Cs() const { return 1; } }
class T : B {
action void F0() { SpriteID spr; ~spr; }
static void F1() { B o; let z = (o.bs.v.x) != ((1,2)); }
action void F2() { level.time = GetClass(); }
void F3() { Array<int> la; (la).C(); }
void F4() const { Vector3 v3; v3 |= T.E1; }
clearscope void F5() { double d; let z = (d) - (GetClass()); }
void F6() const {int i; return players[i].health; }
void F7() { Color c; let z = (level.time) ** (c.r); }
void F8() {int i; B o; [i, players[i].health] = o.Two(); }
void F9() { Name n; B o; ~o.bs.n; }
static void F10() { abs("Actor"); }
void F11() { (B.K).IsAbstract(); }
void F12() const {int i; switch (B.SA[i]) { case 1: break; } }
void F13() { Sector sec; sec = skill; }
ui void F14() { uint un; Actor a; U uo; let z = (uo.un) | (a.default.health); }
clearscope void F15() { B o; let z = (B.K) == (o.bs.v.x); }
void F16() { Actor a; int fa[3]; let z = (fa, a.pos.x); }
void F17() { B o; o.Cs() = 'nm'; }
clearscope void F18() { Color c; let z = (c.r) - ("x"); }
void F19() { B o; int z = o.me; }
ui void F20() { Color c; let z = (true) ~== (c.r); }
action void F21() { B o; let z = (o.bs.M()).default; }
ui void F22() { ; }
action void F23() { self |= "Actor"; }
void F24() { StateLabel sl; let z = (sl) < ('nm'); }
static void F25() { Object ob; Color z = ob; }
static void F26() { Color c; let z = (c).health; }
void F27() { B o; let z = (o.ai) .. (o.Vo()); }
clearscope void F28() { bool bo; Array<int> la; let z = bo ? health : la; }
void F29() { String s; int z = s; }
void F30() { B o; o.arr = gameinfo.gametype; }
clearscope void F31() { St st_; ++st_.C(); }
void F32() { bool bo; B o; let z = bo ? o.Vo() : "x"; }
clearscope void F34() const { Actor a; B o; let z = (a.player.cmd.buttons) << (o.u16); }
void F35() { Sector sec; switch (sec) { case 1: break; } }
void F36() { SetStateLabel(null); }
clearscope void F37() const {int i; Name n; B o; i = o.bs.n; }
void F39() { SpriteID z = skill; }
clearscope void F40() { B o; min(o.arr[1], o.Cs()); }
void F41() {int i; bool bo; let z = bo ? B.SA[i] : B; }
action void F42() { class<Actor> ca; let z = (ca) < (Default.radius); }
ui void F43() { double d; (d).C(); }
action void F44() { B o; (o.bs.M()).ToInt(); }
void F45() const {int i; players[i].health = "Actor"; }
action void F46() { B o; let z = (o.uin) >>> (self); }
static void F47() { B o; VectorAngle(o.Cs()); }
clearscope void F48() const { -GetClass(); }
static void F49() { B o; ("")[o.pt]; }
static void F50() { Name z = 1; }
ui void F51() { Sound snd; let z = ('nm') ~== (snd); }
clearscope void F52() { B o; sin(o.u16); }
void F53() { Name n; let z = (level.time) << (n); }
void F54() { Actor a; Array<int> la; la = a.player; }
ui void F55() {int i; readonly<Actor> ra; ra = players[i].health; }
void F56() { Name n; Actor a; B o; let z = (o.bs.n) dot (a.default.health); }
void F57() {int i; B o; let z = (Super.Vi()) % (o.arr[i]); }
action void F58() { B o; SetStateLabel(o.bs); }
static void F59() {int i; Actor a; B o; [i, a.target] = o.Two(); }
void F60() { B o; switch (o.ai) { case 1: break; } }
void F61() { uint un; bool bo; let z = (un) & (bo); }
void F62() { B o; let z = (o.Two()) & (o.Two()); }
action void F63() { Actor a; B o; a.pos = o.uin; }
clearscope void F64() { bool bo; B o; let z = bo ? o : Super.Vi(); }
clearscope void F65() { SpriteID spr; (spr).ToInt(); }
void F66() { let z = (1,2); }
void F67() { Actor a; B o; let z = (a.bSolid) || (o.pt); }
static void F68() { B o; GetDefaultByType(o.Vi()); }
static void F69() { Name n; B o; let z = (o.pt).n; }
clearscope void F70() const { VectorAngle('nm'); }
void F71() { B o; Vi(b: o.Two()); }
void F72() { St st_; Object z = st_.C(); }
ui void F73() { bool bo; B o; let z = bo ? o.pv : o.u16; }
clearscope void F74() { Vector3 v3; SetStateLabel(v3); }
void F75() { Name n; B o; o.me |= o.bs.n; }
clearscope void F76() { B o; Vector3 z = o.pt; }
clearscope void F77() {int i; bool bo; Name n; let z = bo ? n : B.SA[i]; }
clearscope void F78() { Actor a; Inventory inv; let z = (a.GetClass()) ~== (inv); }
ui void F79() { B o; TextureID z = o; }
ui void F80() { State z = true; }
ui void F81() { U uo; let z = (int.max) & (uo); }
void F82() { B o; let z = (St.S()) .. (o.Two()); }
void F83() { StateLabel sl; SetStateLabel(sl); }
action void F84() { bool bo; Actor a; readonly<Actor> ra; let z = bo ? ra.health : a.pos.x; }
static void F85() { ('nm').Clear(); }
void F86() { Color c; let z = (c.r).default; }
clearscope void F87() { Vector3 v3; int z = v3; }
ui void F88() { bool bo; let z = bo ? B : K; }
action void F89() {int i; St z = B.SA[i]; }
static void F90() { Inventory(""); }
static void F91() { SpriteID spr; switch (spr) { case 1: break; } }
void F92() const { bool bo; Actor a; let z = bo ? B.K : a.target; }
ui void F93() { U uo; let z = (uo) % (true); }
static void F94() { U uo; ~uo; }
void F95() { String s; let z = (null) | (s); }
action void F96() {int i; Actor a; let z = (a.target) <>= (B.SA[i]); }
void F97() { uint un; double d; U uo; let z = (uo.un) << (d); }
action void F98() { bool bo; B o; let z = bo ? o.bs : o.ai; }
void F99() const { B o; Vi(b: o.bs.v.x); }
void F100() const { St st_; let z = (SA[0]) dot (st_.C()); }
ui void F101() { B o; OutA(o.t8); }
static void F102() { ++SA[0]; }
void F103() { Name n; B o; let z = (self) is (o.bs.n); }
ui void F104() { Actor a; (a).GetClassName(); }
void F105() const { B o; double z = o.Cs(); }
void F106() const { Name z = level.sectors[0]; }
clearscope void F107() { B o; o.ai = GetClass(); }
void F108() { uint un; U uo; Vi(b: uo.un); }
void F109() { B o; St st_; let z = (st_.C()) >>> (o.bs); }
ui void F110() { B o; U uo; let z = (uo.UF()) != (o.bs.v.x); }
static void F111() { B o; (o.me).Size(); }
ui void F112() { B o; let z = (o.t8) <>= (level.time); }
clearscope void F113() const {int i; B o; let z = (o.f32) & (players[i].health); }
void F114() { Vector2 v2; Sector sec; let z = (v2) <>= (sec); }
static void F115() { Name n; TL(n); }
static void F116() { B o; o.bs.v.x = o.pt; }
void F117() { SetState(1); }
void F118() { Actor a; let z = (a.GetClass()) != (a.default.health); }
void F119() { ; }
void F120() {int i; B o; let z = (o.ai[i], 0); }
void F121() { ; }
void F122() {int i; double z = players[i].health; }
void F123() { uint z = true; }
action void F124() { TextureID tex; let z = (tex).r; }
void F125() { random(level.time, level.time); }
ui void F126() { SA[0] *= ""; }
ui void F127() {int i; B o; let z = (o.arr[i]) ** (level.sectors[0]); }
ui void F128() { Name n; B o; let z = (o.uin) <>= (n); }
action void F129() { B o; Sound z = o.bs.M(); }
static void F130() { Color c; let z = c; }
void F131() const { B o; class<Actor> z = o.t8; }
void F132() const { let z = (B.K) ** (K); }
void F133() { bool bo; B o; let z = bo ? bo : o.pv; }
void F134() { uint un; B o; let z = (un) | (o.bs.v.x); }
ui void F135() { State stt; random2(stt); }
void F136() {int i; B o; let z = (skill) || (o.ai[i]); }
clearscope void F137() { class<Actor> ca; (ca).GetClassName(); }
clearscope void F138() { Actor a; TA(a.bSolid); }
void F140() { readonly<Actor> ra; Color z = ra.health; }
action void F141() { bool bo; let z = bo ? skill : Super.Vi(); }
static void F142() { B o; let z = (o) ** (o.Cs()); }
action void F143() { readonly<Actor> ra; St z = ra.vel.x; }
ui void F144() { Sound snd; TS(snd); }
void F145() {int i; B o; A_StartSound(o.arr[i]); }
clearscope void F146() { Vector2 v2; String z = v2; }
static void F147() { St st_; double z = st_.C(); }
clearscope void F148() { B o; let z = (o.f32) == ((1,2)); }
clearscope void F149() const { double d; GetDefaultByType(d); }
void F150() { Color c; 'nm' = c; }
static void F151() { Actor a; Sound z = a.player; }
void F152() { Sound snd; K = snd; }
void F153() const { (players[0]).Unit(); }
clearscope void F154() { State stt; switch (stt) { case 1: break; } }
void F155() { String s; Inventory inv; s.Left(inv); }
void F156() { class<Inventory> ci; Array<int> la; la.Copy(ci); }
void F157() const { Sound snd; let z = (snd) ~== (null); }
clearscope void F158() {int i; Actor(players[i].health); }
static void F159() { Name n; Actor a; (n)[a.target]; }
static void F160() { Actor a; SetState(a.default.health); }
static void F161() { B o; level.sectors[0] += o.ai; }
void F162() { Actor a; int fa[3]; let z = (a.pos.x) >> (fa); }
void F163() { -1; }
void F164() { int fa[3]; let z = (fa) != (level.time); }
static void F165() {int i; B o; o.Vi() *= o.ai[i]; }
static void F166() { Name z = T.E1; }
clearscope void F167() { B o; let z = (o.f32).r; }
action void F168() {int i; int z = players[i].health; }
void F169() { Actor a; B o; o.Cs() = a.player; }
static void F170() { B o; Array<int> la; la.Copy(o.pt); }
action void F171() {int i; B o; [i, St.S()] = o.Two(); }
void F172() { SpriteID spr; let z = (spr) .. (players[0]); }
void F173() const { uint un; readonly<Actor> ra; U uo; let z = (uo.un) && (ra.health); }
void F174() { bool bo; Name n; Sector sec; let z = bo ? n : sec; }
clearscope void F175() const { bool bo; class<Actor> ca; let z = bo ? ca : 'nm'; }
ui void F176() { bool bo; U uo; let z = bo ? level.time : uo; }
static void F177() { B o; class<Actor> ca; o.f32 = ca; }
void F178() { B o; let z = (o.Cs()).K; }
void F179() {int i; B o; let z = (players[i].health) - (o); }
void F180() { bool bo; B o; State stt; let z = bo ? o.bs.v.x : stt; }
static void F181() { U uo; let z = (uo.UF()).Size; }
void F182() { Actor a; Vector2 z = a.bSolid; }
action void F183() { let z = (B) >> (self); }
void F184() {int i; bool bo; B o; [i, bo] = o.Two(); }
ui void F185() { St st_; OutA(st_); }
void F186() const { B o; U uo; min(o.Cs(), uo.UF()); }
void F187() { Sector sec; let z = (sec).r; }
action void F188() { (health).GetParentClass(); }
void F189() { Actor a; B o; let z = (a.pos) >>> (o.f32); }
static void F190() { health += gameinfo.gametype; }
clearscope void F191() const { TextureID tex; SetState(tex); }
static void F192() { Vector2 v2; sqrt(v2); }
void F193() const { B o; SpriteID spr; spr |= o.aa[0]; }
void F194() { Inventory inv; let z = (int.max) >= (inv); }
ui void F195() { switch (level.sectors[0]) { case 1: break; } }
static void F196() { let z = T.E1; }
void F197() { "" = K; }
action void F198() { StateLabel sl; ++sl; }
ui void F199() { Object ob; SpriteID z = ob; }
void F201() { Actor a; B z = a.vel.xy; }
void F202() { B o; SpriteID z = o.uin; }
static void F203() {int i; B o; [i, gameinfo.gametype] = o.Two(); }
clearscope void F204() { Actor a; let z = (a.pos.x) ** (Default.radius); }
ui void F205() { ; }
clearscope void F206() { St st_; let z = st_.C(); }
clearscope void F207() {int i; if (2.5) i++; }
void F208() {int i; switch (i) { case "Actor": break; } }
action void F209() { U uo; (uo.UF()).Destroy(); }
action void F211() {int i; uint un; U uo; let z = (uo.un) != (players[i].health); }
void F212() { Actor a; TextureID z = a.default.health; }
static void F213() { bool bo; let z = bo ? 2.5 : null; }
void F214() { ; }
void F215() { bool bo; B o; let z = bo ? o.arr[1] : o.pt; }
void F216() { Actor a; a = ""; }
void F217() { class<Actor> ca; B.K *= ca; }
void F218() { level.sectors[0] = T.E1; }
void F219() { B o; let z = (o.uin) >>> (health); }
void F220() { Name n; Vi(n); }
void F221() { Actor a; B o; (o.Vi())[a.pos]; }
void F222() {int i; B o; random(o.bs.v.x, o.arr[i]); }
clearscope void F223() { B o; Sector z = o.Cs(); }
void F224() { Color c; c = SA[0]; }
ui void F225() { class<Actor> ca; ca |= (1,2); }
void F226() const { Vector2 v2; let z = (SA[0]) >= (v2); }
void F227() { double d; bool bo; Vector3 v3; let z = bo ? d : v3; }
static void F228() { Actor a; (a.player).IsAbstract(); }
ui void F229() { let z = (B.K) & ("Actor"); }
action void F230() { Color c; B o; let z = (c.r) <>= (o.uin); }
clearscope void F231() { B o; Actor z = o.arr[1]; }
void F232() { uint un; U uo; let z = (players[0]) dot (uo.un); }
ui void F233() { uint un; let z = (un) >>> (health); }
void F234() { B o; (o.u16).MakeLower(); }
void F235() { B o; level.time *= o.pt; }
ui void F236() {int i; B o; if (o) i++; }
action void F237() {int i; let z = (gameinfo.gametype) * (i); }
clearscope void F238() { Vector2 v2; readonly<Actor> ra; let z = (v2) ~== (ra.vel.x); }
void F239() { B o; OutI(o.pv); }
void F240() { Array<int> la; TextureID z = la; }
action void F241() { B o; SetState(o.arr); }
clearscope void F242() { B o; let z = (health) ** (o.Cs()); }
void F243() { B o; (o.arr).Size(); }
void F244() { class<Inventory> ci; min(true, ci); }
void F245() { Actor a; let z = (a.player) .. (level.time); }
ui void F246() { B o; sqrt(o.Cs()); }
void F247() { (2.5).IsAbstract(); }
void F248() { class<Inventory> ci; return ci; }
action void F249() { Actor a; ~a.target; }
ui void F250() {int i; B.SA[i] = null; }
void F251() { let z = (GetClass()) .. (SA[0]); }
void F252() { B o; random2(o.pt); }
static void F253() { B o; let z = (o.arr[1]) % (o.Two()); }
void F254() {int i; B o; readonly<Actor> ra; ra.vel.x = o.arr[i]; }
void F255() const { let z = (int.max).K; }
void F256() { B o; St z = o.f32; }
ui void F257() {int i; class<Inventory> ci; let z = (ci) / (players[i].health); }
ui void F258() { let z = (level.time).xy; }
clearscope void F259() { readonly<Actor> ra; let z = (B.K) + (ra); }
}
class Program play { static void Main() {} }
