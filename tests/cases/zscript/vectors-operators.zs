version "4.14"

class Program play
{
	static void Main()
	{
		Vector3 a = (1.1, -2.3, 3.7), b = (0.3, 5, -7);
		Vector2 p = (3, 4.5), zero = (0, 0);
		Console.Printf("%.17g %.17g %.17g", a cross b);
		Console.Printf("%.17g %.17g %.17g", a / 3);
		Console.Printf("%.17g %.17g %.17g", a.Unit());
		Console.Printf("%.17g %.17g %.17g %.17g", a dot b, a.Length(), p.Length(), a.LengthSquared());
		Console.Printf("%g %g %g", a + p);
		Console.Printf("%g %g %g", (p, 9) - a);
		Console.Printf("%g %g / %g %g", 2 * p, -p * 3);
		Console.Printf("%.17g", p.Angle());
		Console.Printf("%d %d %d", a == a, a != b, p ~== (3.00001, 4.5));
		a.xy = p; a.z *= 2; a.xy += (1, 1); a *= 2; a -= b; a /= 4;
		Console.Printf("%g %g %g", a);
		p = (p.y, p.x);
		Console.Printf("%g %g", p);
		a = (a.z, a.x, a.y);
		Console.Printf("%g %g %g", a);
		Vector2 chosen = p.x > 4 ? p : zero;
		Console.Printf("%g %g", chosen);
	}
}
