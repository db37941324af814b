layout(location = 0) in vec3 position;
layout(location = 1) in vec3 outward;
layout(location = 2) in vec2 meshUv;
layout(location = 3) in vec4 meshBgra;
layout(location = 4) in vec4 rowX;
layout(location = 5) in vec4 rowY;
layout(location = 6) in vec4 rowZ;
layout(location = 7) in vec4 modelBgra;
layout(location = 8) in vec4 glowBgra;
// Roughness, metalness, refractive index, and an outline's width or glass's thickness.
layout(location = 9) in vec4 properties;

vec3 worldPosition() {
  vec4 point = vec4(position, 1.0);
  return vec3(dot(rowX, point), dot(rowY, point), dot(rowZ, point));
}

// By cofactors, which unlike an inverse exist even for a model that is squashed flat.
vec3 worldNormal() {
  vec3 first = cross(rowY.xyz, rowZ.xyz);
  vec3 turned = vec3(
      dot(first, outward),
      dot(cross(rowZ.xyz, rowX.xyz), outward),
      dot(cross(rowX.xyz, rowY.xyz), outward));
  float mirror = dot(first, rowX.xyz) < 0.0 ? -1.0 : 1.0;
  return turned * (mirror * inversesqrt(dot(turned, turned) + 1e-36)) + vec3(0.0, 1e-6, 0.0);
}
