package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Lighting;
import java.nio.FloatBuffer;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.lwjgl.BufferUtils;

/** The camera and the light, laid out as the block in scene.glsl. */
final class SceneUniforms implements AutoCloseable {
  private final Gpu gpu;
  private final int buffer = glGenBuffers();
  private final FloatBuffer data = BufferUtils.createFloatBuffer(2 * 16 + 5 * 4);

  SceneUniforms(Gpu gpu) {
    this.gpu = gpu;
    gpu.countObjects(1);
  }

  void upload(View view, Lighting lighting, SunView sun) {
    put(view.projection.worldToClip());
    put(sun.projection.worldToClip());
    put(
        view.perspective ? view.eye : view.forward.negate(new Vector3d()),
        view.perspective ? 1 : 0);
    put(sun.direction, sun.normalOffset);
    put(linear(lighting.sunColor()).mul(lighting.sunStrength()), 0);
    Vector3d sky = linear(lighting.sky());
    Vector3d ground = linear(lighting.ground());
    put(sky.add(ground, new Vector3d()).mul(0.5).add(linear(lighting.ambient())), 0);
    put(sky.sub(ground).mul(0.5), 0);

    // Binding point 0 is NanoVG's too, so it is claimed again each time.
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    glBufferData(GL_UNIFORM_BUFFER, data.flip(), GL_STREAM_DRAW);
    data.clear();
  }

  @Override
  public void close() {
    glDeleteBuffers(buffer);
    gpu.countObjects(-1);
  }

  private void put(Matrix4d matrix) {
    data.put(matrix.get(new float[16]));
  }

  private void put(Vector3d vector, double last) {
    data.put((float) vector.x).put((float) vector.y).put((float) vector.z).put((float) last);
  }

  private static Vector3d linear(Color color) {
    return new Vector3d(
        Argb.linear(color.red()), Argb.linear(color.green()), Argb.linear(color.blue()));
  }
}
