version "4.14"

class Program play
{
	static double Rest(double a, double b)
	{
		return a % b;
	}

	static void Main()
	{
		Console.Printf("%g", Rest(-7, 2.5));
		Console.Printf("%g", Rest(1, 0));
	}
}
