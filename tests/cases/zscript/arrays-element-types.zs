version "4.14"

class Thing { int id; }

class Program play
{
	static void Main()
	{
		Array<uint8> bytes; Array<int8> tiny; Array<int16> shorts; Array<uint16> words;
		int big = 70000 + 200;
		bytes.Push(big); tiny.Push(200); shorts.Push(40000); words.Push(-1);
		Console.Printf("%d %d %d %d", bytes[0], tiny[0], shorts[0], words[0]);
		Console.Printf("%d %d %d", bytes.Find(big), tiny.Find(200), tiny.Find(-56));
		bytes[0] = 255; bytes[0]++; shorts.Insert(0, big);
		Console.Printf("%d %d", bytes[0], shorts[0]);
		Array<float> singles; Array<double> doubles;
		singles.Push(0.1); doubles.Push(0.1); doubles.Push(3);
		Console.Printf("%.12f %.12f %d %d", singles[0], doubles[0], singles.Find(0.1), doubles.Find(3));
		Array<bool> truths; truths.Push(true); truths.Push(false);
		Console.Printf("%d %d", truths[0], truths.Find(false));
		Array<Name> names; names.Push('One'); names.Push("Two");
		Console.Printf("%s %d", names[1], names.Find('TWO'));
		Array<class<Object> > kinds; kinds.Push("Thing");
		Console.Printf("%s", kinds[0].GetClassName());
		Array<Thing> things; things.Push(new("Thing")); things.Push(null); things.Reserve(1);
		things[0].id = 4;
		Console.Printf("%d %d %d", things[0].id, things.Find(null), things[2] == null);
	}
}
