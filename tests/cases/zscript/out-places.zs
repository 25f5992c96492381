version "4.14"

class Box { int n; double d; String s; Vector2 v; Box next; int cells[3]; Array<int> list; }

class Program play
{
	static void Set(out int n, out double d, out String s, out Box next) { n++; d += 0.5; s.AppendFormat("+"); next = new("Box"); }
	static void Move(out double x) { x += 2; }
	static void Both(out int a, out int b) { a += 1; b *= 10; a += 1; }
	static void Pass(out int n, int depth) { n += depth; if (depth) Pass(n, depth - 1); }

	static void Main()
	{
		let box = new("Box");
		Set(box.n, box.d, box.s, box.next);
		Move(box.v.y);
		Console.Printf("%d %g %s %d %g %g", box.n, box.d, box.s, box.next != null, box.v);
		int n = 1; double d = 1; String s = "s"; Box made; Vector2 v = (1, 1);
		Set(n, d, s, made);
		Console.Printf("%d %g %s %d %g %g", n, d, s, made != null, v);
		box.list.Push(5);
		Both(box.cells[n], box.list[0]);
		Console.Printf("%d %d", box.cells[2], box.list[0]);
		Both(box.n, box.n);
		Pass(n, 4);
		Console.Printf("%d %d", box.n, n);
	}
}
