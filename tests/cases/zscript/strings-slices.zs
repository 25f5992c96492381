version "4.14"

class Program play
{
	static void Main()
	{
		String s = "0123456789";
		static const int places[] = { -1, 0, 3, 9, 10, 11 };
		foreach (at : places)
		{
			String cut = s, gone = s, rest = s;
			cut.Truncate(at);
			gone.Remove(at, 2);
			rest.Remove(3, at);
			Console.Printf("%d: [%s] [%s] [%s] [%s] [%s] [%s] %d", at, s.Left(at), s.Mid(at), s.Mid(2, at), cut, gone, rest, s.ByteAt(at));
		}
		Console.Printf("%d %d %d", s.Length(), s.Mid(2, 3).Length(), s.Mid(len: 4).ToInt(10));
	}
}
