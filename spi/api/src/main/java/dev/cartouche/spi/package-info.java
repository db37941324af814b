/**
 * Everything a cartridge can do. An author implements {@link dev.cartouche.spi.Cartridge} and
 * {@link dev.cartouche.spi.Game}; the host implements every other interface and may add to them.
 *
 * <h2>Call order</h2>
 *
 * The host calls {@code Cartridge.start} once. Then, until the process ends, it repeats: input
 * events, finished background jobs, {@code Game.tick} sixty times a second, {@code Game.draw}. No
 * call announces the end, so a game saves after every move.
 *
 * <h2>Threads</h2>
 *
 * All those calls come on one thread, the game thread, and the host's interfaces may be used only
 * from it, except for {@link dev.cartouche.spi.Assets}. Values may be built on any thread.
 *
 * <h2>Units</h2>
 *
 * The window is measured in density-independent pixels (dp) from its top left corner, y down. It is
 * at least 360 dp on its short side and 640 dp on its long side, and the host magnifies large
 * windows, so the short side is seldom over 720. The long side can be of any length. The 3D world
 * is right-handed with y up, in any unit. Angles are radians unless the name says degrees. Colours
 * are sRGB.
 *
 * <h2>Ownership</h2>
 *
 * Every class here is an immutable value, and arrays are copied on the way in. A method named like
 * a property that takes an argument returns a changed copy. A mesh, image or sound crosses to the
 * host when first used and is freed when the game drops it: build it once and keep it.
 *
 * <h2>Mistakes</h2>
 *
 * Nothing takes or returns null, but for a background job's result, and every number must be
 * finite. A bad argument or a call at the wrong time throws at that call, and an exception that
 * escapes the game ends it.
 *
 * <h2>Logging</h2>
 *
 * What is written to {@link java.lang.System#getLogger} or {@code System.out} ends in the host's
 * log.
 */
@NullMarked
package dev.cartouche.spi;

import org.jspecify.annotations.NullMarked;
