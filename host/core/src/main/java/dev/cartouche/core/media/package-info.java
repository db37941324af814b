/** Decodes the files that {@link dev.cartouche.spi.Assets} reads, as far as Java alone can. */
package dev.cartouche.core.media;
