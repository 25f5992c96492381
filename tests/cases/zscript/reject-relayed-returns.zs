version "4.14"

class Program play
{
	static int, int Two() { return 1, 2; }
	static int, int Relay() { return Two(); }
	static void Main() {}
}
