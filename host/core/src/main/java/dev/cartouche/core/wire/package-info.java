/** The messages between a host and a game, and their bytes. */
package dev.cartouche.core.wire;
