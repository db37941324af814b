/** The guest in a browser: one game, in a Web Worker. */
@NullMarked
package dev.cartouche.web.worker;

import org.jspecify.annotations.NullMarked;
