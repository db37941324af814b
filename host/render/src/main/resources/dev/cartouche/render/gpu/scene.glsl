layout(std140) uniform Scene {
  mat4 worldToClip;
  mat4 worldToSun;
  vec4 eye;          // a point if w is 1, a direction if it is 0
  vec4 sunDirection; // w: how far off a surface its shadow is looked up
  vec4 sunLight;
  vec4 levelLight;   // on an upright surface
  vec4 skyExcess;    // how much more falls on one that faces up
};
