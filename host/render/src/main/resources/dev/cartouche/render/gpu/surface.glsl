// A model's surface. Light is added up in linear space, and blended as premultiplied sRGB.
#include scene.glsl
#include color.glsl

#ifdef VERTEX_COLORS
VARYING vec4 color;
#else
flat VARYING vec4 color;
#endif
flat VARYING vec3 glow;
flat VARYING vec4 finish;
VARYING vec3 normal;
VARYING vec3 world;
VARYING vec3 inSun;
VARYING vec2 uv;

#ifdef VERTEX
#include model.glsl

void main() {
  world = worldPosition();
  normal = worldNormal();
  uv = meshUv;
  finish = properties;
  color = modelBgra.bgra;
#ifdef VERTEX_COLORS
  color *= meshBgra.bgra;
#endif
#ifdef OUTLINE
  world += normal * properties.w;
  glow = vec3(0.0);
#else
  glow = toLinear(glowBgra.bgr) * glowBgra.a;
#endif
#ifdef DOUBLE_SIDED
  vec3 lift = dot(normal, sunDirection.xyz) < 0.0 ? -normal : normal;
#else
  vec3 lift = normal;
#endif
  inSun = (worldToSun * vec4(world + lift * sunDirection.w, 1.0)).xyz;
  inSun.xy = inSun.xy * 0.5 + 0.5;
  gl_Position = worldToClip * vec4(world, 1.0);
}
#else
#include lighting.glsl

uniform sampler2D image;
uniform sampler2D normalMap;
uniform sampler2D roughnessMap;
uniform sampler2D behind;
out vec4 result;

// Without anisotropic filtering, mipmaps blur a slanted surface more than they need to.
#ifdef SHARP_MIPMAPS
#define MIPMAPPED(map) texture(map, uv, -0.5)
#else
#define MIPMAPPED(map) texture(map, uv)
#endif

vec4 baseColor() {
#if defined(TEXTURE) && defined(TRANSLUCENT)
  vec4 texel = MIPMAPPED(image);
  return color * vec4(texel.rgb / max(texel.a, 0.002), texel.a);
#elif defined(TEXTURE)
  return vec4(color.rgb * MIPMAPPED(image).rgb, 1.0);
#elif defined(TRANSLUCENT)
  return color;
#else
  return vec4(color.rgb, 1.0);
#endif
}

vec3 surfaceNormal() {
  vec3 n = normalize(normal);
#ifdef NORMAL_MAP
  // The directions of u and v come from how they change between neighbouring pixels.
  vec3 acrossY = cross(dFdy(world), n);
  vec3 acrossX = cross(n, dFdx(world));
  vec3 alongU = acrossY * dFdx(uv.x) + acrossX * dFdy(uv.x);
  vec3 alongV = acrossY * dFdx(uv.y) + acrossX * dFdy(uv.y);
  vec3 bump = (MIPMAPPED(normalMap).rgb * 255.0 - 128.0) / 127.0;
  bump.xy *= sign(dot(dFdx(world), acrossY));
  bump.xy *= inversesqrt(vec2(dot(alongU, alongU), dot(alongV, alongV)) + 1e-36);
  n = normalize(alongU * bump.x + alongV * bump.y + n * max(bump.z, 0.01));
#endif
#ifdef DOUBLE_SIDED
  n = gl_FrontFacing ? n : -n;
#endif
  return n;
}

float roughness() {
#ifdef ROUGHNESS_MAP
  return finish.x * MIPMAPPED(roughnessMap).g;
#else
  return finish.x;
#endif
}

vec3 towardsEye() {
  return normalize(eye.xyz - world * eye.w);
}

#ifdef GLASS
vec4 glass(vec4 tint) {
  vec3 n = surfaceNormal();
  vec3 v = towardsEye();
  float facing = clamp(abs(dot(n, v)), 0.0, 1.0);
  float edge = 1.0 - facing;
  float head = (finish.z - 1.0) / (finish.z + 1.0);
  // A gentler curve than Fresnel's keeps a rim wide enough to see.
  float mirrored = 0.5 * head * head + 0.75 * edge * edge * edge;
  float sun = sunReaching(inSun);
  vec3 ray = reflect(-v, n);
  vec3 shine = surroundings(ray, roughness(), 5.0) * mirrored + glow;
  shine += sunLight.rgb * (head * streak(ray, roughness()));
  shine += sunLight.rgb * (sun * max(dot(n, sunDirection.xyz), 0.0) * 0.07
      * highlight(n, v, max(roughness(), 0.24)));
  vec3 stain = toLinear(tint.rgb);
  float haze = 0.3 * tint.a * tint.a + 0.02 * tint.a + 0.1 * roughness() * roughness();
  shine += stain * diffuseLight(n, sun) * haze;
#ifdef REFRACTING
  vec3 bent = refract(-v, faceforward(n, -v, n), 1.0 / finish.z);
  vec4 exit = worldToClip * vec4(world + (bent + v) * (0.26 * finish.w), 1.0);
  vec3 seen = toLinear(texture(behind, exit.xy / exit.w * 0.5 + 0.5).rgb);
  seen *= mix(vec3(1.0), stain, tint.a) * ((1.0 - mirrored) * (1.0 - haze));
  // Just inside the silhouette light is trapped in the wall, which shows as a darker band.
  seen *= 1.0 - 0.4 * smoothstep(0.3, 0.55, edge);
  return vec4(toSrgb(shoulder(seen + shine)), 1.0);
#else
  float cover = 0.45 * mirrored;
  return vec4(min(shine * 0.55, 1.0), cover);
#endif
}
#endif

vec3 litColor(vec3 albedo) {
  vec3 n = surfaceNormal();
  float sun = sunReaching(inSun);
  vec3 light = albedo * diffuseLight(n, sun);
#ifdef SHINY
  vec3 v = towardsEye();
  float rough = roughness();
  float metal = finish.y;
  float facing = clamp(dot(n, v), 0.0, 1.0);
  float edge = (1.0 - facing) * (1.0 - facing);
  float polish = 1.0 - rough;
  // This reaches nothing at the roughness from which a batch is drawn without SHINY.
  float gloss = clamp((0.85 - rough) * 3.0, 0.0, 1.0);
  float sheen = gloss * polish * (0.04 + 0.6 * edge * edge);
  float glint = sun * max(dot(n, sunDirection.xyz), 0.0) * highlight(n, v, max(rough, 0.16));
  vec3 around = levelLight.rgb + skyExcess.rgb * (2.0 * facing * n.y - v.y);
  light += (around - light) * sheen + sunLight.rgb * (0.045 * gloss * glint);
#ifdef METAL
  vec3 mirror = surroundings(reflect(-v, n), rough, 1.6) + sunLight.rgb * (0.3 * glint);
  light = mix(light, mix(albedo, vec3(1.0), 0.5 * edge * edge) * mirror, metal * (1.0 - 0.5 * rough));
#endif
#endif
  return toSrgb(shoulder(light + glow)) + dither();
}

void main() {
  vec4 base = baseColor();
#if defined(GLASS)
  result = glass(base);
#else
#if defined(LIT)
  vec3 shown = litColor(toLinear(base.rgb));
#elif defined(UNLIT_GLOW)
  vec3 shown = min(toSrgb(toLinear(base.rgb) + glow), 1.0);
#else
  vec3 shown = base.rgb;
#endif
#ifdef ADDITIVE
  result = vec4(shown * base.a, 0.0);
#else
  result = vec4(shown * base.a, base.a);
#endif
#endif
}
#endif
