version "4.14"

class Program play
{
	static void Main()
	{
		int i = 0;
		do { if (++i == 2) continue; Console.Printf("do %d", i); } while (i < 3);
		do { i--; } until (i == 1);
		until (i > 20) i *= 3;
		Console.Printf("%d", i);
		for (int a = 0, b = 9; a < b; a += 2, b--) Console.Printf("%d %d", a, b);
		for (;;) { if (i-- < 25) break; }
		Console.Printf("%d", i);
		for (double d = 1; d; d -= 0.25) i++;
		while (false) i = 0;
		Console.Printf("%d", i);
		for (int pass = 0; pass < 3; pass++)
		{
			Array<int> list;
			list.Push(pass);
			int cells[2];
			cells[0] = pass;
			Console.Printf("%d %d", list.Size(), cells[0]);
		}
		if (i) if (i < 0) Console.Printf("negative"); else Console.Printf("the nearer if");
	}
}
