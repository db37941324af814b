package dev.cartouche.desktop.render;

/** A source file that holds a vertex and a fragment stage. */
enum Shader {
  CANVAS(0, "canvas"),
  SURFACE(1, "surface"),
  CASTER(2, "caster"),
  BLUR(3, "blur"),
  CAPTION(4, "caption");

  final int number;
  final String file;

  Shader(int number, String name) {
    this.number = number;
    this.file = name + ".glsl";
  }
}
