version "4.14"

class Program play
{
	static void Main()
	{
		Console.Printf("[%d] [%5d] [%-5d] [%05d] [%+d] [% d] [%.4d] [%8.4d] [%08.4d]", 42, 42, 42, -42, 42, 42, -42, 42, 42);
		Console.Printf("[%u] [%i] [%x] [%X] [%#x] [%#X] [%o] [%#o] [%B] [%#B]", -1, -1, -1, 255, 255, 255, 8, 8, 10, 10);
		Console.Printf("[%#x] [%.0x] [%.0d] [%.6x] [%010x] [%+u]", 0, 0, 0, 255, 255, 7);
		Console.Printf("[%*d] [%0*d] [%*d] [%*.2f]", 6, 1, 6, 2, -6, 3, 8, 2.5);
		Console.Printf("[%d] [%d] [%u] [%x]", 2.9, -2.9, 1e30, 255.5);
		Console.Printf("[%c%c%c] [%3c] [%-3c] [%c] [%c]", 72, 105, 0x21, 65, 66, 0xE9, 0x20AC);
		Console.Printf("[%d] [%d] [%d]", true, int.min + 1, int.max);
	}
}
