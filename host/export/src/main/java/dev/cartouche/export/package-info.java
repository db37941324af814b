/** The exporter's process, which {@code export}, {@code serve} and {@code check} start. */
@NullMarked
package dev.cartouche.export;

import org.jspecify.annotations.NullMarked;
