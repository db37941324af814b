/**
 * A puzzle for each day: its seed, the days that were won, and their streak and calendar.
 *
 * @since 1.1
 */
package dev.cartouche.kit.daily;
