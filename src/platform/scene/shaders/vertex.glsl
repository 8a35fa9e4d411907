uniform vec4 view[10];
#define CLIP mat4(view[0], view[1], view[2], view[3])
#define EYE view[4].xyz
#define FOG_START view[4].w
#define FOG view[5].rgb
#define FOG_PER_METRE view[5].w
#define TOWARD_SUN view[6].xyz
#define TIME view[6].w
#define SUN view[7].rgb
#define SHADE view[8].rgb
#define FLAT_SHADE view[9].rgb // what a flat shadow multiplies the ground by
#define FLAT_LIFT view[9].w    // how far above the ground it is tested for depth

uniform vec4 model[6];
#define PLACE mat4(model[0], model[1], model[2], model[3])
#define TINT model[4]
#define OPACITY model[5].x
#define FOGGY model[5].y

#ifdef RICH
uniform vec4 maps[4]; // three rows, to the near shadow map; and the shift and scale from there to the far one
#endif

attribute vec4 normal; // from -127 to 127

// moved returns how far the wind takes a point, or with a negative sway the water.
vec3 moved(vec3 at, float sway) {
	float slow = sin(dot(at.xz, vec2(0.58, 0.39)) - 1.5 * TIME);
	float quick = sin(dot(at.xz, vec2(-0.47, 0.81)) + 2.3 * TIME);
	vec3 wind = vec3(0.65 * slow + 0.2 * quick, 0.0, 0.2 * slow + 0.3 * quick);
	vec3 water = vec3(0.0, 0.6 * slow + 0.4 * quick, 0.0);
	return sway > 0.0 ? sway * wind : -sway * water;
}

// skylight is the light in the shade: most from above, some off the ground, and more on one side than
// the other, so that two shaded walls differ.
vec3 skylight(vec3 n) {
	float side = n.x * TOWARD_SUN.z - n.z * TOWARD_SUN.x;
	return SHADE * (0.93 + 0.07 * n.y + 0.1 * side) + SUN * (0.05 - 0.05 * n.y);
}

// sunshine is the share of the sun that a face gets. shadeOfGround in flat.go does the same.
float sunshine(vec3 n) {
	float facing = max(dot(n, TOWARD_SUN), 0.0);
	return min(facing * (2.1 - facing), 1.0); // a low sun still lights the ground well
}

void main() {
	vec3 at = (PLACE * gl_Vertex).xyz;
#ifdef FLAT_SHADOW
	// Along the line of sight, so that it stays where it is in the picture.
	vec3 toEye = EYE - at;
	gl_Position = CLIP * vec4(at + toEye * FLAT_LIFT / max(abs(toEye.y), 0.6), 1.0);
#else
	vec3 motion = moved(at, normal.w / 127.0);
	at += motion;
	gl_Position = CLIP * vec4(at, 1.0);
#endif
	float haze = clamp((distance(at, EYE) - FOG_START) * FOG_PER_METRE, 0.0, 1.0) * FOGGY;
	vec3 color = mix(gl_Color.rgb, TINT.rgb, TINT.a);
	float opacity = gl_Color.a * OPACITY;

#if defined(PLAIN) || defined(RICH)
	// Water is lighter on a crest, which is all that shows its waves from above.
	color *= 1.0 + (normal.w < 0.0 ? motion.y * 127.0 / -normal.w * 0.09 : 0.0);
	bool glows = dot(normal.xyz, normal.xyz) < 1.0;
	vec3 n = mat3(PLACE) * normal.xyz;
	n *= inversesqrt(dot(n, n) + 1e-12);
	vec3 shaded = glows ? color : color * skylight(n);
	vec3 added = (color * SUN - shaded) * sunshine(n);
#endif
#if defined(RICH) || defined(YIELDS)
	fromEye = at - EYE;
#endif

#if defined(PLAIN)
	gl_FrontColor = vec4(mix(shaded + added, FOG, haze), opacity);
#elif defined(RICH)
	gl_FrontColor = vec4(shaded, opacity);
	sunlight = added;
	fogging = vec2(FOG_START, FOGGY);
	// A face looks itself up from a little way off, more in the coarser map, or it would shade itself.
	mat4 toMap = mat4(maps[0], maps[1], maps[2], vec4(0.0));
	onMap = (vec4(at + 0.045 * n, 1.0) * toMap).xyz;
	onFarMap = (vec4(at + 0.2 * n, 1.0) * toMap).xyz * vec3(maps[3].ww, 1.0) + maps[3].xyz;
#elif defined(FLAT_SHADOW)
	float faded = smoothstep(0.6 * shadowReach, shadowReach, length(toEye));
	gl_FrontColor = vec4(mix(FLAT_SHADE, vec3(1.0), max(haze, faded)), 1.0);
#elif defined(SHINES)
	gl_FrontColor = vec4(color * opacity * (1.0 - haze), 1.0);
#endif
#ifdef RADIANT
	fromMiddle = gl_Vertex.xy;
#endif
}
