/** The game's side of the conversation: calling it in the order that the SPI promises. */
package dev.cartouche.core.play;
