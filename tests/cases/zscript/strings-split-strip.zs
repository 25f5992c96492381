version "4.14"

class Program play
{
	static void Split(String text, String delimiter, int keep)
	{
		Array<String> parts;
		parts.Push("old");
		text.Split(parts, delimiter, keep);
		String line = "";
		foreach (part : parts) line = line .. "<" .. part .. ">";
		Console.Printf(line);
	}

	static void Strip(String text, String junk = "")
	{
		String left = text, right = text, both = text;
		left.StripLeft(junk);
		right.StripRight(junk);
		both.StripLeftRight(junk);
		Console.Printf("[%s] [%s] [%s]", left, right, both);
	}

	static void Main()
	{
		Split("a,b,,c,", ",", TOK_KEEPEMPTY);
		Split(",a,b,,c,", ",", TOK_SKIPEMPTY);
		Split("", ",", TOK_KEEPEMPTY);
		Split("a:::b", "::", TOK_KEEPEMPTY);
		Split("whole", ";", TOK_KEEPEMPTY);
		Strip("  a b \t");
		Strip("   ");
		Strip("");
		Strip("xyaxy", "yx");
		Strip("xxx", "x");
	}
}
