version "4.14"
struct St { int n; double d; Vector2 v; void M() {} int C() const { return n; } static int S() { return 1; } }
class U ui { int un; int UF() { return 1; } }
class B : Actor { int8 t8; uint16 u16; float f32; meta int me; private int pv; protected int pt; readonly int ro; St bs; int arr[4]; Array<int> ai; Array<Actor> aa; ui int uin; const K = 3; enum E { E1, E2 } static const int SA[] = {1,2};
 void Vo() {} int, double Two() { return 1, 2; } static void OutI(out int a) {} static void OutD(out double a) {} static void OutA(out Actor a) {} static void TS(St s) {} static void TA(Array<int> s) {} static void TL(StateLabel s) {} static void TSec(Sector s) {} static void TC(class<Inventory> s) {} action void Act() {} virtual int Vi(int a = 1, int b = 2) { return 1; } clearscope int Cs() const { return 1; } }
class T : B {
action void F0() { B o; foreach (z : o.bs.M()) {} }
void F1() const { B o; sqrt(o); }
void F2() { bool bo; readonly<Actor> ra; let z = bo ? ra.vel.x : Super.Vi(); }
void F3() { Color c; U uo; let z = (c) - (uo); }
void F4() { Vi(b: St.S()); }
void F5() {int i; B o; random(o.ai[i], level.sectors[0]); }
ui void F6() { Vector2 v2; class<Actor> ca; let z = (v2) >= (ca); }
static void F7() { Vector2 v2; let z = (K) && (v2); }
void F8() { Sound snd; let z = (0) .. (snd); }
action void F9() {int i; bool bo; B o; let z = bo ? gameinfo.gametype : o.arr[i]; }
static void F10() { Object ob; let z = (health) is (ob); }
clearscope void F12() const { double d; Actor a; Console.Printf("%d", a.pos.x); }
action void F13() { let z = level.time; }
void F14() { B o; Quat q; q = o.aa[0]; }
static void F15() {int i; B o; let z = (o.arr[i]) || (0); }
void F17() { Name n; let z = (n) % (0); }
action void F18() { U uo; -uo.UF(); }
clearscope void F19() { bool bo; Vector3 v3; let z = bo ? v3 : v3; }
void F20() { uint un; B o; un |= o.bs.v.x; }
clearscope void F21() { Actor a; readonly<Actor> z = a.bSolid; }
void F22() { St st_; let z = st_; }
ui void F23() { Actor a; U uo; uo.UF() = a.player.cmd.buttons; }
void F24() { Actor a; T.E1 += a.bSolid; }
void F25() { class<Actor> ca; let z = (ca) - (B.K); }
ui void F26() {int i; B o; Map<int,int> mp; mp *= o.arr[i]; }
ui void F27() { Actor a; switch (a.target) { case 1: break; } }
action void F28() { let z = ((1,2)) .. (1); }
void F29() const { return self; }
void F30() const { B o; State z = o.pv; }
void F31() { Actor a; let z = (a.vel.xy) >>> (skill); }
ui void F32() { double d; let z = (d) <>= (St.S()); }
void F33() { TextureID tex; Vi(tex); }
void F34() const { Map<int,int> mp; (mp).Size(); }
void F35() { Actor a; random2(a); }
action void F36() { Actor a; B o; let z = (o.aa[0]) + (a.default.health); }
void F37() { bool bo; B o; let z = bo ? o.arr : o.Vo(); }
void F38() { B o; class<Inventory> ci; let z = (o) is (ci); }
ui void F39() { Map<int,int> mp; (mp)[int.max]; }
void F40() { B o; let z = (o.u16) <>= (o); }
action void F41() { class<Inventory> ci; let z = (true) cross (ci); }
action void F42() { let z = ("Actor").x; }
clearscope void F43() {int i; B o; B.SA[i] = o.pt; }
action void F44() { let z = (null).default; }
static void F45() { !St.S(); }
static void F46() { 0 += 2.5; }
clearscope void F47() { B o; TextureID z = o.ro; }
void F48() { class<Inventory> ci; !ci; }
action void F49() { Name n; let z = ((1,2)).n; }
static void F50() {int i; bool bo; B o; let z = bo ? o.bs.M() : B.SA[i]; }
action void F51() { B o; Array<int> la; la.Copy(o.me); }
void F52() { -B; }
ui void F53() { B o; (o.u16).IsAbstract(); }
void F54() { bool bo; Actor a; U uo; let z = bo ? a.pos : uo; }
void F55() { SpriteID spr; !spr; }
void F56() { B o; readonly<Actor> ra; let z = (ra.vel.x) / (o.bs.M()); }
clearscope void F57() { Object ob; ob += "Actor"; }
void F58() { let z = (players[0]).x; }
void F59() {int i; (players[i].health).SetNull(); }
void F60() { Actor a; B o; o += a.player.cmd.buttons; }
static void F61() { Actor a; State z = a.pos; }
void F62() { B o; let z = (o.arr) < (health); }
clearscope void F63() { Inventory inv; inv *= Vi; }
void F64() { bool bo; B o; let z = bo ? o : o.u16; }
clearscope void F65() { Actor a; B o; let z = (o.ro) ~== (a); }
void F66() { B o; return o.uin; }
clearscope void F67() { St st_; TextureID z = st_; }
action void F68() { B o; let z = (o.Vo()).xy; }
void F69() {int i; Actor(B.SA[i]); }
ui void F70() { U uo; VectorAngle(uo.UF()); }
void F71() { Sector z = SA[0]; }
ui void F72() { Object ob; let z = (ob).Size; }
void F73() { bool bo; let z = bo ? bo : players[0]; }
void F74() {int i; bool bo; let z = bo ? players[i].health : health; }
void F75() { double z = players[0]; }
action void F76() { uint un; double d; U uo; Console.Printf("%d", uo.un); }
static void F78() { let z = ("") % (skill); }
void F79() const { uint un; Color z = un; }
ui void F80() { random2("x"); }
action void F81() { Actor a; State stt; let z = (a.default.health) >= (stt); }
ui void F82() { uint un; U uo; skill |= uo.un; }
void F83() { U uo; switch (uo.UF()) { case 1: break; } }
void F84() { Map<int,int> mp; Color z = mp; }
clearscope void F85() { U uo; Vi(uo); }
void F86() { Inventory inv; inv = null; }
void F87() { Inventory inv; ++inv; }
static void F88() {int i; if (players[i].health) i++; }
void F89() { Name n; B o; (o.bs.n).GetClassName(); }
clearscope void F90() { Vector3 v3; class<Actor> ca; v3 += ca; }
void F91() const { Name n; SpriteID spr; let z = (spr).n; }
void F92() const { Name z = self; }
void F93() { Actor a; let z = a.pos.x; }
void F94() { Actor a; Array<int> la; la.Push(a.pos.x); }
static void F95() { uint un; U uo; (uo.un).Clear(); }
clearscope void F96() const {int i; B o; Object ob; let z = (ob) ** (o.ai[i]); }
action void F97() { Map<int,int> mp; (mp).M(); }
static void F98() { B o; Inventory inv; o.Cs() = inv; }
void F99() { B o; let z = (gameinfo.gametype) is (o.ai); }
void F100() { TA((1,2)); }
void F101() { TextureID tex; class<Actor> z = tex; }
clearscope void F102() { uint un; U uo; (uo.un).IsValid(); }
static void F103() { Vector3 v3; Actor a; a.player.cmd.buttons = v3; }
clearscope void F104() { uint un; let z = (un) >>> (St.S()); }
void F105() { GetDefaultByType(0); }
static void F106() { Vector3 v3; Sector z = v3; }
static void F107() { Name n; let z = (Vi).n; }
void F108() { class<Actor> ca; class<Inventory> ci; let z = (ci) <>= (ca); }
void F109() { bool bo; Sound snd; Color c; let z = bo ? c.r : snd; }
void F110() { Inventory inv; let z = (inv) | ("Actor"); }
ui void F111() {int i; B o; o.aa.Push(B.SA[i]); }
void F112() { Actor a; let z = (level.sectors[0]) <>= (a.GetClass()); }
void F113() { Actor a; class<Actor> z = a.vel.xy; }
void F114() { B o; let z = (o.uin) != (o.aa[0]); }
ui void F115() { bool bo; B o; let z = bo ? o.Vi() : o.u16; }
clearscope void F116() { let z = (Super.Vi()).health; }
void F118() { class<Inventory> z = T.E1; }
static void F119() { Sound snd; B o; let z = (o.f32) && (snd); }
clearscope void F120() const { Actor a; B o; o.uin *= a.bSolid; }
ui void F121() { Name n; Inventory inv; n |= inv; }
action void F122() { B o; Color z = o.Cs(); }
void F123() const {int i; switch (i) { case 1: break; } }
action void F124() { B o; let z = o.aa[0]; }
action void F125() { Name n; B o; ++o.bs.n; }
void F126() { Actor a; Color z = a.bSolid; }
void F127() { random2((1,2)); }
ui void F128() { St.S() = null; }
void F129() { B o; T.E1 = o.bs.M(); }
void F130() const { bool bo; ++bo; }
void F131() const { B o; -o; }
void F132() { Actor a; (a.bSolid).Angle(); }
clearscope void F133() { Quat q; A_StartSound(q.xyz); }
void F134() { State stt; St st_; let z = (stt) == (st_.C()); }
void F135() { St st_; ++st_; }
clearscope void F136() { TSec(level.sectors[0]); }
void F137() { B o; (o.Vo()).GetClassName(); }
void F139() { let z = (T.E1).K; }
ui void F140() { Vector3 v3; let z = (v3) << (0); }
void F141() { Actor a; let z = (a.player.cmd.buttons).default; }
ui void F142() { B o; Color z = o.bs; }
clearscope void F143() { B o; readonly<Actor> ra; let z = (o.me) cross (ra.health); }
ui void F144() { Actor a; B o; random(a.pos, o.f32); }
void F145() { bool bo; (bo).M(); }
static void F146() { bool bo; U uo; Map<int,int> mp; let z = bo ? uo : mp; }
clearscope void F147() { readonly<Actor> z = health; }
void F148() {int i; Color c; let z = (c, players[i].health); }
void F149() {int i; switch (i) { case players[i].health: break; } }
void F150() { bool bo; let z = (bo) is (Super.Vi()); }
void F151() const {int i; switch (i) { case 2.5: break; } }
clearscope void F152() { Actor a; sin(a.default.health); }
action void F153() { Name n; let z = (gameinfo.gametype) <>= (n); }
static void F154() {int i; (i).Vo(); }
void F155() { let z = (SA[0]) >>> (gameinfo.gametype); }
void F156() { SpriteID spr; switch (spr) { case 1: break; } }
clearscope void F157() {int i; switch (i) { case (1,2): break; } }
void F158() { Actor a; uint z = a.pos; }
void F159() { B o; Object ob; let z = (o.f32) / (ob); }
void F160() { Actor a; B o; o.Vi() *= a.vel.xy; }
void F161() { Sector sec; ++sec; }
ui void F162() { let z = ("").K; }
void F164() { TextureID tex; tex += SA[0]; }
ui void F165() { uint un; let z = (GetClass()) & (un); }
action void F166() { readonly<Actor> ra; (ra.vel.x).Destroy(); }
static void F167() { Array<int> la; class<Inventory> z = la; }
clearscope void F168() const { Map<int,int> mp; let z = mp; }
ui void F169() { St st_; Sector sec; let z = (st_) >= (sec); }
void F170() { Actor a; String z = a; }
clearscope void F171() { Actor a; let z = (a.bSolid) cross (a.pos.x); }
static void F173() { readonly<Actor> ra; T.E1 = ra.health; }
void F174() const { B o; return o.u16; }
ui void F175() { TextureID tex; Vi(b: tex); }
action void F176() { uint un; let z = (Super.Vi()) == (un); }
static void F177() { let z = (null).health; }
void F178() { Actor a; U uo; let z = (a.player.cmd.buttons) .. (uo.UF()); }
void F179() {int i; bool bo; Quat q; let z = bo ? players[i].health : q.xyz; }
ui void F180() { Array<int> la; la.Push(level.time); }
void F181() { B o; class<Inventory> ci; o.arr *= ci; }
clearscope void F182() { Actor a; ++a.player.cmd.buttons; }
clearscope void F183() { bool bo; B o; class<Actor> ca; let z = bo ? o : ca; }
void F184() { B o; let z = o.bs.M(); }
void F185() { bool bo; String s; Actor a; let z = bo ? s : a.pos.x; }
void F186() const { uint un; Array<int> la; U uo; let z = (la) / (uo.un); }
static void F187() { B o; let z = (o.pt) || (B.K); }
void F188() { B o; St z = o.arr[1]; }
action void F189() { B o; St st_; o.aa.Push(st_.C()); }
void F190() { TS(GetClass()); }
void F191() { B o; o.pt = Super.Vi(); }
action void F192() { let z = (level.time) && (1); }
clearscope void F193() { Array<int> la; U uo; let z = (uo.UF()) cross (la); }
ui void F194() { B o; OutA(o.bs); }
void F195() {int i; B.SA[i] *= gameinfo.gametype; }
void F196() { B o; Object ob; let z = (o.bs.M()) dot (ob); }
void F197() const { let z = (Default.radius).Size; }
clearscope void F198() { ('nm').Cs(); }
void F199() { Color z = health; }
void F200() { Quat q; !q.xyz; }
clearscope void F201() {int i; let z = (i) << (T.E1); }
clearscope void F202() { int fa[3]; (fa).IsValid(); }
void F203() { bool bo; readonly<Actor> ra; let z = bo ? ra : GetClass(); }
void F204() { bool bo; B o; U uo; let z = bo ? uo.UF() : o.Two(); }
void F205() { String s; switch (s) { case 1: break; } }
clearscope void F206() { !health; }
clearscope void F207() const { Actor a; SpriteID spr; let z = (a.player.cmd.buttons) dot (spr); }
static void F208() { B o; let z = (o.Vi()).xy; }
action void F209() {int i; B o; (o.ai[i]).GetParentClass(); }
static void F210() { Actor a; A_StartSound(a.pos.x); }
static void F211() { B o; (SA[0])[o.pv]; }
void F212() { uint un; U uo; let z = (K) <>= (uo.un); }
static void F213() { B o; TC(o.Two()); }
void F214() {int i; Sound snd; B o; random(o.arr[i], snd); }
ui void F215() { bool bo; Vector2 v2; let z = bo ? null : v2; }
clearscope void F216() {int i; if (health) i++; }
void F217() { bool z = players[0]; }
action void F218() { Quat q; let z = (K) & (q); }
ui void F219() { Vector2 v2; B o; let z = (o.me) ** (v2); }
action void F220() { B o; let z = (int.max, o.Vo()); }
void F221() { B o; TC(o.me); }
action void F222() { TextureID z = 1; }
void F223() { B o; Object ob; let z = (ob) >> (o.bs); }
action void F224() { Sector sec; let z = (sec) is (skill); }
void F225() { U uo; uo = Super.Vi(); }
void F226() { B o; TL(o.aa[0]); }
void F227() { int fa[3]; random(fa, 2.5); }
ui void F228() { Color c; Color z = c.r; }
ui void F229() { ~GetClass(); }
void F230() { Actor a; B o; o.t8 = a.GetClass(); }
void F231() { Actor a; readonly<Actor> ra; let z = (a.pos.x) * (ra.health); }
void F232() {int i; B o; let z = (i) <>= (o.Two()); }
ui void F233() { ++health; }
void F234() { "x" = (1,2); }
void F235() { St st_; uint z = st_.C(); }
action void F236() {int i; bool bo; Actor a; let z = bo ? i : a.default.health; }
void F237() { B o; (o.me).Angle(); }
void F238() { int fa[3]; Object z = fa; }
void F239() { Actor a; a.GetClass() += level.sectors[0]; }
ui void F240() {int i; "" += players[i].health; }
void F241() { let z = ("").x; }
void F242() { readonly<Actor> ra; let z = (Default.radius) == (ra); }
clearscope void F243() { uint un; B o; U uo; let z = (o.Cs()) != (uo.un); }
action void F244() { Vector3 v3; -v3; }
void F245() { Sound snd; St st_; st_.C() = snd; }
ui void F246() { St st_; Map<int,int> mp; (st_.C())[mp]; }
void F247() { class<Actor> z = "Actor"; }
void F248() { Color c; B o; min(c, o.f32); }
void F249() { Quat q; String z = q.xyz; }
action void F250() {int i; B o; let z = (i) & (o.ai[i]); }
void F251() const { B o; SetState(o.uin); }
void F252() { State stt; K = stt; }
void F253() { B o; let z = (true) >>> (o.u16); }
clearscope void F254() { Name n; B o; n = o.ai; }
void F255() {int i; B o; State z = o.arr[i]; }
void F256() { B o; let z = (0) || (o.ro); }
void F257() { TextureID z = 1; }
static void F258() { B o; o.Vi() += o.u16; }
action void F259() {int i; Vi(b: players[i].health); }
}
class Program play { static void Main() {} }
