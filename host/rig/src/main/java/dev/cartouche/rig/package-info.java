/** Shared by the unit tests of the kit, the shelf and the games. */
@NullMarked
package dev.cartouche.rig;

import org.jspecify.annotations.NullMarked;
