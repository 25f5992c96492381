version "4.14"

class Animal abstract {}
class Dog : Animal { const Legs = 4; }
class Puppy : Dog {}
class Stone {}

class Program play
{
	static void Main()
	{
		static const String names[] = { "dog", "PUPPY", "Animal", "Stone", "NoSuchThing", "" };
		foreach (name : names)
		{
			class<Animal> kind = name;
			if (!kind) { Console.Printf("[%s] is no animal", name); continue; }
			Console.Printf("%s %s %d %d %d", kind.GetClassName(), kind.GetParentClass().GetClassName(), kind.IsAbstract(), kind is "Dog", (class<Puppy>)(kind) != null);
		}
		class<Object> kind = "Puppy";
		Object made = new(kind);
		Console.Printf("%s %d %d %d %d", made.GetClassName(), made is "Animal", Stone(made) == null, made.GetClass() == kind, Dog.Legs);
		for (; kind; kind = kind.GetParentClass()) Console.Printf("%s", kind.GetClassName());
		Object nothing = null;
		Console.Printf("%d %d", nothing is "Dog", Dog(nothing) == null);
	}
}
