/** The typeface: measuring, wrapping and the outlines of its glyphs. */
package dev.cartouche.core.font;
