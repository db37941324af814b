/** Rules for input devices that every platform shares. */
package dev.cartouche.core.input;
