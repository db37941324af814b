/** Makes the class-data archive, in a process that the launchers start after the host ends. */
package dev.cartouche.desktop.launch;
