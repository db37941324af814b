/**
 * Buttons, cards and the rest of a game's interface, for mouse, touch, keyboard and gamepad.
 *
 * <p>Extend {@link dev.cartouche.kit.ui.UiGame}, and describe the screen afresh in each draw:
 *
 * <pre>{@code
 * protected void draw(Frame frame, Ui ui) {
 *   Rect page = ui.window().inset(16);
 *   muteButton().draw(ui, Layout.right(Layout.top(page, 52), 52));
 *   Button.primary("help", "Help", () -> showCard(this::help)).draw(ui, Layout.bottom(page, 60));
 * }
 *
 * private Card help() {
 *   return helpCard().row(Icon.HAND, "Drag", "Move a piece to an empty place.");
 * }
 * }</pre>
 *
 * <p>Widgets are immutable values that are cheap to make. Drawing one declares its region, at its
 * resting place whatever animation is under way. Actions never run during a draw. Lengths are in dp
 * and times in seconds.
 */
package dev.cartouche.kit.ui;
