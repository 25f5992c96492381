// How things are hurt.

float skill;
.float attack_finished, pain_finished;
.void() th_stand, th_run, th_melee, th_missile, th_die;
.void(entity attacker, float damage) th_pain;
void() FoundTarget;

vector(entity e) Middle = { return e.origin + (e.mins + e.maxs) * 0.5; };

// What self does about a hit that it has lived through.
void(entity attacker, float damage) React =
{
	// Turning on an attacker changes think, and is not a stagger.
	if ((self.flags & FL_MONSTER) && attacker != self && attacker != self.enemy)
	{
		self.enemy = attacker;
		FoundTarget();
	}
	if (self.th_pain)
		self.th_pain(attacker, damage);
};

// The inflictor is what touched the victim, such as a rocket. The attacker is who fired it.
void(entity victim, entity inflictor, entity attacker, float damage) T_Damage =
{
	local entity caller;

	if (!victim.takedamage)
		return;
	damage = ceil(damage);
	victim.health = victim.health - damage;
	if (victim.movetype == MOVETYPE_WALK)
		victim.velocity = victim.velocity + normalize(victim.origin - Middle(inflictor)) * (8 * damage);

	caller = self;
	self = victim;
	if (self.health > 0)
		React(attacker, damage);
	else
	{
		self.takedamage = DAMAGE_NO;
		self.th_die();
	}
	self = caller;
};

// Self explodes. The damage falls by one for every two units, and its owner takes half.
void(float damage, entity spared) Blast =
{
	local entity near;
	local float share;

	for (near = findradius(self.origin, damage + 40); near; near = near.chain)
	{
		share = damage - vlen(Middle(near) - self.origin) / 2;
		if (near == self.owner)
			share = share / 2;
		if (share > 0 && near != spared)
			T_Damage(near, self, self.owner, share);
	}
	remove(self);
};
