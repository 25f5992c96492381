// Nails, grenades and rockets. The player and the monsters fire the same ones.

.float power;

void() Vanish = { remove(self); };

entity(vector from, vector speed, float damage, void() on_touch) Launch =
{
	local entity shot;

	shot = spawn();
	shot.owner = self;
	shot.power = damage;
	shot.velocity = speed;
	shot.movetype = MOVETYPE_FLYMISSILE;
	shot.solid = SOLID_BBOX;
	shot.touch = on_touch;
	shot.think = Vanish;
	shot.nextthink = time + 6;
	setmodel(shot, "progs/dot.spr");
	setsize(shot, '0 0 0', '0 0 0');
	setorigin(shot, from);
	return shot;
};

void() nail_touch =
{
	T_Damage(other, self, self.owner, self.power);
	remove(self);
};

void(vector from, vector speed, float damage) Nail =
{
	local entity shot;

	shot = Launch(from, speed, damage, nail_touch);
	shot.classname = "nail";
};

// A grenade bounces until it meets something alive, or its fuse has burnt.
void() grenade_burst = { Blast(self.power, world); };
void() grenade_touch = { if (other.takedamage) grenade_burst(); };

void(vector from, vector speed, float damage) Grenade =
{
	local entity shot;

	shot = Launch(from, speed, damage, grenade_touch);
	shot.classname = "grenade";
	shot.movetype = MOVETYPE_BOUNCE;
	shot.think = grenade_burst;
	shot.nextthink = time + 2.5;
};

// What a rocket hits takes up to 20 less than its power, and none of the blast.
void() rocket_touch =
{
	T_Damage(other, self, self.owner, self.power - 20 * random());
	Blast(self.power, other);
};

void(vector from, vector speed, float damage) Rocket =
{
	local entity shot;

	shot = Launch(from, speed, damage, rocket_touch);
	shot.classname = "rocket";
};
