/** The data folder: saves, settings, locks, and when disk work is done. */
package dev.cartouche.runtime.store;
