version "4.14"

class Program play
{
	static void Main()
	{
		Map<int, int> numbers;
		MapIterator<int, int> it;
		numbers.Insert(1, 1);
		it.Init(numbers);
		Console.Printf("%d", it.Next());
		numbers.Insert(1, 2);
		it.Next();
	}
}
