/** The software tier's compositor, which draws again only what has changed. */
package dev.cartouche.render.redraw;
