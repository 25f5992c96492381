version "4.14"

mixin class Counting
{
	int count;
	const Step = 2;
	enum Limits { Most = 5 }
	void Add() { count = min(count + Step, Most); }
	virtual String Label() { return GetClassName() .. count; }
}

class Apples { mixin Counting; }
class Pears { int before; mixin Counting; int after; }
class Conference : Pears { override String Label() { return "<" .. Super.Label() .. ">"; } }
extend class Apples { int Doubled() { return count * 2 + extra; } int extra; }

struct Point { int x; }
extend struct Point { int y; int Sum() { return x + y; } }

class Program play
{
	static void Main()
	{
		let apples = new("Apples");
		Pears pears = new("Conference");
		apples.Add(); apples.extra = 1;
		for (int i = 0; i < 4; i++) pears.Add();
		Console.Printf("%s %s %d %d %d", apples.Label(), pears.Label(), apples.Doubled(), Pears.Step, pears.before + pears.after);
		Point p; p.x = 1; p.y = 2;
		Console.Printf("%d", p.Sum());
	}
}
