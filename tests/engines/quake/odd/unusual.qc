// Monsters that are lawful, and easy to measure wrongly.

void() flinch1 = [101, flinch2] {};
void() flinch2 = [102, flinch3] {};
void() flinch3 = [103, any_run1] {};
void(entity attacker, float damage) flinch = { flinch1(); };

// One in four is born unable to flinch.
void() monster_moody = { if (random() >= 0.25) self.th_pain = flinch; Arrive(100); };

void() sulk1 = [101, sulk2] {};
void() sulk2 = [102, sulk1] {};
void(entity attacker, float damage) endless_hurt = { sulk1(); };
void() monster_endless = { self.th_pain = endless_hurt; Arrive(100); };

void() burst1 = [101, burst2] {};
void() burst2 = [102, burst2] { remove(self); };
void(entity attacker, float damage) bubble_hurt = { burst1(); };
void() monster_bubble = { self.th_pain = bubble_hurt; Arrive(100); };

void() monster_ghost = { self.health = 100; };
void() monster_vanisher = { remove(self); };

// Needs map keys. Its support function gives a half-made monster.
void(entity attacker, float damage) keyed_hurt =
{
	if (self.spawnflags & 2 && self.message == "soft" && self.movedir_z == 3)
		flinch1();
};
void() monster_keyed_spawn = { Arrive(self.health); };
void() monster_keyed =
{
	if (!self.health)
		self.health = 100;
	self.th_pain = keyed_hurt;
	monster_keyed_spawn();
};
void() monster_use = { self.enemy = other; };
void() monster_alias = { self.use = monster_use; monster_moody(); };
void() npc_guard = { self.th_pain = flinch; Arrive(50); };

// Is thrown up at 200 units a second, and so is back on the floor after half a second.
void() thrown_land = { self.touch = monster_use; any_run1(); };
void() thrown1 = [101, thrown1] {};
void(entity attacker, float damage) thrown_hurt =
{
	self.flags = self.flags - (self.flags & 512);
	self.velocity_z = 200;
	self.touch = thrown_land;
	thrown1();
};
void() monster_thrown = { self.th_pain = thrown_hurt; Arrive(100); };

void(entity attacker, float damage) angry_hurt = { self.th_run(); };
void() monster_angry = { self.th_pain = angry_hurt; Arrive(100); };

void(entity attacker, float damage) shiver_hurt = { self.nextthink = time + 0.5; };
void() monster_shiver = { self.th_pain = shiver_hurt; Arrive(100); };

// Any length from 1 to 3 s.
void() dazed1 = [101, any_run1] { self.nextthink = time + 1 + 2 * random(); };
void(entity attacker, float damage) dazed_hurt = { dazed1(); };
void() monster_dazed = { self.th_pain = dazed_hurt; Arrive(100); };

// Starts always alike, and one time in ten stays down a second longer.
void() stumble1 = [101, stumble2] {};
void() stumble2 = [102, any_run1] { if (random() < 0.1) self.nextthink = self.nextthink + 1; };
void(entity attacker, float damage) stumble_hurt = { stumble1(); };
void() monster_stumbler = { self.th_pain = stumble_hurt; Arrive(100); };

// Frame functions that are written out in full.
void() plain_pain2 = { self.frame = 102; self.think = any_run1; self.nextthink = time + 0.1; };
void() plain_pain1 = { self.frame = 101; self.think = plain_pain2; self.nextthink = time + 0.1; };
void(entity attacker, float damage) plain_hurt = { plain_pain1(); };
void() monster_plain = { self.th_pain = plain_hurt; Arrive(100); };

void(entity attacker, float damage) picky_hurt = { if (damage == 13) flinch1(); };
void() monster_picky = { self.th_pain = picky_hurt; Arrive(100); };

void(entity attacker, float damage) steep_hurt = { if (random() * 8 <= damage) flinch1(); };
void() monster_steep = { self.th_pain = steep_hurt; Arrive(100); };

void(entity attacker, float damage) stepped_hurt =
{
	local float odds;

	odds = 0.25;
	if (damage >= 37)
		odds = 0.75;
	if (random() < odds)
		flinch1();
};
void() monster_stepped = { self.th_pain = stepped_hurt; Arrive(100); };

// Quake 1.06 on nightmare: every hit starts the cooldown again.
void(entity attacker, float damage) stoic_hurt =
{
	if (time >= self.pain_finished)
		flinch1();
	self.pain_finished = time + 5;
};
void() monster_stoic = { self.th_pain = stoic_hurt; Arrive(100); };

// Quake 1.06's dog on nightmare: the cooldown is set, and never read.
void(entity attacker, float damage) heedless_hurt = { flinch1(); self.pain_finished = time + 5; };
void() monster_heedless = { self.th_pain = heedless_hurt; Arrive(100); };

// Feels nothing in mid-attack, which is a matter of timing, and no rule about time.
void(entity attacker, float damage) busy_hurt = { if (self.frame < 11 || self.frame > 16) flinch1(); };
void() monster_busy = { self.th_pain = busy_hurt; Arrive(100); };

// Dies in a way that cannot be run.
void() fancy_die = { fopen("epitaph.txt", 1); };
void() monster_fancy = { self.th_pain = flinch; Arrive(100); self.th_die = fancy_die; };

// Ends its flinch with an attack that an unhurt one never makes.
void() revenge2 = [22, any_run1] {};
void() revenge1 = [21, revenge2] {};
void() wince2 = [102, revenge1] {};
void() wince1 = [101, wince2] {};
void(entity attacker, float damage) vengeful_hurt = { wince1(); };
void() monster_vengeful = { self.th_pain = vengeful_hurt; Arrive(100); self.th_missile = revenge1; };

// Is only roused by pain, to a gait that an unhurt one never has.
void(entity attacker, float damage) roused_hurt = { self.think = self.th_run = revenge1; };
void() monster_roused = { self.th_pain = roused_hurt; Arrive(100); };

// A boss that waits for a trigger, though other code mentions it, and a function that is no monster.
void() monster_idol_precache = { precache_model("progs/idol.mdl"); };
void() monster_idol = { monster_idol_precache(); self.health = 5000; };
void() monster_gilt_idol = { monster_idol(); };
