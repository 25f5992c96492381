version "4.14"

struct Row { int cells[3]; Array<int> extra; String label; }

class Grid
{
	int plain[2][3];
	Row rows[2];
	Vector2 points[3];
	Array<String> lists[2];
}

class Program play
{
	static void Main()
	{
		let grid = new("Grid");
		for (int y = 0; y < 2; y++)
			for (int x = 0; x < 3; x++)
			{
				grid.plain[y][x] = y * 10 + x;
				grid.rows[y].cells[x] = grid.plain[y][x] * 2;
				grid.rows[y].extra.Push(x + y);
				grid.points[x] += (x, y);
				grid.lists[y].Push("" .. x .. y);
			}
		Console.Printf("%d %d %d %d", grid.plain[1][2], grid.plain.Size(), grid.plain[0].Size(), grid.rows[1].cells[1]);
		Console.Printf("%d %d %g %g %s", grid.rows[0].extra.Size(), grid.rows[1].extra[2], grid.points[2].x, grid.points[2].y, grid.lists[1][2]);
		let other = new("Grid");
		Console.Printf("%d %d", other.rows[0].extra.Size(), other.lists[1].Size());
		double cube[2][2][2];
		for (int i = 0; i < 8; i++) cube[i >> 2][i >> 1 & 1][i & 1] = i * 0.5;
		Console.Printf("%g %g", cube[1][0][1], cube[0][1][0]);
		int before[3];
		before[2] = 9;
		int listed[] = { 4, 5, before[2] };
		Console.Printf("%d %d", listed.Size(), listed[2]);
	}
}
