/** Threads for a game's background jobs. */
package dev.cartouche.guest.jobs;
