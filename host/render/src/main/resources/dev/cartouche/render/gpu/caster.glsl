// A model as the sun sees it. The channels are how much of a texel is covered, that times the
// depth, that times the depth again, and how much light glass takes. Counting only what is covered
// keeps a shadow's width on a floor that casts none itself.
#include scene.glsl

AFFINE VARYING float depth;
AFFINE VARYING float density;
AFFINE VARYING vec2 uv;

#ifdef VERTEX
#include model.glsl

void main() {
  gl_Position = worldToSun * vec4(worldPosition(), 1.0);
  depth = gl_Position.z;
  // A caster may reach out of the shadows' sphere, and must not be clipped there.
  gl_Position.z /= 64.0;
  uv = meshUv;
#if defined(GLASS)
  float slant = 1.0 - abs(dot(worldNormal(), sunDirection.xyz));
  density = 0.12 + 0.28 * modelBgra.a + 0.55 * slant * slant * slant;
#elif defined(VERTEX_COLORS)
  density = meshBgra.a;
#else
  density = 1.0;
#endif
}
#else
uniform sampler2D image;
out vec4 result;

void main() {
#if defined(TEXTURE)
  if (density * texture(image, uv).a < 0.5) discard;
#elif defined(VERTEX_COLORS)
  if (density < 0.5) discard;
#endif
#ifdef GLASS
  result = vec4(0.0, 0.0, 0.0, density);
#else
  result = vec4(1.0, depth, depth * depth, 0.0);
#endif
}
#endif
