/** What the build runs to package Cartouche. None of it ships. */
@NullMarked
package dev.cartouche.dist;

import org.jspecify.annotations.NullMarked;
