// The ogre lobs grenades, and saws what is near.

void() Lob =
{
	local vector way;

	way = normalize(self.enemy.origin - self.origin);
	Grenade(self.origin, way * 600 + '0 0 200', 40);
	self.attack_finished = time + 0.5 + random();
};

void() ogre_lob1 = [21, ogre_lob2] { Face(); };
void() ogre_lob2 = [22, ogre_lob3] { Face(); };
void() ogre_lob3 = [23, ogre_lob4] { Face(); };
void() ogre_lob4 = [24, ogre_lob5] { Lob(); };
void() ogre_lob5 = [25, ogre_lob6] {};
void() ogre_lob6 = [26, any_run1] {};

void() ogre_saw1 = [31, ogre_saw2] { Advance(6); };
void() ogre_saw2 = [32, ogre_saw3] { Advance(6); };
void() ogre_saw3 = [33, ogre_saw4] { Strike(4 + 4 * random()); };
void() ogre_saw4 = [34, ogre_saw5] { Strike(4 + 4 * random()); };
void() ogre_saw5 = [35, ogre_saw6] { Strike(4 + 4 * random()); };
void() ogre_saw6 = [36, ogre_saw7] { Strike(4 + 4 * random()); };
void() ogre_saw7 = [37, ogre_saw8] { Face(); };
void() ogre_saw8 = [38, any_run1] { Face(); };

// Its stagger is short or long at random, as in the mod QBJ3. Nightmare changes nothing but the
// second roll, which is meant to make the long one rare.
void() ogre_short1 = [101, ogre_short2] { self.pain_finished = time + 1; };
void() ogre_short2 = [102, ogre_short3] {};
void() ogre_short3 = [103, ogre_short4] {};
void() ogre_short4 = [104, ogre_short5] {};
void() ogre_short5 = [105, any_run1] {};
void() ogre_long1 = [201, ogre_long2] { self.pain_finished = time + 2; };
void() ogre_long2 = [202, ogre_long3] {};
void() ogre_long3 = [203, ogre_long4] {};
void() ogre_long4 = [204, ogre_long5] {};
void() ogre_long5 = [205, ogre_long6] {};
void() ogre_long6 = [206, ogre_long7] {};
void() ogre_long7 = [207, ogre_long8] {};
void() ogre_long8 = [208, ogre_long9] {};
void() ogre_long9 = [209, ogre_long10] {};
void() ogre_long10 = [210, ogre_long11] {};
void() ogre_long11 = [211, ogre_long12] {};
void() ogre_long12 = [212, ogre_long13] {};
void() ogre_long13 = [213, ogre_long14] {};
void() ogre_long14 = [214, ogre_long15] {};
void() ogre_long15 = [215, ogre_long16] {};
void() ogre_long16 = [216, any_run1] {};
void(entity attacker, float damage) ogre_hurt =
{
	local float roll;

	if (time >= self.pain_finished)
	{
		Ouch();
		roll = random();
		if (skill == 3)
			roll = roll * random();
		if (roll <= 0.12)
			ogre_long1();
		else
			ogre_short1();
	}
};

void() monster_ogre =
{
	Arrive(200);
	setsize(self, '-32 -32 -24', '32 32 64');
	self.th_melee = ogre_saw1;
	self.th_missile = ogre_lob1;
	self.th_pain = ogre_hurt;
};
