version "4.14"

struct Packed { FVector2 two; FVector3 three; Vector4 four; }

class Program play
{
	static Vector4 Doubled(Vector4 v) { return v * 2; }

	static void Main()
	{
		Vector2 xy = (1, 2);
		Vector3 xyz = (xy, 3);
		Vector4 a = (xyz, 4), b = (xy, 5, 6), c = (0.5, 0.25, 0.125, 1);
		Console.Printf("%g %g %g %g", a + b - c);
		Console.Printf("%g %g %g %g", Doubled(a) / 8);
		Console.Printf("%g %.17g %g %g", a dot b, a.Length(), a.xyz.z, b.xy.y);
		Console.Printf("%d %d", a == b, a ~== (1, 2, 3, 4));
		Packed p;
		p.two = (0.1, 0.2); p.three = xyz / 7; p.four = c; p.four.w += 1; p.three.x = 0.3;
		Console.Printf("%.12f %.12f %.12f %.12f %g", p.two.x, p.two.y, p.three.x, p.three.z, p.four.w);
		Vector3 wide = p.three;
		Console.Printf("%.12f", wide.y);
	}
}
