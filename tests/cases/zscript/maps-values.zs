version "4.14"

class Thing { int id; }
class Shelf { Map<int, Thing> things; }

class Program play
{
	static void Main()
	{
		Map<int, float> singles; singles.Insert(1, 0.1);
		Map<uint, bool> truths; truths.Insert(0xFFFFFFFF, true);
		Console.Printf("%.12f %d", singles.Get(1), truths.Get(-1));
		Map<String, String> words; words.Insert("k", "v"); words.InsertNew("k");
		let [word, found] = words.CheckValue("k");
		Console.Printf("[%s] %d [%s]", word, found, words.GetIfExists("other"));
		Map<Name, class<Object> > kinds; kinds.Insert('it', "Thing");
		Console.Printf("%s %d", kinds.Get('IT').GetClassName(), kinds.GetIfExists('no') == null);
		let one = new("Shelf"); let two = new("Shelf");
		one.things.Insert(5, new("Thing"));
		one.things.Get(5).id = 9;
		Console.Printf("%d %d", one.things.Get(5).id, two.things.CountUsed());
	}
}
