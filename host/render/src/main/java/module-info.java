import org.jspecify.annotations.NullMarked;

/** The painters, over an interface no wider than OpenGL ES 3.0. */
@NullMarked
module dev.cartouche.render {
  requires transitive dev.cartouche.core;
  requires org.joml;
  requires static transitive org.jspecify;

  exports dev.cartouche.render;
  exports dev.cartouche.render.gl;
}
