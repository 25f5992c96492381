version "4.14"

class Animal abstract {}

class Program play
{
	static void Main()
	{
		String name = "Animal";
		class<Object> kind = name;
		Console.Printf("%s", kind.GetClassName());
		new(kind);
	}
}
