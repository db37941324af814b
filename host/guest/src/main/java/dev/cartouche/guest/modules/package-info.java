/** Turns a cartridge's jars into modules and classes, by rules that the host can ask about too. */
package dev.cartouche.guest.modules;
