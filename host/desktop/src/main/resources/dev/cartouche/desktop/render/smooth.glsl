// Smooths stair-stepped edges after they are drawn. The first pass only finds them.
#include cover.glsl

#ifdef FRAGMENT
uniform sampler2D behind;
uniform vec2 pixel;
out vec4 result;

const vec3 LUMA = vec3(0.3, 0.5, 0.2);

float luma(vec2 place) {
  return dot(texture(behind, place).rgb, LUMA);
}

#ifndef SECOND_PASS
void main() {
  // Each pixel of a two-by-two block reads its outer corner, so together they see four by four.
  vec2 outward = fract(gl_FragCoord.xy * 0.5) * 2.0 - 1.0;
  if (fwidth(luma(uv + outward * pixel)) < 0.06) discard;
  result = vec4(0.0);
}
#else
// How many pixels an edge runs on for, and whether this pixel's side gives way where it ends.
vec2 run(vec2 start, vec2 stride, float level, float contrast, float side) {
  const float REACH[4] = float[](1.0, 2.5, 5.0, 9.0);
  vec2 found = vec2(14.0, 0.0);
  for (int i = 3; i >= 0; i--) {
    float change = luma(start + stride * REACH[i]) - level;
    found = abs(change) > 0.25 * contrast ? vec2(REACH[i], change * side < 0.0) : found;
  }
  return found;
}

void main() {
  vec3 own = texture(behind, uv).rgb;
  vec3 north = texture(behind, uv + vec2(0.0, pixel.y)).rgb;
  vec3 south = texture(behind, uv - vec2(0.0, pixel.y)).rgb;
  vec3 east = texture(behind, uv + vec2(pixel.x, 0.0)).rgb;
  vec3 west = texture(behind, uv - vec2(pixel.x, 0.0)).rgb;
  float middle = dot(own, LUMA);
  vec4 steps = vec4(dot(north, LUMA), dot(south, LUMA), dot(east, LUMA), dot(west, LUMA)) - middle;
  vec4 sizes = abs(steps);
  bool level = max(sizes.x, sizes.y) >= max(sizes.z, sizes.w);
  vec2 pair = level ? steps.xy : steps.zw;
  bool first = abs(pair.x) >= abs(pair.y);
  float rise = first ? pair.x : pair.y;
  vec3 other = level ? (first ? north : south) : (first ? east : west);
  vec2 across = (level ? vec2(0.0, pixel.y) : vec2(pixel.x, 0.0)) * (first ? 0.5 : -0.5);
  vec2 along = level ? vec2(pixel.x, 0.0) : vec2(0.0, pixel.y);
  vec2 ahead = run(uv + across, along, middle + 0.5 * rise, abs(rise), -rise);
  vec2 back = run(uv + across, -along, middle + 0.5 * rise, abs(rise), -rise);
  vec2 nearer = ahead.x < back.x || (ahead.x == back.x && ahead.y > back.y) ? ahead : back;
  float taken = nearer.y * (0.5 - (nearer.x - 0.5) / (ahead.x + back.x - 1.0));
  // A pixel on a corner of the staircase also takes a little of both neighbours that differ.
  vec2 flank = level ? steps.zw : steps.xy;
  float corner = clamp((flank.x + flank.y) / (rise + sign(rise) * 1e-4 + 1e-6), 0.0, 1.0);
  result = vec4(mix(own, other, max(taken, 0.25 * corner)), 1.0);
}
#endif
#endif
