version "4.14"

class Counter
{
	int value, cells[4];
	int Next(String label) { Console.Printf(label); return ++value; }
	Counter Me(String label) { Console.Printf(label); return self; }
	int Sum(int a, int b = 0, int c = 0) { return a * 100 + b * 10 + c; }
}

class Program play
{
	static void Main()
	{
		let c = new("Counter");
		Console.Printf("%d", c.Next("left") - c.Next("right"));
		c.value = 0;
		c.cells[c.Next("index")] = c.Next("value");
		Console.Printf("%d %d", c.cells[1], c.cells[2]);
		c.value = 0;
		c.Me("target").cells[c.Next("index")] += c.Next("amount");
		Console.Printf("%d %d", c.cells[1], c.cells[2]);
		c.value = 0;
		Console.Printf("%d", c.Me("self").Sum(c.Next("a"), c.Next("b"), c.Next("c")));
		Console.Printf("%d", c.Next("or") || c.Next("skipped"));
		Console.Printf("%d", !c.Next("and") && c.Next("skipped"));
		Console.Printf("%d", c.Next("test") ? c.Next("then") : c.Next("else"));
		Console.Printf("%d", max(c.Next("first"), 2, c.Next("second")));
		Console.Printf("%d", clamp(c.Next("what"), c.Next("least"), c.Next("most")));
		Console.Printf("%d", c.value + c.Next("field first"));
	}
}
