version "4.8"

class Program play
{
	static void Main()
	{
		uint big = 0xF0000000, three = 3;
		int minus = -16;
		Console.Printf("%d %d %d %d", big / three, big % three, big >> 4, big / 2);
		Console.Printf("%d %d %d %d", big > three, minus < three, minus / three, big > 5);
		Console.Printf("%d %d", max(big, three), min(big, minus));
		Console.Printf("%f %f", double(big), big + 0.5);
	}
}
