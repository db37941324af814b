/** Guest JVMs: starting them, waiting for them, and the spare. */
package dev.cartouche.runtime.process;
