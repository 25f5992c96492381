version "4.14"

class Program play
{
	static void Main()
	{
		Color made = Color(1, 2, 3);
		made.g = 255;
	}
}
