/** A small game that readies code and shaders before a real one is picked. */
package dev.cartouche.guest.warmup;
