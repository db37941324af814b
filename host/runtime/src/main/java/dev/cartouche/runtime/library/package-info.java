/** Which jar plays, over installs, failures and rollbacks. */
package dev.cartouche.runtime.library;
