// Half of a Gaussian blur of the shadow map: across, then down.
AFFINE VARYING vec2 uv;

#ifdef VERTEX
// One triangle over the whole map.
void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
#ifdef WIDE
const int PAIRS = 4;
#else
const int PAIRS = 1;
#endif
#ifdef SECOND_PASS
const vec2 AXIS = vec2(0.0, 1.0);
#else
const vec2 AXIS = vec2(1.0, 0.0);
#endif

uniform sampler2D shadowMap;
uniform vec4 taps[PAIRS + 1]; // an offset and a weight; the middle one is first, with the map's size
out vec4 result;

void main() {
  result = texelFetch(shadowMap, ivec2(gl_FragCoord.xy), 0) * taps[0].y;
  for (int i = 1; i <= PAIRS; i++) {
    vec2 offset = AXIS * taps[i].x;
    result += (texture(shadowMap, uv + offset) + texture(shadowMap, uv - offset)) * taps[i].y;
  }
#ifdef SECOND_PASS
  // The rim is left empty, since it is repeated over all that lies beyond the map.
  vec2 inside = min(gl_FragCoord.xy, taps[0].z - gl_FragCoord.xy);
  result *= clamp((min(inside.x, inside.y) - 0.5) * 0.25, 0.0, 1.0);
#endif
}
#endif
