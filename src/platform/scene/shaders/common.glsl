// What the two shaders share. programs.go puts the switches above it.

#if defined(RICH) || defined(YIELDS)
varying vec3 fromEye;
#endif
#ifdef RICH
varying vec3 sunlight; // what the sun adds to gl_Color
varying vec3 onMap;    // where the point is in the near shadow map, from -1 to 1
varying vec3 onFarMap;
varying vec2 fogging;  // where the fog starts, and whether this model is in it
#endif
#ifdef RADIANT
varying vec2 fromMiddle;
#endif
