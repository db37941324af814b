/** Classes of java.text for the browser. */
@NullMarked
package dev.cartouche.web.classlib.text;

import org.jspecify.annotations.NullMarked;
