version "4.14"

class Program play
{
	static void Show(Array<int> a)
	{
		String line = "";
		foreach (x : a) line.AppendFormat(" %d", x);
		Console.Printf("%d:%s", a.Size(), line);
	}

	static void Main()
	{
		Array<int> a;
		Console.Printf("%d %d", a.Pop(), a.PushV(1, 2, 3.9, 4, 5, 6));
		a.Insert(0, 7); a.Insert(3, 8); a.Insert(10, 9); Show(a);
		a.Delete(1); a.Delete(99); a.Delete(2, 0); a.Delete(2, -1); Show(a);
		a.Delete(7, 50); Show(a);
		a.Delete(4, -9); Show(a);
		a.Append(a); Console.Printf("%d %d", a.Find(8), a.Find(100));
		a.Resize(2); a.Resize(4); Show(a);
		a[1] += 5; a[2]++; --a[3]; a[0] <<= 2; Show(a);
		a.Copy(a); Show(a);
		Array<String> words;
		words.PushV("b", "d");
		words.Insert(1, "c"); words.Insert(5, "f");
		Console.Printf("%d %d %d [%s] %d", words.Size(), words.Find("d"), words.Find("D"), words[4], words.Reserve(2));
		words[0].AppendFormat("%d", 1);
		Console.Printf("%s %d", words[0], words[0].Length());
	}
}
