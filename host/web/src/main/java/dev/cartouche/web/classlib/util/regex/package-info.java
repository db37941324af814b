/** Classes of java.util.regex for the browser. */
@NullMarked
package dev.cartouche.web.classlib.util.regex;

import org.jspecify.annotations.NullMarked;
