package dev.cartouche.render;

/**
 * What the last frame took.
 *
 * @param quality the tier in use, never {@link Quality#AUTO}
 * @param device what OpenGL calls its renderer
 * @param gpuObjects the handles that are alive
 */
public record Statistics(
    Quality quality, String device, int drawCalls, long triangles, int gpuObjects) {}
