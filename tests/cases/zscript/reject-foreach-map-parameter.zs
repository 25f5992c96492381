version "4.14"

class Program play
{
	static void Show(Map<int, int> numbers)
	{
		foreach (key, value : numbers) Console.Printf("%d", key);
	}

	static void Main() {}
}
