version "4.14"

class Program play
{
	static void Main()
	{
		static const String keys[] = { "", "a", "ab", "abc", "abcd", "abcde", "Imp", "imp", "Cacodemon", "é", "aé", "abcdeé", "a longer key than most" };
		Map<String, int> lengths;
		foreach (key : keys) lengths.Insert(key, key.Length());
		lengths.Remove("ab");
		lengths.Remove("missing");
		foreach (key, length : lengths) Console.Printf("[%s] %d", key, length);
		int total = 0;
		foreach (length : lengths) total += length;
		Console.Printf("%d", total);
	}
}
