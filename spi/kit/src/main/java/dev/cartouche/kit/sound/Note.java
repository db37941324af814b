package dev.cartouche.kit.sound;

/**
 * One note of a {@link Phrase}.
 *
 * @param start in beats from the start of the phrase
 * @param length in beats
 * @param key a MIDI note number
 * @param force its gain: 1 unless it is accented or softened
 */
record Note(double start, double length, int key, double force) {}
