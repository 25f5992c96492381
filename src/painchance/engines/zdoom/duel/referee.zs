version "4.10"

// Sets up one of painchance's duels, and keeps its terms. The player's commands are in the demo.
class DuelSetUp : StaticEventHandler
{
	Array<Actor> monsters;
	Array<double> places;

	override void OnRegister() { SetOrder(int.min / 2); }

	override void PlayerEntered(PlayerEvent e)
	{
		monsters.Clear();
		places.Clear();
		players[0].cheats |= CF_NOTARGET;
$entrants
	}

	void Place(class<Actor> kind, double x, double y, double angle, int phase, bool isA)
	{
		let z = GetDefaultByType(kind).bSpawnCeiling ? Actor.ONCEILINGZ : Actor.ONFLOORZ;
		let it = Actor.Spawn(kind, (x, y, z));
		if (it) it.angle = angle;
		if (it && it.tics > 0 && !it.bSynchronized) it.tics = 1 + phase % it.tics;
		TakeCharge(it, isA);
	}

	// Of a monster that has taken the place of one that was placed.
	void Adopt(class<Actor> kind, double x, double y, double z, bool isA)
	{
		let each = ThinkerIterator.Create(kind);
		Actor it;
		while (it = Actor(each.Next(true)))
		{
			if ((it.pos - (x, y, z)).Length() < 0.001 && monsters.Find(it) == monsters.Size()) break;
		}
		TakeCharge(it, isA);
	}

	void TakeCharge(Actor it, bool isA)
	{
		monsters.Push(it);
		places.Push(it ? it.pos.x : 0.);
		places.Push(it ? it.pos.y : 0.);
		if (it && $is_infight) it.bFriendly = isA;
	}

	void TurnOn(int monster, int foe)
	{
		let it = monsters[monster];
		if (it) it.target = it.LastHeard = monsters[foe];
	}

	void Rouse(Actor pawn)
	{
		pawn.SoundAlert(pawn);
		for (int i = 0; i < monsters.Size(); i++) if (monsters[i]) monsters[i].ReactionTime = 0;
	}

	void Sustain(int health)
	{
		for (int i = 0; i < monsters.Size(); i++)
		{
			let it = monsters[i];
			if (!it || it.health <= 0 || !it.bShootable) continue;
			it.health = health;
			it.bDontThrust = true;
		}
	}

	void Pin(int index)
	{
		let it = monsters[index];
		if (!it || it.health <= 0) return;
		it.speed = 0;
		if (it.bSkullFly)
		{
			places[2 * index] = it.pos.x;
			places[2 * index + 1] = it.pos.y;
			return;
		}
		it.bDontThrust = true;
		it.vel.xy = (0, 0);
		double x = places[2 * index], y = places[2 * index + 1];
		if (it.pos.x != x || it.pos.y != y) it.SetOrigin((x, y, it.pos.z), false);
	}
}

class DuelReferee : EventHandler
{
	class<Weapon> chosen;

	override void OnRegister() { SetOrder(int.max / 2); }

	override void WorldTick()
	{
		let duel = DuelSetUp(StaticEventHandler.Find("DuelSetUp"));
		let pawn = players[0].mo;
		int time = Level.maptime;
		if (!pawn || time >= $end) return;
$orders
		if ($is_pinned)
		{
			pawn.vel.xy = (0, 0);
			for (int i = 0; i < duel.monsters.Size(); i++) duel.Pin(i);
		}
	}

	void SetAmount(Actor pawn, class<Inventory> kind, int amount)
	{
		let item = pawn.FindInventory(kind, true);
		if (item) item.Amount = amount;
	}

	void Refill(Actor pawn, class<Inventory> kind, int amount)
	{
		let item = pawn.FindInventory(kind);
		if (item && item.Amount < amount) item.Amount = amount;
	}

	void Select(Actor pawn, class<Weapon> kind)
	{
		let held = pawn.player.ReadyWeapon;
		if (held && held.GetClass() == kind) return;
		if (held && held.SisterWeapon && held.SisterWeapon.GetClass() == kind) return;
		let wanted = Weapon(pawn.FindInventory(kind));
		if (wanted) pawn.player.PendingWeapon = wanted;
	}
}
