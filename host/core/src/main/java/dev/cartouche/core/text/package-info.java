/** Words for the player: refusals, and outside text made safe to show. */
package dev.cartouche.core.text;
