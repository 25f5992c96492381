version "4.15.1"

class Program play
{
	static void Main()
	{
		static const String texts[] = {
			"", "0", " 0", "00", "08", "017", "-12", "+7 ", " 42abc", "0x1F", "0x", "-0X10", "1.5", "1.", ".5", "1e3", "1e",
			"2d2", "0x1.8p1", "inf", "- 1", "4294967297", "99999999999999999999", "-99999999999999999999", "zz", "1_0"
		};
		foreach (s : texts)
			Console.Printf("[%s] %d %d %d %d %g %d %d", s, s.ToInt(), s.ToInt(10), s.ToInt(16), s.ToInt(36), s.ToDouble(), s.IsInt(), s.IsDouble());
		String bits = "1012";
		Console.Printf("%d %d %d", bits.ToInt(2), bits.ToInt(1), bits.ToInt(37));
	}
}
