/** SDL's window and events, and the frame loop. */
package dev.cartouche.desktop.window;
