version "4.14"

class Program play
{
	static void Main()
	{
		static const String texts[] = {
			"red", "Dark Slate Gray", "DarkSlateGray3", "grey50", "gray90", "#123", "#a1b2c3", "#12345", "a1b2c3", "1 2 3", "10 20", "abc def 123", ""
		};
		foreach (text : texts)
		{
			Color c = text;
			Console.Printf("[%s] %08x", text, c);
		}
		Color made = Color(1, 2, 3, 4);
		Console.Printf("%d %d %d %d %x", made.a, made.r, made.g, made.b, Color(5, 6, 7));
		int level = 300;
		Console.Printf("%x %x", Color(level, 1, 2), Color(level, level, -1, 0));
		Console.Printf("%x", made);
		Color fromInt = 0x80ff8040;
		Console.Printf("%d %d", fromInt.a, fromInt.g);
	}
}
