/**
 * The processes that outlast a launch: the class-data archiver, and a fatal error's message box.
 */
package dev.cartouche.desktop.launch;
