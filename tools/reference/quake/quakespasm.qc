// What referee.qc needs of QuakeSpasm.

float(vector r_way) r_vlen = #12;
entity(entity r_after) r_nextent = #47;

// The client is in quakespasm.c. He comes in the next frame, unseen.
entity() r_admit =
{
	r_command("listen 0\nlisten 1\n");
	return r_nextent(world);
};

// In degrees. Each step halves the angle, until two terms of the series are enough.
float(float r_rise, float r_run) r_atan2 =
{
	local vector r_way;
	local float r_scale, r_slope;
	if (r_rise == 0)
		return 180 * (r_run < 0);
	if (r_run < 0)
		return 180 + r_atan2(0 - r_rise, 0 - r_run);
	r_way_x = r_run;
	r_way_y = r_rise;
	r_way_z = 0;
	for (r_scale = 1; r_scale < 64; r_scale = r_scale * 2)
		r_way_x = r_way_x + r_vlen(r_way);
	r_slope = r_rise / r_way_x;
	return (r_slope - r_slope * r_slope * r_slope / 3) * r_scale * 57.29578;
};

// The builtin cuts its angles down to whole degrees, which would spoil his aim.
vector(vector r_way) r_vectoangles =
{
	local vector r_angles;
	local float r_up;
	r_up = r_way_z;
	r_way_z = 0;
	r_angles_x = r_atan2(r_up, r_vlen(r_way));
	r_angles_y = r_atan2(r_way_y, r_way_x);
	r_angles_z = 0;
	if (r_angles_y < 0)
		r_angles_y = r_angles_y + 360;
	return r_angles;
};
