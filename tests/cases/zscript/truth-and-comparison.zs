version "4.14"

class Program play
{
	static void Main()
	{
		double nan = double.nan, half = 0.5, one = 1;
		Console.Printf("%d %d %d %d %d %d %d", nan == nan, nan != nan, nan < one, nan <= one, nan > one, nan >= one, nan ~== nan);
		Console.Printf("%d %d %d", !(nan < one), !!half, one ~== 1.00001);
		int two = 2, minus = -1;
		Console.Printf("%d %d %d %d", two <>= minus, minus <>= two, two <>= 2, half <>= one);
		bool b = two;
		Console.Printf("%d %d %d %d", b, b + b, b == true, bool(half));
		Name none = 'None', some = 'Some';
		Console.Printf("%d %d", none ? 1 : 0, some ? 1 : 0);
		Console.Printf("%g %g", two > 1 ? two : half, two < 1 ? two : half);
		Console.Printf("%d %g %d %g", abs(minus), abs(-half), min(two, minus, 0), max(two, half));
		Console.Printf("%d %g %d", clamp(5, two, minus), clamp(half, 1, 3), ~two ^ 5 | 8 & 12);
		int least = int.min;
		Console.Printf("%x %x %d", abs(least), -least, least - 1);
	}
}
