version "4.14"

class Walker : Actor
{
	int stride;
	meta String motto;
	int moods;
	property Stride: stride;
	property Motto: motto;
	flagdef Sleepy: moods, 0;
	flagdef Hungry: moods, 3;
	Default { Health 77; Speed 2.5; Walker.Stride 4; Walker.Motto "onward"; +Walker.Hungry; +SOLID; }
	States
	{
	Spawn:
		POSS AB 10;
		Loop;
	See:
		POSS C 3 Bright;
		POSS D 4;
		Goto Spawn + 1;
	Pain.Fire:
		POSS E -1;
		Stop;
	}
}

class Runner : Walker { Default { Walker.Stride 9; -Walker.Hungry; +Walker.Sleepy; } }

class Program play
{
	static void Main()
	{
		let walker = GetDefaultByType("Walker");
		let runner = GetDefaultByType("Runner");
		Console.Printf("%d %g %d %s %d %d", walker.health, walker.speed, walker.stride, walker.motto, walker.moods, walker.bSolid);
		Console.Printf("%d %d %d %d %s", runner.health, runner.stride, runner.bHungry, runner.bSleepy, runner.motto);
		State at = walker.SeeState;
		for (int i = 0; i < 5; i++)
		{
			Console.Printf("%d %d %d %d", at.sprite == walker.SpawnState.sprite, at.Frame, at.Tics, at.bFullbright);
			at = at.NextState;
		}
		Console.Printf("%d %d", walker.SpawnState + 2 == walker.SeeState, runner.SeeState == walker.SeeState);
	}
}
