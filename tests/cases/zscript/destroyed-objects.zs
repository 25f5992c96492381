version "4.14"

class Thing
{
	Thing other;
	int id;
	override void OnDestroy() { Console.Printf("destroying %d", id); }
}

class Program play
{
	static void Main()
	{
		let a = new("Thing"); let b = new("Thing");
		a.other = b; b.id = 2;
		Array<Thing> list; list.Push(b);
		Map<int, Thing> byId; byId.Insert(2, b);
		b.Destroy();
		Console.Printf("%d %d %d", a.other == null, b == null, b.bDestroyed);
		Console.Printf("%d %d %d", list[0] == null, byId.Get(2) == null, list.Size());
		Console.Printf("%d", list.Find(null));
	}
}
