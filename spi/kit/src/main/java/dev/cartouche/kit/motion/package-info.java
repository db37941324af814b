/**
 * Animation. Whatever has a {@code tick} moves only when the game calls it, so that a draw changes
 * nothing.
 */
package dev.cartouche.kit.motion;
