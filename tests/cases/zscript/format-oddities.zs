version "4.14"

class Program play
{
	static void Main()
	{
		Console.Printf("100%% [%y] [%-*d] [%0-5d] [%1.2.3f] [%  d] end%", 1, 2);
		Console.Printf("%2$s %1$s %2$s %3$05d", "one", "two", 3);
		Console.Printf("[%8s] [%-8s] [%.2s] [%08s] [%8.2s]", "abc", "abc", "abc", "abc", "abc");
		Console.Printf("%s %s", 'SomeName', "text", "unused", 4);
		Console.Printf("%.1f %.1f %.1f", (1, 2, 3));
		Console.Printf("\cgred\c- and \c[Blue]blue\c-, then\nanother line");
		String s = "n=";
		s.AppendFormat("%d,", 1);
		s.AppendFormat("%s%s", s, "!");
		Console.Printf(s);
		Console.PrintfEx(PRINT_HIGH, "shown %d", 1);
		Console.PrintfEx(PRINT_HIGH | PRINT_NOLOG, "not logged");
		Console.DebugPrintf(3, "only for developers");
		Object nothing;
		Console.Printf("%p", nothing);
	}
}
