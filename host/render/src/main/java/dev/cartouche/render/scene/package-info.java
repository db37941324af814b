/** Sorts, batches and paints a 3D world and its shadows. */
package dev.cartouche.render.scene;
