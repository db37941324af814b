/** Fonts: measuring, wrapping and the outlines of their glyphs. */
package dev.cartouche.core.font;
