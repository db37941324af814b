/** Checks a cartridge's bytecode against the list of JDK members, and keeps what passed. */
package dev.cartouche.runtime.sandbox;
