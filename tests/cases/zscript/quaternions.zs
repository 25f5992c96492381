version "4.14"

class Program play
{
	static void Show(Quat q) { Console.Printf("%.17g %.17g %.17g %.17g", q.x, q.y, q.z, q.w); }

	static void Main()
	{
		Quat a = Quat.FromAngles(30, 45, 60), b = Quat.AxisAngle((1, 2, 3), 100);
		Show(a); Show(b); Show(a * b); Show(a + b); Show(a - b); Show(-a); Show(a * 2); Show(a / 3);
		Show(a.Conjugate()); Show((b * 2).Inverse()); Show((a + b).Unit());
		Show(Quat.SLerp(a, b, 0.3)); Show(Quat.SLerp(a, -b, 0.3)); Show(Quat.SLerp(a, a, 0.5)); Show(Quat.NLerp(a, b, 0.7));
		Vector3 v = a * (1, 2, 3);
		Console.Printf("%.17g %.17g %.17g", v);
		Quat c = Quat(1, 2, 3, 4);
		c.w = 5;
		Console.Printf("%.17g %g %g %d %d %d", c.Length(), c.LengthSquared(), c.xyz.z, c == c, c != a, c ~== Quat(1, 2, 3, 5.000001));
	}
}
