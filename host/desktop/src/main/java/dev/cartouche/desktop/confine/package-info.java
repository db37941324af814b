/** Starts guests inside Linux's Landlock and seccomp, the second wall around sandboxed code. */
package dev.cartouche.desktop.confine;
