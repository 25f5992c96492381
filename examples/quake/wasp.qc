// The wasp flies, spits, and darts to one side after each shot.

.float dart;  // degrees from where it faces

void() Spit =
{
	local vector way;

	way = normalize(Middle(self.enemy) - self.origin);
	Nail(self.origin, way * 600, 12);
	self.attack_finished = time + 1;
	self.dart = 90;
	if (random() < 0.5)
		self.dart = -90;
};

void() Dart = { Face(); walkmove(self.angles_y + self.dart, 20); };

void() wasp_spit1 = [21, wasp_spit2] { Face(); };
void() wasp_spit2 = [22, wasp_spit3] { Face(); };
void() wasp_spit3 = [23, wasp_spit4] { Spit(); };
void() wasp_spit4 = [24, wasp_spit5] { Dart(); };
void() wasp_spit5 = [25, wasp_spit6] { Dart(); };
void() wasp_spit6 = [26, any_run1] { Dart(); };

// Half of all hits stagger it.
void() wasp_reel1 = [101, wasp_reel2] { self.pain_finished = time + 1; };
void() wasp_reel2 = [102, wasp_reel3] {};
void() wasp_reel3 = [103, any_run1] {};
void(entity attacker, float damage) wasp_hurt =
{
	if (time < self.pain_finished)
		return;
	if (random() < 0.5)
		wasp_reel1();
};

void() monster_wasp =
{
	Arrive(90);
	self.flags = FL_FLY;
	self.pace = 16;
	self.th_missile = wasp_spit1;
	self.th_pain = wasp_hurt;
};
