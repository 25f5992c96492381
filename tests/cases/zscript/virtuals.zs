version "4.14"

class Shape abstract
{
	abstract double Area();
	virtual String Describe(String prefix = "a") { return prefix .. " shape of " .. Area(); }
	virtual int, int Size() { return 1, 2; }
	String Plain() { return "shape"; }
	virtual void Grow(out double by) { by *= 2; }
}

class Square : Shape
{
	double side;
	override double Area() { return side * side; }
	override String Describe(String prefix) { return Super.Describe(prefix) .. ", square"; }
	override void Grow(out double by) { Super.Grow(by); side += by; }
}

class Middle : Square {}

class Tile : Middle
{
	override String Describe(String prefix) { return Super.Describe("one") .. ", tile"; }
	override int, int Size() { let [a, b] = Super.Size(); return b, a; }
}

class Program play
{
	static void Main()
	{
		Array<Shape> shapes;
		shapes.Push(new("Square"));
		shapes.Push(new("Tile"));
		double by = 1;
		foreach (shape : shapes)
		{
			shape.Grow(by);
			let [w, h] = shape.Size();
			Console.Printf("%s; %s; %d %d; %s", shape.Describe(), Square(shape).Describe(), w, h, shape.Plain());
		}
	}
}
