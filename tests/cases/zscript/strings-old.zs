version "3.3"

class Program play
{
	static void Main()
	{
		String s = "abcabcab";
		for (int at = -1; at <= 9; at += 2)
			Console.Printf("%d: %d %d [%s] %d", at, s.LastIndexOf("bc", at), s.LastIndexOf("a", at), s.CharAt(at), s.CharCodeAt(at));
		String accent = "é";
		Console.Printf("%d %d", accent.CharCodeAt(0), accent.Length());
		s = "Mixed é Case";
		s.ToUpper();
		Console.Printf(s);
		s.ToLower();
		Console.Printf(s);
	}
}
