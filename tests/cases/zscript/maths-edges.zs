version "4.14"

class Program play
{
	static void Main()
	{
		static const double values[] = { 0, 0.3, -0.7, 1, -1, 2.5, -2.5, 90, 1000, 1e10, 1e-9, 1e300 };
		foreach (x : values)
		{
			Console.Printf("%g: %.17g %.17g %.17g %.17g", x, sqrt(x), exp(x), log(x), log10(x));
			Console.Printf("  %.17g %.17g %.17g %.17g %.17g %.17g", sin(x), cos(x), tan(x), asin(x), acos(x), atan(x));
			Console.Printf("  %.17g %.17g %.17g %g %g %g", sinh(x), cosh(x), tanh(x), floor(x), ceil(x), round(x));
			Console.Printf("  %.17g %.17g %.17g %.17g %.17g %x %u", x ** 3, x ** -2, 1.7 ** x, x ** 0.5, atan2(x, -1), int(x), uint(x));
		}
	}
}
