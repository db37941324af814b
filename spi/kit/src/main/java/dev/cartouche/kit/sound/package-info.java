/**
 * A synthesiser for a game's music and effects.
 *
 * <p>Write tunes as a {@link dev.cartouche.kit.sound.Phrase} and harmony as {@link
 * dev.cartouche.kit.sound.Chords}, and play them on {@link dev.cartouche.kit.sound.Instruments}:
 * into a {@link dev.cartouche.kit.sound.Track} for an effect or a short loop, or into the {@link
 * dev.cartouche.kit.sound.Score}s of a {@link dev.cartouche.kit.sound.Performance} for music. A
 * {@link dev.cartouche.kit.sound.SoundBank} does that in the background and plays the result. New
 * sounds are built as a {@link dev.cartouche.kit.sound.Clip}.
 */
package dev.cartouche.kit.sound;
