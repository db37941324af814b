/** Numbers and formats as text, with no locale data. */
@NullMarked
package dev.cartouche.web.format;

import org.jspecify.annotations.NullMarked;
