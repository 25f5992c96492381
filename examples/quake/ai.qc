// The life that all the monsters share: stand, notice, chase, attack, die.
// Frames below 100 are ordinary life; pain animation number k uses frames from 100 * k + 1.

float REACH = 48;
.float pace;  // units for each frame of running

// Roughly the room between self and its enemy.
float() Gap = { return vlen(self.enemy.origin - self.origin) - self.maxs_x - self.enemy.maxs_x; };

float(entity e) InLine =
{
	traceline(self.origin + self.view_ofs, e.origin + e.view_ofs, FALSE, self);
	return trace_ent == e;
};

void() Face =
{
	self.ideal_yaw = vectoyaw(self.enemy.origin - self.origin);
	ChangeYaw();
};

void(float distance) Advance = { Face(); walkmove(self.angles_y, distance); };
void(float damage) Strike = { if (Gap() <= REACH) T_Damage(self.enemy, self, self, damage); };
void() Ouch = { sound(self, CHAN_VOICE, "ouch.wav", 1, 1); };

// Sets self on its enemy.
void() FoundTarget =
{
	self.goalentity = self.enemy;
	self.attack_finished = time + 0.5;
	self.think = self.th_run;
	self.nextthink = time + 0.1;
};

void() Look =
{
	local entity seen;

	seen = checkclient();
	if (seen.health <= 0 || (seen.flags & FL_NOTARGET))
		return;
	if (InLine(seen))
	{
		self.enemy = seen;
		FoundTarget();
	}
};

float() WantsToShoot =
{
	if (!self.th_missile || time < self.attack_finished)
		return FALSE;
	if (!InLine(self.enemy))
		return FALSE;
	return random() < 0.5;
};

void() Chase =
{
	if (self.enemy.health <= 0)
	{
		self.enemy = world;
		self.th_stand();
	}
	else if (Gap() <= REACH)
		self.th_melee();
	else if (WantsToShoot())
		self.th_missile();
	else
		movetogoal(self.pace);
};

void() any_stand = [0, any_stand] { Look(); };

void() any_run1 = [1, any_run2] { Chase(); };
void() any_run2 = [2, any_run3] { Chase(); };
void() any_run3 = [3, any_run4] { Chase(); };
void() any_run4 = [4, any_run1] { Chase(); };

void() any_attack1 = [11, any_attack2] { Face(); };
void() any_attack2 = [12, any_attack3] { Face(); };
void() any_attack3 = [13, any_attack4] { Face(); };
void() any_attack4 = [14, any_attack5] { Strike(10 + 10 * random()); };
void() any_attack5 = [15, any_attack6] {};
void() any_attack6 = [16, any_run1] {};

void() any_die1 = [51, any_die2] { self.flags = self.flags - (self.flags & FL_FLY); };
void() any_die2 = [52, any_die3] { self.solid = SOLID_NOT; };
void() any_die3 = [53, any_die3] { self.nextthink = 0; };

void() any_die =
{
	killed_monsters = killed_monsters + 1;
	if (self.health > -40)
	{
		any_die1();
		return;
	}
	self.solid = SOLID_NOT;
	setmodel(self, "progs/gibs.spr");
	any_die3();
};

void() Settle =
{
	if (!(self.flags & FL_FLY))
		droptofloor();
	self.takedamage = DAMAGE_AIM;
	self.flags = self.flags | FL_MONSTER;
	self.th_stand();
};

// A monster cannot be hurt until its first think, up to half a second after it spawns.
void(float hp) Arrive =
{
	total_monsters = total_monsters + 1;
	self.health = hp;
	self.solid = SOLID_SLIDEBOX;
	self.movetype = MOVETYPE_STEP;
	self.view_ofs = '0 0 25';
	self.yaw_speed = 30;
	self.pace = 12;
	setmodel(self, "progs/dot.spr");
	setsize(self, '-16 -16 -24', '16 16 40');
	self.th_stand = any_stand;
	self.th_run = any_run1;
	self.th_melee = any_attack1;
	self.th_die = any_die;
	self.think = Settle;
	self.nextthink = time + 0.1 + 0.4 * random();
};
