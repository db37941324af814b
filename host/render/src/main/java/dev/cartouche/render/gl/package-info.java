/** The port to OpenGL, which each platform implements. */
package dev.cartouche.render.gl;
