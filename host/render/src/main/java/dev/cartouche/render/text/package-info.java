/** Glyphs as distance fields, for flat text and for text in a scene. */
package dev.cartouche.render.text;
