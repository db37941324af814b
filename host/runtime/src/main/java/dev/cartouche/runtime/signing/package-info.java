/** Publishers' keys, and the signature that one leaves on a whole jar. */
package dev.cartouche.runtime.signing;
