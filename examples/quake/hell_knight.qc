// The hell knight fires a fan of bolts from afar, and charges from nearer by.

void(float sideways) Bolt =
{
	local vector way;

	makevectors(self.angles);
	way = normalize(Middle(self.enemy) - Middle(self)) + v_right * sideways;
	Nail(Middle(self), normalize(way) * 300, 9);
};

void() knight_fire1 = [21, knight_fire2] { Face(); };
void() knight_fire2 = [22, knight_fire3] { Face(); };
void() knight_fire3 = [23, knight_fire4] { Face(); };
void() knight_fire4 = [24, knight_fire5] { Bolt(-0.1); };
void() knight_fire5 = [25, knight_fire6] { Bolt(0); };
void() knight_fire6 = [26, knight_fire7] { Bolt(0.1); };
void() knight_fire7 = [27, any_run1] { self.attack_finished = time + 2 * random(); };

void() knight_charge1 = [31, knight_charge2] { Advance(20); };
void() knight_charge2 = [32, knight_charge3] { Advance(25); };
void() knight_charge3 = [33, knight_charge4] { Advance(25); };
void() knight_charge4 = [34, knight_charge5] { Advance(25); Strike(8); };
void() knight_charge5 = [35, knight_charge6] { Advance(25); Strike(8); };
void() knight_charge6 = [36, any_run1] { Advance(20); Strike(8); };

void() knight_attack =
{
	if (Gap() < 180)
		knight_charge1();
	else
		knight_fire1();
};

// As in QBJ3, it staggers for 44 damage at once or, below nightmare, 8 s after the last stagger.
.float last_stagger;
void() knight_reel1 = [101, knight_reel2] {};
void() knight_reel2 = [102, knight_reel3] {};
void() knight_reel3 = [103, knight_reel4] {};
void() knight_reel4 = [104, knight_reel5] {};
void() knight_reel5 = [105, any_run1] {};
void(entity attacker, float damage) knight_hurt =
{
	if (time < self.pain_finished)
		return;
	if (damage >= 44 || (skill < 3 && time >= self.last_stagger + 8))
	{
		self.last_stagger = time;
		self.pain_finished = time + 1;
		knight_reel1();
	}
};

void() monster_hell_knight =
{
	Arrive(250);
	self.pace = 16;
	self.last_stagger = -1000;
	self.th_missile = knight_attack;
	self.th_pain = knight_hurt;
};
