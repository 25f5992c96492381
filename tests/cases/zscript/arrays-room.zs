version "4.14"

class Program play
{
	static void Main()
	{
		Array<int> a;
		int last = -1;
		for (int i = 0; i < 100; i++)
		{
			if (a.Max() != last) Console.Printf("%d elements, room for %d", a.Size(), last = a.Max());
			a.Push(i);
		}
		a.ShrinkToFit();
		Console.Printf("%d", a.Max());
		a.Grow(10);
		Console.Printf("%d %d", a.Size(), a.Max());
		a.Clear();
		Console.Printf("%d %d", a.Size(), a.Max());
		a.Resize(3);
		Array<int> b;
		b.Copy(a);
		Console.Printf("%d %d", b.Max(), b[2]);
		b.Move(a);
		Console.Printf("%d %d %d %d", a.Size(), a.Max(), b.Size(), b.Max());
	}
}
