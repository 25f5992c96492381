version "4.14"

class Program play
{
	static int Bump(out int n) { return n += 10; }
	static int Pair(int a, int b) { return a * 100 + b; }

	static void Main()
	{
		int i = 1;
		int a = i + i++;
		Console.Printf("%d %d", a, i);
		i = 1; a = i++ + i;
		Console.Printf("%d %d", a, i);
		i = 1; a = ++i * ++i;
		Console.Printf("%d %d", a, i);
		i = 1; a = i + (i = 5);
		Console.Printf("%d %d", a, i);
		i = 1; a = i + Bump(i);
		Console.Printf("%d %d", a, i);
		i = 1; a = Pair(i++, i++);
		Console.Printf("%d %d", a, i);
		i = 1; a = Pair(i, ++i);
		Console.Printf("%d %d", a, i);
		i = 1; i = i++;
		Console.Printf("%d", i);
		i = 1; i += i++;
		Console.Printf("%d", i);
		double d = 1.5, e;
		e = d++ * 2; a = i = 7;
		Console.Printf("%g %g %d %d", d, e, a, i);
	}
}
