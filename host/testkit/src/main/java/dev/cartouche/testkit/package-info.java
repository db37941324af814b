/** Plays a cartridge from a JUnit test. Begin with {@link dev.cartouche.testkit.Player}. */
package dev.cartouche.testkit;
