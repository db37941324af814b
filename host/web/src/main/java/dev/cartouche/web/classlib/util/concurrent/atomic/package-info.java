/** Classes of java.util.concurrent.atomic for the browser. */
@NullMarked
package dev.cartouche.web.classlib.util.concurrent.atomic;

import org.jspecify.annotations.NullMarked;
