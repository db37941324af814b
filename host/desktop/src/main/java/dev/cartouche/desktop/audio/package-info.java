/** Mixes the games' sounds, and sends the mix to the sound card or to a WAV file. */
package dev.cartouche.desktop.audio;
