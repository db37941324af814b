/** Classes of java.util for the browser. The compiler reads TName as Name. */
@NullMarked
package dev.cartouche.web.classlib.util;

import org.jspecify.annotations.NullMarked;
