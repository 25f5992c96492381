version "4.14"

class Program play
{
	static void Main()
	{
		static const double values[] = { 0, 1, -1.5, 0.5, 2.5, 0.125, 0.1, 1234.5678, 0.00001234, 99999.95, 999999.5, 1e15, 1e21, 1.5e-300 };
		for (int i = 0; i < values.Size(); i++)
		{
			double x = values[i];
			Console.Printf("%f|%.0f|%.2f|%e|%.1E|%g|%.3G|%.17g|%a", x, x, x, x, x, x, x, x, x);
		}
		Console.Printf("[%10.3f] [%-10.3f] [%010.3f] [%+.1f] [% .1f] [%F] [%f]", 3.14159, 3.14159, -3.14159, 2.0, 2.0, 1.0, 7);
		Console.Printf("%.25f %.20e", 0.1, 1.0 / 3);
		double big = double.infinity, zero = 0;
		Console.Printf("[%f] [%g] [%.2g] [%8e] [%f] [%f]", big, -big, big, big, double.nan, -zero);
	}
}
