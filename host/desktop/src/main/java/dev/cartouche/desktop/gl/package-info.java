/** The renderer on a desktop: SDL's window, LWJGL's OpenGL, and PNG files. */
package dev.cartouche.desktop.gl;
