version "4.15.1"

class Program play
{
	static void Main()
	{
		String a = "apple", b = "Apple", c = "apples", none = "";
		Console.Printf("%d %d %d %d %d %d", a == b, a ~== b, a != c, a < c, b < a, a >= c);
		Console.Printf("%d %d %d %d", a.Compare(a), a.Compare(b) > 0, a.Compare(c) < 0, a.CompareNoCase(b));
		Console.Printf("%d %d %d", none.IsEmpty(), none.IsNotEmpty(), a.IsEmpty());
		Name n = 'APPLE';
		Console.Printf("%d %d", n == a, b == n);
		String escaped = "a\\tb\\x41\\101\\q\\\\.";
		Console.Printf("%s -> %s", escaped, escaped.Filter());
	}
}
