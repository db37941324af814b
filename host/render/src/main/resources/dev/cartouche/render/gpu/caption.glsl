// Text in the world, from the glyphs' distance fields.
#include scene.glsl

VARYING vec2 uv;
flat VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 atlasUv;
layout(location = 2) in vec4 bgra;

void main() {
  uv = atlasUv;
  color = bgra.bgra;
  gl_Position = worldToClip * vec4(position, 1.0);
}
#else
uniform sampler2D glyphs;
uniform vec4 spread; // x: the distance between a field's 0 and its 1, in texels
out vec4 result;

void main() {
  float footprint = sqrt(0.5 * (dot(dFdx(uv), dFdx(uv)) + dot(dFdy(uv), dFdy(uv))));
  float sharpness = max(spread.x / (footprint + 1e-12), 1.0);
  result = color * clamp((texture(glyphs, uv / vec2(textureSize(glyphs, 0))).r - 0.5) * sharpness + 0.5, 0.0, 1.0);
}
#endif
