/** The commands. */
package dev.cartouche.desktop.cli;
