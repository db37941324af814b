/** Java's regular expressions on the browser's engine. TeaVM's own is large, and often wrong. */
@NullMarked
package dev.cartouche.web.regex;

import org.jspecify.annotations.NullMarked;
