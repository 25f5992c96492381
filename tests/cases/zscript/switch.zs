version "4.14"

enum Kind { Small, Medium = 5, Large }

class Program play
{
	static String Describe(int n)
	{
		String s = "";
		switch (n)
		{
		case -1: return "minus";
		case Small: s = s .. "a";
		default: s = s .. "b";
		case Medium: s = s .. "c"; break;
		case Large:
		case Large + 1:
			switch (n & 1) { case 0: s = "even"; break; case 1: s = "odd"; }
			s = s .. "!";
		}
		return s;
	}

	static void Main()
	{
		for (int n = -1; n < 9; n++) Console.Printf("%d %s", n, Describe(n));
		static const Name names[] = { 'Fire', 'ICE', 'None', 'Other' };
		foreach (n : names)
		{
			switch (n)
			{
			case 'fire': Console.Printf("hot"); continue;
			case 'Ice': Console.Printf("cold"); break;
			case 'None': Console.Printf("nothing"); break;
			}
			Console.Printf("after");
		}
	}
}
