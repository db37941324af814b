/** JSON and other text, as people save it. */
package dev.cartouche.runtime.text;
