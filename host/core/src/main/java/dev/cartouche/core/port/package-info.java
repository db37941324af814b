/** What a platform gives the machine. */
package dev.cartouche.core.port;
