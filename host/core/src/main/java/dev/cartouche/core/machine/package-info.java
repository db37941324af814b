/** The console itself: the slot, the layers on screen, input and settings. */
package dev.cartouche.core.machine;
