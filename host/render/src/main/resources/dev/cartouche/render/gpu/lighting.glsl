uniform sampler2D shadowMap;

// How much of the sun reaches a point, by Chebyshev's bound on the casters in front of it.
float sunReaching(vec3 place) {
#ifdef SHADOWED
  vec4 map = texture(shadowMap, place.xy);
  vec2 moments = map.yz / (map.x + 1e-6);
  float variance = max(moments.y - moments.x * moments.x, 0.0) + 4e-6;
  float beyond = max(place.z - moments.x, 0.0);
  float blocked = beyond * beyond / (variance + beyond * beyond);
  // The bound lets light through where casters overlap; this closes the faintest leaks.
  float open = 1.0 - map.x * min(blocked * 1.12, 1.0);
#ifdef GLASS
  return open;
#else
  return open * (1.0 - map.w);
#endif
#else
  return 1.0;
#endif
}

vec3 diffuseLight(vec3 n, float sun) {
  return levelLight.rgb + skyExcess.rgb * n.y
      + sunLight.rgb * (sun * max(dot(n, sunDirection.xyz), 0.0));
}

// The sun's reflection for a perfect mirror: GGX, with Kelemen's visibility term.
float highlight(vec3 n, vec3 v, float roughness) {
  vec3 halfway = v + sunDirection.xyz;
  float span = dot(halfway, halfway) + 1e-6;
  float aligned = dot(n, halfway);
  float spread = roughness * roughness * roughness * roughness;
  float falloff = 1.0 + aligned * aligned / span * (spread - 1.0);
  return spread / (falloff * falloff * max(span, 1.0) + 1e-8);
}

// What polished metal and glass reflect: ground, a bright horizon, sky, and a window's worth of
// light from the sun's side with a fainter one opposite.
vec3 surroundings(vec3 ray, float roughness, float daylight) {
  float blur = 0.06 + roughness;
  vec3 around = levelLight.rgb + skyExcess.rgb * clamp(ray.y / blur, -1.0, 1.0);
  around *= 1.0 + 0.45 * (1.0 - roughness) * clamp(ray.y / blur, -1.0, 1.0);
  vec2 bearing = normalize(ray.xz + 1e-5);
  float side = dot(bearing, normalize(sunDirection.xz + vec2(-1e-3, 1e-3)));
  float windows = smoothstep(0.95 - 0.5 * blur, 0.95 + 0.1 * blur, side)
      + 0.4 * smoothstep(0.97 - 0.5 * blur, 0.97 + 0.1 * blur, -side);
  windows *= 1.0 - smoothstep(0.75, 1.0, abs(ray.y));
  return around + sunLight.rgb * (0.2 + daylight * windows * (1.0 - roughness) * (1.0 - roughness));
}

// A tall, narrow light just beyond the sun's bearing: the crisp line by which the eye knows glass.
float streak(vec3 ray, float roughness) {
  vec2 bearing = normalize(ray.xz + 1e-5);
  vec2 sun = normalize(sunDirection.xz + vec2(-1e-3, 1e-3));
  float off = 1.0 - dot(bearing, normalize(sun + 0.6 * vec2(-sun.y, sun.x)));
  float sharp = (1.0 - roughness) * (1.0 - roughness);
  return 3.0 * sharp * sharp * (1.0 - smoothstep(0.002, 0.006 + 0.12 * roughness, off))
      * (1.0 - smoothstep(0.5, 0.9, abs(ray.y)));
}

// Leaves all but the brightest tenth alone, and beyond it keeps the hue while paling to white.
vec3 shoulder(vec3 light) {
  light = max(light, 0.0);
  float peak = max(max(light.r, light.g), max(light.b, 0.9));
  float over = min(peak - 0.9, 0.2);
  float kept = 0.9 + over - 2.5 * over * over;
  return mix(light * (kept / peak), vec3(kept), min(0.45 * (peak - kept), 1.0));
}
