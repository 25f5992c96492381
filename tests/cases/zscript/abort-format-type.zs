version "4.14"

class Program play
{
	static void Main()
	{
		Console.Printf("before");
		Console.Printf("%s", 1);
	}
}
