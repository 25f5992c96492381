// Functions that the tests call directly. They read the in_ globals and write the out_ ones.

void(vector angle) makevectors = #1;
void(entity e, vector place) setorigin = #2;
vector(vector v) normalize = #9;
void(string text) error = #10;
float(vector v) vlen = #12;
float(vector v) vectoyaw = #13;
entity(entity start, .string key, string value) find = #18;
entity(vector centre, float radius) findradius = #22;
string(vector v) vtos = #27;
vector(vector v) vectoangles = #51;
void(string name, string value) cvar_set = #72;
float(float low, float value, float high) bound = #96;
float(string name, float mode) fopen = #110;
string(string a, string b) strcat = #115;

float in_a, in_b;
vector in_v, in_w;
float out_sum, out_difference, out_product, out_quotient, out_and, out_or, out_x, out_y, out_z;
vector out_v, out_w;
string out_text;

void() check_arithmetic =
{
	out_sum = in_a + in_b;
	out_difference = in_a - in_b;
	out_product = in_a * in_b;
	out_quotient = in_a / in_b;
	out_and = in_a & in_b;
	out_or = in_a | in_b;
};

void() check_comparisons =
{
	out_x = (in_a < in_b) + 2 * (in_a <= in_b) + 4 * (in_a == in_b) + 8 * (in_a != in_b);
	out_y = (in_a > in_b) + 2 * (in_a >= in_b) + 4 * (in_a && in_b) + 8 * (in_a || in_b);
	out_z = (in_v == in_w) + 2 * (in_v != in_w) + 4 * (!in_v) + 8 * (!in_a);
};

void() check_rounding = { out_x = rint(in_a); out_y = floor(in_a); out_z = ceil(in_a); };

void() check_vectors =
{
	out_x = in_v * in_w;
	out_y = vlen(in_v);
	out_z = vectoyaw(in_v);
	out_v = in_v * in_a + in_b * in_w - in_w;
	out_w = normalize(in_v);
};

void() check_angles = { makevectors(in_v); out_v = vectoangles(in_w); out_x = bound(1, in_a, 5); };

float(float n) factorial =
{
	local float rest;

	if (n < 2)
		return 1;
	rest = factorial(n - 1);
	return n * rest;
};
void() check_recursion = { out_x = factorial(in_a); };

void() check_text =
{
	out_text = ftos(in_a);
	out_x = (out_text == "12");
	cvar_set("temp1", out_text);
	out_y = cvar("temp1");
	out_z = cvar("no_such_cvar");
	out_text = strcat(out_text, vtos(in_v));
};

void() check_entities =
{
	local entity a, b, c;

	a = spawn();
	b = spawn();
	c = spawn();
	a.classname = b.classname = c.classname = "thing";
	a.solid = b.solid = c.solid = 2;
	setorigin(c, '100 0 0');
	remove(b);
	out_x = (find(a, classname, "thing") == c) + 2 * (nextent(a) == c) + 4 * (b.classname == "thing");
	b = findradius('90 0 0', 50);
	out_y = (b == c) + 2 * (b.chain == world);
};

float(float x, float y) pow = #97;
float(float y, float x) atan2 = #474;
float(float x) asin = #471;
vector() randomvec = #91;
void(string text) centerprint = #90;  // as the first re-release numbered it
float(string text) strlen = #114;
string(string text, float start, float length) substring = #116;
vector(string text) stov = #117;
float(string text, string part, float from) strstrofs = #221;
float(string text) tokenize = #441;
string(float n) argv = #442;
entity(.string key, string value) findchain = #402;

void() check_powers = { out_x = pow(in_a, in_b); out_y = atan2(in_a, in_b); out_z = asin(in_a); };

void() check_parts =
{
	centerprint("hello");
	out_text = substring("rocket launcher", in_a, in_b);
	out_v = stov("'1 -2.5 3'");
	out_w = randomvec();
	out_x = strstrofs("rocket launcher", "c", 3);
	out_y = tokenize("give \"two words\" 5");
	out_z = strlen(argv(1));
};

void() check_chain =
{
	local entity a, b, c;

	a = spawn();
	b = spawn();
	a.classname = b.classname = "link";
	c = findchain(classname, "link");
	out_x = (c == b) + 2 * (b.chain == a) + 4 * (a.chain == world);
};

// For the tests of physics: each entity counts in its own fields.
.float gravity;
void() count_touch = { self.frags = self.frags + 1; self.enemy = other; };
void() vanish_on_touch = { remove(self); };
void() note_think = { self.frags = self.frags + 1; self.idealpitch = time; };
void() write_world = { self.enemy.frags = 1; };
void() precache_late = { precache_model("progs/late.mdl"); setmodel(self, "progs/other.mdl"); };
