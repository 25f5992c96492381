version "4.14"

class Program play
{
	static void Main()
	{
		Array<int> a;
		a.Push(1);
		Console.Printf("%d", a[0]);
		a.Pop();
		a[0] = 2;
	}
}
