package dev.cartouche.core.settings;

import org.jspecify.annotations.Nullable;

/**
 * A theme as the picker shows it.
 *
 * @param id its file's name in lower case without {@code .json}, or the path that {@code --theme}
 *     gave
 * @param theme null if it is broken
 * @param problem why it is broken, or what in it is ignored; empty if all is well
 */
public record ThemeCard(String id, String name, @Nullable Theme theme, String problem) {}
