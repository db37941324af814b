package dev.cartouche.render.scene;

import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Argb;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Lighting;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** The camera and the light, laid out as the block in scene.glsl. */
final class SceneUniforms {
  private final Gpu gpu;
  private final int buffer;
  private final ByteBuffer bytes = Gpu.allocate(4 * (2 * 16 + 5 * 4));
  private final FloatBuffer data = bytes.asFloatBuffer();

  SceneUniforms(Gpu gpu) {
    this.gpu = gpu;
    buffer = gpu.create(Gl.Resource.UNIFORMS);
  }

  void upload(CameraView view, Lighting lighting, SunView sun) {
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

    gpu.gl.bind(Gl.Resource.UNIFORMS, buffer);
    gpu.gl.upload(Gl.Resource.UNIFORMS, bytes, true);
    data.clear();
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
