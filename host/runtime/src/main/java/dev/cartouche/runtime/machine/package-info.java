/** Makes a machine from a library, a data folder and guest processes. */
package dev.cartouche.runtime.machine;
