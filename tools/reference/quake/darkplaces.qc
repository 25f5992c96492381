// What referee.qc needs of DarkPlaces.

float trace_fraction;
vector trace_endpos;
var void() SetNewParms;
var void() ClientConnect;
var void() PutClientInServer;

void(vector r_from, vector r_to, float r_kind, entity r_skip) r_trace = #16;
vector(vector r_way) r_exact_angles = #51;
entity() r_spawnclient = #454;

entity() r_admit =
{
	local entity r_player;
	r_player = r_spawnclient();
	self = r_player;
	SetNewParms();
	ClientConnect();
	PutClientInServer();
	r_player.flags = r_player.flags | 128;  // FL_NOTARGET, or the monster starts early
	return r_player;
};

vector(vector r_way) r_vectoangles = { return r_exact_angles(r_way); };

// In id's engine a trace that hits nothing ends exactly where it was aimed. DarkPlaces computes
// with doubles, but traces with floats. Copper's monsters work the fraction out again from the end,
// find it a hair off 1, and so cannot see their enemy. The mod's traceline is linked to this.
void(vector r_from, vector r_to, float r_kind, entity r_skip) r_traceline =
{
	r_trace(r_from, r_to, r_kind, r_skip);
	if (trace_fraction == 1)
		trace_endpos = r_to;
};
