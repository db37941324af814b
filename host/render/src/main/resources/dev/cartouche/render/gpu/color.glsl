// sRGB to linear light and back. Each is within a 255th of the standard curve for all but the
// darkest tones, each undoes the other, and neither needs pow(), which is slow in software.
vec3 toLinear(vec3 color) {
  vec3 root = color * (0.8787 + color * (0.0915 + color * 0.0298));
  return root * root;
}

vec3 toSrgb(vec3 light) {
  return 1.138 * sqrt(light) - 0.138 * light;
}

#ifdef FRAGMENT
// Less than half a step either way: it breaks up bands, and leaves an exact colour exact.
float dither() {
  return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) * (0.9 / 255.0);
}
#endif
