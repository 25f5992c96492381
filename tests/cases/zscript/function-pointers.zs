version "4.14"

class Tools
{
	int base;
	static int Twice(int n) { return n * 2; }
	static int Square(int n) { return n * n; }
	static int, String Both(int n) { return n + 1, "n" .. n; }
	int Plus(int n) { return base + n; }
	virtual int Virtually() { return 1; }
}

class Program play
{
	static int Apply(Function<clearscope int(int)> f, int n) { return f.call(n); }

	static void Main()
	{
		Function<clearscope int(int)> f = Tools.Twice;
		Console.Printf("%d %d", f.call(4), Apply(Tools.Square, 5));
		Function<void> any = Object.FindFunction("Tools", 'Square');
		let back = (Function<clearscope int(int)>)(any);
		let wrong = (Function<clearscope double(int)>)(any);
		Console.Printf("%d %d %d", back.call(6), wrong == null, back == f);
		Console.Printf("%d %d", Object.FindFunction("Tools", 'Nothing') == null, Object.FindFunction("Tools", 'Virtually') == null);
		let kit = new("Tools");
		kit.base = 100;
		Function<clearscope int(Tools, int)> method = Tools.Plus;
		Console.Printf("%d", method.call(kit, 7));
		Function<clearscope int, String(int)> both = Tools.Both;
		let [n, text] = both.call(1);
		Console.Printf("%d %s", n, text);
	}
}
