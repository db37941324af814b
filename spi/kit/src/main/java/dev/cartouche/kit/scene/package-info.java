/**
 * Meshes, and the way between the world and the window: {@link dev.cartouche.kit.scene.Shapes} and
 * {@link dev.cartouche.kit.scene.Lens}.
 */
package dev.cartouche.kit.scene;
