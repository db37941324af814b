/** What {@code cartouche new} and {@code dev} do: write a project, then build and reload it. */
package dev.cartouche.desktop.author;
