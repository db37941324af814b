/** The shelf, the menu over a game, the settings and the Manage screen. */
package dev.cartouche.shelf;
