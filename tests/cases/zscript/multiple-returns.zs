version "4.14"

class Box { int n; double d; String s; Vector3 v; int cells[2]; }

class Program play
{
	static int, double, String, Vector3, Box Many() { return 1, 2.5, "three", (4, 5, 6), new("Box"); }
	static int, int Swap(int a, int b) { return b, a; }
	static int, int Relay(int a, int b) { let [c, d] = Swap(a, b); return c, d; }
	static int, int Fibonacci(int n)
	{
		if (n == 0) return 0, 1;
		let [a, b] = Fibonacci(n - 1);
		return b, a + b;
	}

	static void Main()
	{
		let [n, d, s, v, box] = Many();
		Console.Printf("%d %g %s %g %d", n, d, s, v.z, box != null);
		[box.n, box.d, box.s, box.v] = Many();
		Console.Printf("%d %g %s %g", box.n, box.d, box.s, box.v.y);
		int a = 1, b = 2;
		[a, b] = Swap(a, b);
		Console.Printf("%d %d", a, b);
		[box.cells[0], box.cells[1]] = Relay(7, 8);
		Console.Printf("%d %d", box.cells[0], box.cells[1]);
		[d, n] = Many();
		Console.Printf("%g %d %d %d", d, n, Many() + 1, Fibonacci(20));
	}
}
