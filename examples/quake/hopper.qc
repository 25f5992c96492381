// The hopper leaps at its enemy, and hurts the first thing that it meets.

.float leap_spent, leap_finished;

// The server calls this in every frame of contact, so the hit must be remembered.
void() hopper_touch =
{
	if (self.leap_spent || !other.takedamage || self.health <= 0)
		return;
	self.leap_spent = TRUE;
	T_Damage(other, self, self, 30);
};

void() Leap =
{
	makevectors(self.angles);
	self.flags = self.flags - (self.flags & FL_ONGROUND);
	self.velocity = v_forward * 500 + '0 0 240';
	self.leap_finished = time + 1.5;
};

void() hopper_leap1 = [21, hopper_leap2] { Face(); };
void() hopper_leap2 = [22, hopper_leap3] { Face(); };
void() hopper_leap3 = [23, hopper_leap4] { self.leap_spent = FALSE; Leap(); };
void() hopper_leap4 = [24, hopper_leap4]
{
	if (self.flags & FL_ONGROUND)
	{
		self.leap_spent = TRUE;
		self.attack_finished = time + 1;
		self.think = any_run1;
	}
	else if (time > self.leap_finished)
		Leap();  // it has come down on someone's head
};

void() hopper_attack =
{
	if (Gap() < 280)
		hopper_leap1();
	else
		movetogoal(self.pace);
};

// It cannot be staggered in the air.
void() hopper_reel1 = [101, hopper_reel2] { self.pain_finished = time + 1.25; };
void() hopper_reel2 = [102, hopper_reel3] {};
void() hopper_reel3 = [103, hopper_reel4] {};
void() hopper_reel4 = [104, any_run1] {};
void(entity attacker, float damage) hopper_hurt =
{
	if ((self.flags & FL_ONGROUND) && time >= self.pain_finished)
		hopper_reel1();
};

void() monster_hopper =
{
	Arrive(150);
	self.pace = 20;
	self.leap_spent = TRUE;
	self.touch = hopper_touch;
	self.th_missile = hopper_attack;
	self.th_pain = hopper_hurt;
};
