#if defined(RICH) || defined(YIELDS)
uniform vec4 pixel[2];
#define FORWARD pixel[0].xyz
#define REACH pixel[0].w // the metres to the focus
#define FOG pixel[1].rgb
#define FOG_PER_METRE pixel[1].w
#endif

#ifdef YIELDS
float bayer(vec2 at) {
	at = floor(at);
	return fract(at.x * 0.5 + at.y * at.y * 0.75);
}

// inHole reports whether this pixel is given up, of those that are before the focus and above its feet.
bool inHole() {
	float along = dot(fromEye, FORWARD);
	float aside = length(fromEye - along * FORWARD) / mix(holeAtEye, holeRadius, along / REACH);
	float aboveFocus = fromEye.y - FORWARD.y * REACH;
	vec3 open = clamp(vec3(3.0 * (1.0 - aside), 2.0 * (REACH - holeShort - along), 4.0 * (aboveFocus + holeBelow)), 0.0, 1.0);
	vec2 tile = mod(gl_FragCoord.xy, 4.0);
	return 0.875 * open.x * open.y * open.z > bayer(tile) + 0.25 * bayer(0.5 * tile) + 0.03;
}
#endif

#ifdef RICH
uniform sampler2DShadow shadows; // the near map on the left, and the far one on the right

// sunAt returns the share of the sun that reaches a point of a map, with a soft edge.
float sunAt(vec3 point, float left) {
	vec3 at = vec3(left + 0.25 + 0.25 * point.x, 0.5 + 0.5 * point.yz);
	vec3 texel = vec3(0.5, 1.0, 0.0) / mapSide;
	float sum = 0.0;
	for (int x = -1; x <= 1; x++) {
		for (int y = -1; y <= 1; y++) {
			sum += shadow2D(shadows, at + texel * vec3(float(x), float(y), 0.0)).r;
		}
	}
	return sum / 9.0;
}

// outside runs from 0 to 1 across the rim of a map.
float outside(vec3 point) { return smoothstep(0.85, 0.98, max(max(abs(point.x), abs(point.y)), abs(point.z))); }

float unshaded() {
	float far = mix(sunAt(onFarMap, 0.5), 1.0, outside(onFarMap));
	return mix(sunAt(onMap, 0.0), far, outside(onMap));
}
#endif

void main() {
#ifdef YIELDS
	if (inHole()) discard;
#endif
#if defined(RICH)
	float haze = clamp((length(fromEye) - fogging.x) * FOG_PER_METRE, 0.0, 1.0) * fogging.y;
	gl_FragColor = vec4(mix(gl_Color.rgb + sunlight * unshaded(), FOG, haze), gl_Color.a);
#elif defined(RADIANT)
	float glow = max(1.0 - dot(fromMiddle, fromMiddle), 0.0);
	gl_FragColor = gl_Color * (glow * glow * glow);
#elif defined(DEPTH_ONLY)
	gl_FragColor = vec4(1.0);
#else
	gl_FragColor = gl_Color;
#endif
}
