/** Decoders for pictures and sounds, which only a guest runs. */
package dev.cartouche.guest.media;
