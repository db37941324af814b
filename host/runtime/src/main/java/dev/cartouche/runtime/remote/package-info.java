/** Installing and updating from an address. Nothing else in the host uses the network. */
package dev.cartouche.runtime.remote;
