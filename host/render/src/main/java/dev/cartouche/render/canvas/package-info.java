/** Paints the backdrop and the 2D layer, all as rectangles. */
package dev.cartouche.render.canvas;
