/** What the page and the worker share: bytes between JavaScript and Java, and a program's files. */
@NullMarked
package dev.cartouche.web.bridge;

import org.jspecify.annotations.NullMarked;
