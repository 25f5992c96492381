version "4.14"

const Third = 1 / 3.;
const Shifted = 1 << 31;
const Text = "con" .. "stant";
enum Bits : uint8 { A = 1 << 0, B = 1 << 1, Both = A | B, After }

class Program play
{
	const Root = sqrt(2);
	const Wave = sin(30) + cos(45);
	const Later = Sooner * 2;
	const Sooner = 21;
	static const int Table[] = { Later, -Sooner, 0x10, 010, 7 / 2 };

	static void Main()
	{
		double two = 2, thirty = 30;
		Console.Printf("%.17g %x %s %d %d", Third, Shifted, Text, Both, After);
		Console.Printf("%.17g %.17g", Root, sqrt(two));
		Console.Printf("%.17g %.17g %.17g", Wave, sin(30), sin(thirty));
		Console.Printf("%.17g %.17g %.17g %.17g", tan(30), tan(thirty), asin(0.5), asin(1 / two));
		Console.Printf("%.17g %.17g %.17g %.17g", 1.1 ** 2.5, 1.1 ** (two + 0.5), atan2(1, 2), atan2(1, two));
		Console.Printf("%g %g %d %d", -7.5 % 2, -thirty / 4 % two, -7 % 2, -7 / 2);
		Console.Printf("%d %d %x", int(2.9), int(-2.9), 2147483647 + 1);
		Console.Printf("%g %g %g", round(2.5), floor(-0.5), ceil(0.5));
		for (int i = 0; i < 5; i++) Console.Printf("%d", Program.Table[i]);
	}
}
