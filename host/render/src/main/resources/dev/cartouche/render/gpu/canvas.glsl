// A rectangle of the 2D layer or the backdrop. Colours are premultiplied sRGB.
#include color.glsl

AFFINE VARYING vec2 local;
AFFINE VARYING vec2 uv;
AFFINE VARYING vec2 inGradient;
flat VARYING vec4 shape; // half its size less the radius, the radius, and its edge's steepness; or the rays' turn
flat VARYING vec2 more;  // how deep it is filled, and whether its gradient is radial
flat VARYING vec4 from;
flat VARYING vec4 to;

#ifdef VERTEX
layout(location = 0) in vec4 places;
layout(location = 1) in vec4 cornerShape;
layout(location = 2) in vec4 maps;
layout(location = 3) in vec2 cornerMore;
layout(location = 4) in vec4 fromBgra;
layout(location = 5) in vec4 toBgra;

void main() {
  local = places.zw;
  uv = maps.xy;
  inGradient = maps.zw;
  shape = cornerShape;
  more = cornerMore;
  from = fromBgra.bgra;
  to = toBgra.bgra;
  gl_Position = vec4(places.xy, 1.0, 1.0);
}
#else
uniform sampler2D image;
uniform sampler2D glyphs;
uniform sampler2D masks;
uniform vec4 rays; // their count, 1 / their reach, and pixels to the dp
out vec4 result;

float eased(float t) {
  t = clamp(t, 0.0, 1.0);
  return t * t * (3.0 - 2.0 * t);
}

void main() {
  result = from;
#ifdef GRADIENT
  result = mix(from, to, clamp(more.y > 0.5 ? length(inGradient) : inGradient.x, 0.0, 1.0));
#endif
#ifdef TEXTURE
  // Plain mipmaps blur a shrunken picture more than they need to.
  result *= texture(image, uv, -0.5);
#endif
#ifdef SHAPE
  vec2 corner = abs(local) - shape.xy;
  float inside = shape.z - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
  result *= eased(inside * shape.w + 0.5) - eased((inside - more.x) * shape.w + 0.5);
#endif
#ifdef GLYPH
  result *= clamp((texture(glyphs, uv / vec2(textureSize(glyphs, 0))).r - 0.5) * max(shape.w, 1.0) + 0.5, 0.0, 1.0);
#endif
#ifdef MASK
  result *= uv.x < 0.0 ? 1.0 : texelFetch(masks, ivec2(max(uv, 0.0)), 0).r;
#endif
#ifdef RAYS
  float radius = length(local);
  float across = abs(fract(atan(local.y, local.x + 1e-6) / 6.2831853 * rays.x - shape.x) - 0.5) * 2.0;
  // Near the centre the rays are too narrow to draw, and merge into a glow.
  float apart = eased(radius * rays.z / (rays.x * 3.0));
  float beam = mix(0.5, eased(across * 1.7 - 0.35), apart);
  result *= beam * (1.0 - 0.8 * eased(radius * rays.y));
#endif
#if defined(GRADIENT) || defined(RAYS)
  result.rgb += dither() * min(result.a * 16.0, 1.0);
#endif
}
#endif
