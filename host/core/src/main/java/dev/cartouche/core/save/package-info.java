/** Which save a game sees, and when what it writes is kept. */
package dev.cartouche.core.save;
