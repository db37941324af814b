/** Serves a site to this computer or its home network. */
@NullMarked
package dev.cartouche.export.serve;

import org.jspecify.annotations.NullMarked;
