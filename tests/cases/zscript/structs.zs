version "4.14"

struct Inner
{
	int n;
	Vector2 at;
	void Add(int more) { n += more; at.x += more; }
	int Twice() const { return n * 2; }
	static int Zero() { return 0; }
}

struct Outer
{
	const Count = 2;
	enum Mode { Off, On }
	Inner inner, more[Count];
	String label;
	Mode state;
}

class Holder { Outer outer; }

class Program play
{
	static void Fill(out Outer o, int n) { o.inner.Add(n); o.more[1].Add(n * 2); o.label = o.label .. n; o.state = Outer.On; }
	static int Read(Outer o) { return o.inner.Twice() + o.more[1].n; }
	static void Change(Inner i) { i.n = -1; }
	static int Fresh() { Inner i; i.Add(1); return i.n; }

	static void Main()
	{
		Outer local;
		Fill(local, 3); Fill(local, 4);
		Console.Printf("%d %s %g %d", Read(local), local.label, local.more[1].at.x, local.state);
		Change(local.inner);
		Console.Printf("%d %d %d %d", local.inner.n, Inner.Zero(), Fresh(), Fresh());
		let a = new("Holder"); let b = new("Holder");
		Fill(a.outer, 5);
		Console.Printf("%d %d", Read(a.outer), Read(b.outer));
	}
}
