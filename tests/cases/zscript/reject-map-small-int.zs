version "4.14"

class Program play
{
	static void Main()
	{
		Map<int, uint8> bytes;
	}
}
