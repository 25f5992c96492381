version "4.14"

class Program play
{
	static void Main()
	{
		uint big = 0xF0000000, three = 3;
		int minus = -16;
		Console.Printf("%u %u %u %u", big / three, big % 7, big >> 4, big * three);
		Console.Printf("%d %d %d %d", big > three, minus < three, minus / three, minus % three);
		Console.Printf("%d %d %d", minus >> 2, minus >>> 2, minus >> three);
		Console.Printf("%f %f %f", double(big), big + 0.5, big / 2.0);
		Console.Printf("%u %u %u %u", max(big, three), min(big, three), clamp(big, three, 100u), -three);
		three -= 4;
		Console.Printf("%u %d %s", three, three, "" .. three);
		three /= 2; big >>= 8; big %= 1000;
		Console.Printf("%u %u", three, big);
		int count = 33;
		Console.Printf("%d %d %d", 1 << count, minus >> count, minus >>> count);
		Console.Printf("%u %u %d %d", uint.max, uint16.max, int8.min, int16.max);
	}
}
