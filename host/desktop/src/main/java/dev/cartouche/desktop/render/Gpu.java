package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.spi.Image;
import dev.cartouche.spi.Mesh;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.opengl.ARBES2Compatibility;
import org.lwjgl.opengl.GL;

/** What all painters share: programs, meshes, textures, and the counts behind the statistics. */
final class Gpu implements AutoCloseable {
  private final Map<Integer, Program> programs = new HashMap<>();
  private final Residents<Mesh, GpuMesh> meshes = new Residents<>(GpuMesh::new, GpuMesh::close);
  private final Residents<Image, GpuTexture> textures;
  private Tier tier;
  private int otherObjects;
  private int drawCalls;
  private long triangles;

  Gpu(Tier tier) {
    this.tier = tier;
    textures = new Residents<>(image -> new GpuTexture(image, tier()), GpuTexture::close);
  }

  Tier tier() {
    return tier;
  }

  void tier(Tier changed) {
    if (!changed.equals(tier)) {
      tier = changed;
      textures.close();
    }
  }

  /** Starts using a shader with a set of {@link Feature} bits, compiling it the first time. */
  Program use(Shader shader, int features) {
    int key = features << 3 | shader.number;
    Program program = programs.get(key);
    if (program == null) {
      program = new Program(shader, features);
      programs.put(key, program);
    }
    program.use();
    return program;
  }

  GpuMesh mesh(Mesh mesh) {
    return meshes.get(mesh);
  }

  GpuTexture texture(Image image) {
    return textures.get(image);
  }

  /** Counts objects that a painter has made, or with a negative number deleted. */
  void countObjects(int change) {
    otherObjects += change;
  }

  void countDraw(long drawn) {
    drawCalls++;
    triangles += drawn;
  }

  void beginFrame() {
    drawCalls = 0;
    triangles = 0;
  }

  void endFrame() {
    meshes.endFrame();
    textures.endFrame();
  }

  void dropUnused() {
    meshes.dropUnused();
    textures.dropUnused();
    if (GL.getCapabilities().GL_ARB_ES2_compatibility) {
      ARBES2Compatibility.glReleaseShaderCompiler();
    }
  }

  int drawCalls() {
    return drawCalls;
  }

  long triangles() {
    return triangles;
  }

  int liveObjects() {
    return otherObjects + programs.size() + meshes.size() + textures.size();
  }

  /** Turns blending on or off. Every shader writes premultiplied colour. */
  static void blend(boolean on) {
    enable(GL_BLEND, on);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }

  static void enable(int capability, boolean on) {
    if (on) {
      glEnable(capability);
    } else {
      glDisable(capability);
    }
  }

  @Override
  public void close() {
    glUseProgram(0);
    programs.values().forEach(Program::close);
    programs.clear();
    meshes.close();
    textures.close();
  }
}
