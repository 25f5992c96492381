version "4.14"

class Program play
{
	static void Main()
	{
		String s = "añb€Жß";
		Console.Printf("%d %d %s %s", s.Length(), s.CodePointCount(), s.MakeUpper(), s.MakeLower());
		for (int at = 0; at <= int(s.Length());)
		{
			let [code, next] = s.GetNextCodePoint(at);
			Console.Printf("%d: %x %x %x", at, code, String.CharUpper(code), String.CharLower(code));
			at = next;
		}
		s.AppendCharacter(0x1F600);
		s.AppendCharacter(0);
		s.AppendCharacter(-5);
		Console.Printf("%s %d", s, s.Length());
		while (s.Length() > 0)
		{
			s.DeleteLastCharacter();
			Console.Printf("[%s]", s);
		}
		String stray = "\x80\xe9\xc3";
		Console.Printf("%s %d %d", stray, stray.CodePointCount(), stray.MakeUpper().Length());
	}
}
