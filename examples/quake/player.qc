// The player. He starts with the axe and the shotgun, and impulse 9 gives him the rest.

.float last_weapon;

void() player_die =
{
	self.deadflag = TRUE;
	self.solid = SOLID_NOT;
};

void() PutClientInServer =
{
	local entity start;

	self.classname = "player";
	self.flags = FL_CLIENT;
	self.health = self.max_health = 100;
	self.takedamage = DAMAGE_AIM;
	self.th_die = player_die;
	self.solid = SOLID_SLIDEBOX;
	self.movetype = MOVETYPE_WALK;
	self.view_ofs = '0 0 22';
	self.weapon = self.last_weapon = 2;
	self.ammo_shells = 25;
	setmodel(self, "progs/dot.spr");
	setsize(self, '-16 -16 -24', '16 16 32');

	start = find(world, classname, "info_player_start");
	setorigin(self, start.origin);
	self.angles = start.angles;
	self.fixangle = TRUE;
};

void() Impulse =
{
	if (self.impulse == 9)
	{
		self.last_weapon = 8;
		self.ammo_shells = self.ammo_rockets = self.ammo_cells = 100;
		self.ammo_nails = 200;
	}
	else if (self.impulse <= self.last_weapon)
		self.weapon = self.impulse;
	self.impulse = 0;
};

// The server calls this in every frame, after it has moved him.
void() PlayerPostThink =
{
	if (self.deadflag || time < self.attack_finished)
		return;
	if (self.impulse)
		Impulse();
	if (self.button0)
		Fire();
};

void() info_player_start = {};
