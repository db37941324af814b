/** A game's process: its main class, its module layer and its end. */
package dev.cartouche.guest;
