version "4.14"

class Program play
{
	static void Show(Map<int, int> numbers)
	{
		String line = "";
		MapIterator<int, int> it;
		it.Init(numbers);
		foreach (key, value : it) line.AppendFormat(" %d=%d", key, value);
		Console.Printf("%d:%s", numbers.CountUsed(), line);
	}

	static void Main()
	{
		Map<int, int> numbers, copied, moved;
		for (int round = 0; round < 6; round++)
		{
			for (int i = 0; i < 14; i++)
			{
				int key = random[Keys](-12, 12) * 4 + random[Keys](0, 1);
				if (random[Keys](0, 2)) numbers.Insert(key, i);
				else numbers.Remove(key);
			}
			Show(numbers);
		}
		copied.Copy(numbers); Show(copied);
		moved.Move(numbers); Show(moved); Show(numbers);
		numbers.Insert(1, 1); numbers.Swap(copied); Show(copied);
		numbers.Clear(); numbers.InsertNew(8); numbers.Get(16); numbers.Get(0); Show(numbers);
	}
}
