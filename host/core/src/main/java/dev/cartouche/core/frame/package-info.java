/** What a game draws, recorded and checked. */
package dev.cartouche.core.frame;
