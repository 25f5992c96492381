// Each of these must end in an error that names a function.

void(entity attacker, float damage) spin = { while (1) damage = damage + 1; };
void() monster_runaway = { self.th_pain = spin; Arrive(100); };

void(entity attacker, float damage) dive = { dive(attacker, damage); };
void() monster_recursive = { self.th_pain = dive; Arrive(100); };

void(entity attacker, float damage) breed = { while (1) spawn(); };
void() monster_flood = { self.th_pain = breed; Arrive(100); };

void() multiply =
{
	local entity child;

	child = spawn();
	child.think = multiply;
	child.nextthink = self.nextthink = time + 0.01;
};
void() monster_slow_flood =
{
	local entity first;

	first = spawn();
	first.think = multiply;
	first.nextthink = time + 0.1;
	Arrive(100);
};

// No one call is a runaway, but there is no end of them.
void() dawdle =
{
	local float n;

	for (n = 0; n < 100000; n = n + 1) {}
	self.nextthink = time;
};
void() monster_dawdler = { Arrive(100); self.think = dawdle; };

void(entity attacker, float damage) snoop = { localcmd("quit\n"); fopen("secrets.txt", 0); };
void() monster_snoop = { self.th_pain = snoop; Arrive(100); };

void(entity attacker, float damage) call_nothing = { self.blocked(); };
void() monster_null_call = { self.th_pain = call_nothing; Arrive(100); };

void(entity attacker, float damage) forget = { self.think = self.blocked; };
void() monster_null_think = { self.th_pain = forget; Arrive(100); };

void() monster_complainer = { error("no [bold]target[/bold]\nwas set"); };
