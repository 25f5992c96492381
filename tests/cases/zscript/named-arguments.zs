version "4.14"

class Program play
{
	const Usual = 7;

	static void Show(int a, double b = Usual / 2., String c = "see" .. "!", Name d = 'Dee', Vector2 e = (1, 2), class<Object> f = "Program", bool g = true, Color h = 0xff)
	{
		Console.Printf("%d %g %s %s %g %g %s %d %x", a, b, c, d, e, f ? f.GetClassName() : 'None', g, h);
	}

	static int Noisy(int n) { Console.Printf("made %d", n); return n; }

	static void Main()
	{
		Show(1);
		Show(2, c: "sea");
		Show(3, 4, e: (5, 6), g: false);
		Show(4, f: null, h: 0x102030);
		Show(5.9, d: "FromText");
		Show(b: Noisy(1), a: Noisy(2));
	}
}
