/** The player's settings and themes, as values. */
package dev.cartouche.core.settings;
