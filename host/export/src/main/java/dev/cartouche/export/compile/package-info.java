/** Compiles the console and cartridges to Wasm GC, with TeaVM. */
@NullMarked
package dev.cartouche.export.compile;

import org.jspecify.annotations.NullMarked;
