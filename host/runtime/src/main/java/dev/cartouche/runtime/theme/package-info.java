/** Theme files. */
package dev.cartouche.runtime.theme;
