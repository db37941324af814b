/** Puts compiled games, the page and its offline support together, and writes them to a folder. */
@NullMarked
package dev.cartouche.export.site;

import org.jspecify.annotations.NullMarked;
