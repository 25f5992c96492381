// Added to a test mod by confirm.py. Hits every monster on a schedule inside a real server, and
// prints "@ <animation> <length ms> <cooldown ms>" per stagger; length -1 means it was cut short.

.float hit_damage, hit_count, hit_every, first_hit;
.float anim, began, cooldown;
entity observer;
float ticks;

void(float n) Say = { dprint(" "); dprint(ftos(n)); };

void(entity e, float length) Report =
{
	dprint("@");
	Say(e.anim);
	Say(rint(length * 1000));
	Say(rint(e.cooldown * 1000));
	dprint("\n");
	e.anim = 0;
};

void(entity e) Hit =
{
	local float frame_before, health_before;

	frame_before = e.frame;
	health_before = e.health;
	e.frame = -1;
	T_Damage(e, observer, observer, observer.hit_damage);
	if (e.health > 0)
		e.health = health_before;
	if (e.frame < 100)
	{
		e.frame = frame_before;
		return;
	}
	if (e.anim)
		Report(e, -0.001);
	e.anim = floor(e.frame / 100);
	e.began = time;
	e.cooldown = 0;
	if (e.pain_finished > time)
		e.cooldown = e.pain_finished - time;
};

// Runs before every server frame; frames are 0.05 s long.
void() Observe =
{
	local entity e;
	local float due, busy, monsters;

	if (time < observer.first_hit - 0.01)
		return;
	due = (observer.hit_count > 0 && ticks == 0);
	busy = monsters = 0;
	e = nextent(world);
	while (e)
	{
		if (e.flags & 32)
		{
			if (e.anim && e.frame < 100)
				Report(e, e.nextthink - 0.1 - e.began);
			if (due)
				Hit(e);
			busy = busy + e.anim;
			monsters = monsters + 1;
		}
		e = nextent(e);
	}
	if (due)
	{
		observer.hit_count = observer.hit_count - 1;
		ticks = rint(observer.hit_every / 0.05);
	}
	ticks = ticks - 1;
	if (observer.hit_count == 0 && !busy)
	{
		dprint("@done");
		Say(monsters);
		dprint("\n");
		observer.first_hit = 1000000;
		localcmd("quit\n");
	}
};

void() info_observer = { observer = self; };
