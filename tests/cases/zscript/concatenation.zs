version "4.14"

class Thing {}

class Program play
{
	static void Main()
	{
		int i = -3;
		uint u = 0xFFFFFFFF;
		double d = 2.0 / 3;
		bool yes = true;
		Name n = 'MixedCase';
		Color c = "12 34 ab";
		Vector2 v2 = (1, -2.5);
		Vector3 v3 = (0.1, 0.25, 1e6);
		Thing nothing;
		class<Thing> kind = "Thing";
		Console.Printf("%s", i .. " " .. u .. " " .. d .. " " .. yes .. " " .. n .. " " .. c);
		Console.Printf("%s", v2 .. " " .. v3 .. " " .. nothing .. " " .. kind.GetClassName());
		Console.Printf("%s", 1 .. 2 .. " " .. 1.5 .. " " .. 'Const' .. " " .. true);
		Console.Printf("%s", "sum " .. i + 1 .. " shifted " .. 1 << 2);
		String s = "x";
		s = s .. s .. s;
		s = i .. s .. i;
		Console.Printf("%s", s);
	}
}
