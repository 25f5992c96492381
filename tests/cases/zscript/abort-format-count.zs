version "4.14"

class Program play
{
	static void Main()
	{
		String s = String.Format("%d", 1);
		Console.Printf(s);
		s = String.Format("%d %d %d", 1);
	}
}
