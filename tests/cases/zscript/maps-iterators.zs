version "4.14"

class Program play
{
	static void Main()
	{
		Map<int, String> words;
		MapIterator<int, String> it;
		Console.Printf("%d %d", it.Valid(), it.ReInit());
		words.Insert(3, "three"); words.Insert(7, "seven"); words.Insert(4, "four");
		Console.Printf("%d", it.Init(words));
		Console.Printf("%d", it.Valid());
		while (it.Next())
		{
			Console.Printf("%d %s %d", it.GetKey(), it.GetValue(), it.Valid());
			it.SetValue(it.GetValue().MakeUpper());
		}
		Console.Printf("%d %d", it.Valid(), it.Next());
		it.ReInit();
		foreach (key, word : it) Console.Printf("%d %s", key, word);
		it.ReInit(); it.Next();
		words.Get(3);
		Console.Printf("%d", it.Valid());
		words.Remove(100);
		Console.Printf("%d", it.Valid());
	}
}
