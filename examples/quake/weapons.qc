// The player's eight weapons, by their impulse numbers.

.float pellet_damage;
.entity next_wounded;

vector() Muzzle = { return self.origin + '0 0 16'; };

// Where the player points, with the server's autoaim.
vector() Sights =
{
	makevectors(self.v_angle);
	return aim(self, 1000);
};

float() Scatter = { return 2 * random() - 1; };

// The axe and the lightning: one hit, at once, on the first thing in line.
void(float reach, float damage) Beam =
{
	local vector from;

	from = Muzzle();
	makevectors(self.v_angle);
	traceline(from, from + v_forward * reach, FALSE, self);
	T_Damage(trace_ent, self, self, damage);
};

// All the pellets that strike a monster count as one hit, which matters to its pain code.
void(float count, float wide, float high) Pellets =
{
	local vector from, way, stray;
	local entity wounded;

	from = Muzzle();
	way = Sights();
	wounded = world;
	for (; count > 0; count = count - 1)
	{
		stray = v_right * (wide * Scatter());
		stray = stray + v_up * (high * Scatter());
		traceline(from, from + (way + stray) * 2048, FALSE, self);
		if (trace_ent.takedamage)
		{
			if (!trace_ent.pellet_damage)
			{
				trace_ent.next_wounded = wounded;
				wounded = trace_ent;
			}
			trace_ent.pellet_damage = trace_ent.pellet_damage + 4;
		}
	}
	for (; wounded; wounded = wounded.next_wounded)
	{
		T_Damage(wounded, self, self, wounded.pellet_damage);
		wounded.pellet_damage = 0;
	}
};

// Takes a shot's ammunition and time. False if there is too little ammunition.
float(.float ammo, float cost, float seconds) Spend =
{
	if (self.ammo < cost)
		return FALSE;
	self.ammo = self.ammo - cost;
	// Held fire counts from when the shot was due, so the frame rate does not slow it.
	if (self.attack_finished < time - frametime)
		self.attack_finished = time;
	self.attack_finished = self.attack_finished + seconds;
	return TRUE;
};

void() Fire =
{
	local vector from, way;

	from = Muzzle();
	way = Sights();
	switch (self.weapon)
	{
	case 1: if (Spend(ammo_shells, 0, 0.5)) Beam(64, 20); break;
	case 2: if (Spend(ammo_shells, 1, 0.5)) Pellets(6, 0.04, 0.04); break;
	case 3: if (Spend(ammo_shells, 2, 0.7)) Pellets(14, 0.14, 0.08); break;
	case 4: if (Spend(ammo_nails, 1, 0.1)) Nail(from, way * 1000, 9); break;
	case 5: if (Spend(ammo_nails, 2, 0.1)) Nail(from, way * 1000, 18); break;
	case 6: if (Spend(ammo_rockets, 1, 0.6)) Grenade(from, way * 600 + '0 0 200', 120); break;
	case 7: if (Spend(ammo_rockets, 1, 0.8)) Rocket(from, way * 1000, 120); break;
	case 8: if (Spend(ammo_cells, 1, 0.1)) Beam(600, 30); break;
	}
};
