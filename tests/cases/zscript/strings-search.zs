version "4.14"

class Program play
{
	static void Main()
	{
		String s = "abcabcab";
		for (int at = 0; at <= 9; at++)
			Console.Printf("%d: %d %d %d %d", at, s.IndexOf("ab", at), s.IndexOf("", at), s.RightIndexOf("abc", at), s.RightIndexOf("", at));
		Console.Printf("%d %d %d", s.RightIndexOf("ab", -1), s.RightIndexOf("ab", -5), s.RightIndexOf("abcabcabc"));
		String t = "aaaa";
		t.Replace("aa", "a");
		Console.Printf(t);
		t.Replace("a", "aa");
		t.Replace("", "x");
		Console.Printf(t);
		t.Substitute("aaa", "");
		Console.Printf(t);
	}
}
