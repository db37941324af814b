/** What all painters share: shaders, buffers, textures and their lifetimes. */
package dev.cartouche.render.gpu;
