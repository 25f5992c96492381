version "4.14"

class Program play
{
	static void Main()
	{
		String words[2];
		for (int i = 1; i > -5; i--)
		{
			Console.Printf("%d", i);
			words[i] = "x";
		}
	}
}
