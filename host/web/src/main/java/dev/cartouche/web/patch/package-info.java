/** Methods that the compiler adds to TeaVM's class library, or puts in place of wrong ones. */
@NullMarked
package dev.cartouche.web.patch;

import org.jspecify.annotations.NullMarked;
