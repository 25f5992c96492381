version "4.14"

class Thing
{
	Thing next;
	virtual int Depth() { Console.Printf("here"); return 1 + next.Depth(); }
}

class Program play
{
	static void Main()
	{
		let first = new("Thing");
		first.next = new("Thing");
		first.Depth();
	}
}
