version "4.14"

class Box { int8 tiny; uint8 byte; int16 short; float single; bool flag; int n; double d; }

class Program play
{
	static void Main()
	{
		let box = new("Box");
		box.tiny = 127; box.byte = 0; box.short = 30000;
		Console.Printf("%d %d %d", ++box.tiny, box.byte--, box.short += 30000);
		Console.Printf("%d %d %d", box.tiny, box.byte, box.short);
		box.single = 0.1; box.single *= 3;
		Console.Printf("%.12f %.12f", box.single, box.single = 0.7);
		box.flag |= true; box.flag ^= true;
		box.n = 7; box.n *= 1.5; box.n /= 0.75; box.n -= 0.5;
		box.d = 7; box.d %= -3; box.d /= 4;
		Console.Printf("%d %d %g", box.flag, box.n, box.d);
		box.n = -100; box.n >>= 1; box.n >>>= 20; box.n &= 0xF0F; box.n |= 16; box.n ^= 3; box.n %= 1000;
		Console.Printf("%d", box.n);
		int local = box.byte;
		local += 10;
		float rough = 0.1;
		Console.Printf("%d %.12f", local, rough);
	}
}
