package dev.cartouche.desktop.render;

/**
 * What the last frame took.
 *
 * @param quality the tier in use, never {@link Quality#AUTO}
 * @param device what OpenGL calls its renderer
 * @param drawCalls counting each path as one
 * @param gpuObjects the buffers, textures, framebuffers and programs that are alive
 */
public record Statistics(
    Quality quality, String device, int drawCalls, long triangles, int gpuObjects) {}
