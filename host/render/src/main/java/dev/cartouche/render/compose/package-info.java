/** Decides where the painters draw, and how their pixels reach the window. */
package dev.cartouche.render.compose;
