version "4.14"

struct Pair { int a, b; }
class Bag { Array<Bag> children; int weights[3]; Pair pairs[2]; String label; }

class Program play
{
	static int FirstOver(Array<int> numbers, int limit)
	{
		foreach (n : numbers) if (n > limit) return n;
		return -1;
	}

	static void Main()
	{
		Array<int> numbers;
		numbers.PushV(1, 2, 3, 4, 5, 6);
		foreach (n : numbers)
		{
			if (n == 2) continue;
			if (n == 5) break;
			n *= 10;
			Console.Printf("%d", n);
		}
		Console.Printf("%d %d %d", numbers[0], FirstOver(numbers, 3), FirstOver(numbers, 9));
		int passes = 0;
		foreach (n : numbers) { if (numbers.Size() < 9) numbers.Push(0); passes++; }
		Console.Printf("%d", passes);
		let bag = new("Bag");
		for (int i = 0; i < 2; i++)
		{
			let child = new("Bag");
			child.label = "child" .. i;
			child.weights[i] = i + 5;
			bag.children.Push(child);
		}
		foreach (child : bag.children)
			foreach (weight : child.weights)
				Console.Printf("%s %d", child.label, weight);
	}
}
