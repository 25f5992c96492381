version "4.12"

class Subject : Actor
{
	Default
	{
		Monster; Health 60; Radius 16; Height 50; Accuracy 45; GibHealth 20; BurnHeight 9;
		Obituary "shot"; HitObituary "bitten";
	}
	States
	{
	Spawn: TROO A -1; Stop;
	See: TROO B -1; Stop;
	Tried: TROO C -1; Stop;
	Floor: TROO A -1 A_CheckFloor("Tried"); Stop;
	Kin: TROO A -1 A_CheckSpecies("Tried", 'Subject', AAPTR_TARGET); Stop;
	Below: TROO A -1 A_JumpIfHigherOrLower("Tried", "See", 0, 0, false); Stop;
	Flag: TROO A -1 A_CheckFlag("SHOOTABLE", "Tried"); Stop;
	Master: TROO A -1 A_JumpIfMasterCloser(500, "Tried"); Stop;
	Far: TROO A -1 A_JumpIfTargetOutsideMeleeRange("Tried"); Stop;
	}
}

class Program play
{
	static void Main()
	{
		let a = Actor.Spawn("Subject", (100, 0, 0));
		let b = Actor.Spawn("Subject", (200, 80, 30));
		a.target = b;
		a.angle = 15;
		Console.Printf("%.5f %.5f %.5f", a.PitchTo(b, 4, 9), a.GetDistance(true), a.GetAngle(GAF_RELATIVE));
		Console.Printf("%.5f %g %.5f", a.GetAngle(GAF_SWITCH), a.AccuracyFactor(), Actor.BobSin(5));
		Console.Printf("%d %d", a.CheckClass("Actor", AAPTR_TARGET), a.CheckClass("Actor", AAPTR_TARGET, true));
		Console.Printf("%d %d %d", a.CheckIfCloser(b, 130), a.CheckIfCloser(b, 120), Thinker.Tics2Seconds(-71));
		Console.Printf("%d %d %g", a.GetGibHealth(), a.GetMaxHealth(), a.GetDeathHeight());
		a.A_SetDamageType('Fire');
		Console.Printf("%g %s", a.GetDeathHeight(), a.GetBloodType(1).GetClassName());
		Console.Printf("%s %s", a.GetObituary(b, a, 'Melee', false), a.GetObituary(b, a, 'None', false));

		a.SetStateLabel("Floor"); Console.Printf("floor %d", a.frame);
		b.SetStateLabel("Floor"); Console.Printf("floor %d", b.frame);
		a.SetStateLabel("Kin"); Console.Printf("kin %d", a.frame);
		b.SetStateLabel("Kin"); Console.Printf("kin %d", b.frame);
		b.target = a;
		a.SetStateLabel("Below"); b.SetStateLabel("Below"); Console.Printf("below %d %d", a.frame, b.frame);
		b.A_UnSetShootable();
		a.SetStateLabel("Flag"); b.SetStateLabel("Flag"); Console.Printf("flag %d %d", a.frame, b.frame);
		b.master = a;
		a.SetStateLabel("Master"); b.SetStateLabel("Master"); Console.Printf("master %d %d", a.frame, b.frame);
		a.SetStateLabel("Far"); Console.Printf("far %d", a.frame);

		a.A_SetScale(2); a.A_SetScale(3, 0, AAPTR_TARGET, true); a.A_SetSpeed(7, AAPTR_TARGET);
		a.A_SetGravity(40); a.A_SetSpecial(0, 1, 2, 3); a.A_SetArg(4, 9); a.A_SetArg(5, 9);
		Console.Printf("%g %g %g %g %g %d %d", a.scale.y, b.scale.x, b.scale.y, b.speed, a.gravity, a.args[2], a.args[4]);
		int monsters = level.total_monsters;
		a.A_SetFriendly(true);
		Console.Printf("%d %d %d", level.total_monsters - monsters, a.SinkMobj(30), a.RaiseMobj(40));
		b.A_ChangeLinkFlags(1);
		Console.Printf("%d %d", b.bNoBlockmap, b.bNoSector);

		bool done; Actor made;
		a.alpha = 0.5; a.roll = 12; a.pitch = 7;
		[done, made] = a.A_SpawnItemEx("Subject", -80, 10, 0, 0, 0, 0, 90,
			SXF_TRANSFERALPHA | SXF_TRANSFERROLL | SXF_TRANSFERSCALE | SXF_SETTRACER | SXF_ISMASTER, 0, 44);
		Console.Printf("%d %.4f %.4f %g %g %g %g", done, made.pos.x, made.pos.y, made.alpha, made.roll, made.pitch, made.scale.x);
		Console.Printf("%d %d %d %d %d", made.bFriendly, made.target == b, made.tracer == a, a.master == made, made.tid);
		[done, made] = a.A_SpawnItemEx("Subject", 4);
		Console.Printf("%d %d", done, made == null);
		Console.Printf("%d %d", CVar.FindCVar("sv_gravity").GetBool(), CVar.FindCVar("sv_cheats").GetBool());
	}
}
