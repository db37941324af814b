/** Draws recorded frames. A platform needs only this package and {@code gl}. */
package dev.cartouche.render;
