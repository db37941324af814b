/** Takes all that goes to a {@link System.Logger}, and writes it to a rolling file. */
package dev.cartouche.desktop.log;
