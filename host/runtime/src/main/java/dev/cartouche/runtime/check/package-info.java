/** The checks behind {@code cartouche check}. */
package dev.cartouche.runtime.check;
