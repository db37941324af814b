/** Scripts and recordings. */
package dev.cartouche.runtime.script;
