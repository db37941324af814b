/** Decodes images with the JDK. */
package dev.cartouche.guest.media;
