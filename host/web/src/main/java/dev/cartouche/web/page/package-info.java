/**
 * The console in a page: the machine's ports on the browser's storage, workers, sound and WebGL2.
 */
@NullMarked
package dev.cartouche.web.page;

import org.jspecify.annotations.NullMarked;
