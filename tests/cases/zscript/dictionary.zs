version "4.14"

class Program play
{
	static void Main()
	{
		let d = Dictionary.Create();
		d.Insert("one", "1"); d.Insert("two", "say \"hi\"\n\x01/é"); d.Insert("three", "3"); d.Insert("one", "uno"); d.Insert("four", "");
		d.Remove("three");
		Console.Printf("[%s] [%s] %s", d.At("one"), d.At("three"), d.ToString());
		let read = Dictionary.FromString("{ \"b\": \"\\u00e9\\t.\", \"a\": \"1\", \"c\": \"2\", \"a\": \"3\" }");
		let it = DictionaryIterator.Create(read);
		Console.Printf("[%s]", it.Key());
		while (it.Next()) Console.Printf("%s=%s", it.Key(), it.Value());
		Console.Printf("[%s]", it.Key());
		Console.Printf("%d %s", Dictionary.FromString("null") == null, Dictionary.FromString("").ToString());
	}
}
