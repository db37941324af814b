/**
 * Textures made by code: describe one as a field of numbers, and give it to {@link
 * dev.cartouche.kit.texture.Textures}.
 */
package dev.cartouche.kit.texture;
