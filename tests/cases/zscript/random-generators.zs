version "4.14"

class Program play
{
	static void Main()
	{
		for (int i = 0; i < 3; i++)
			Console.Printf("%d %d %.17g %d %d", random(), random[Loot](1, 1000), frandom[Loot](5, -5), random2[Spread](), random2[Spread](7));
		Console.Printf("%d %d", random[Wide](-2000000000, 2000000000), random[Wide](9, 3));
		Console.Printf("%d %g", randompick[Pick](10, 20, 30, 40), frandompick[Pick](0.5, 1.5, 2.5));
		for (int pass = 0; pass < 2; pass++)
		{
			SetRandomSeed[Loot](-77);
			int total = 0;
			for (int i = 0; i < 50; i++) total = total * 31 + random[LOOT](0, 99);
			Console.Printf("%d", total);
		}
		Console.Printf("%d %d", random[Same](5, 5), random[Same]());
	}
}
