package dev.cartouche.render.gpu;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Mesh;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Owns every handle, so that closing it frees them all, and counts what a frame draws. */
public final class Gpu {
  /** In bytes: pictures cross in bands of this size, since only a collection frees a buffer. */
  private static final int STAGING = 1 << 17;

  public final Gl gl;
  public final Gl.Capabilities capabilities;
  public final DriverLimits limits;

  private final Map<Gl.Resource, Set<Integer>> handles = new EnumMap<>(Gl.Resource.class);
  private final Map<Shader, Map<Integer, Integer>> programs = new EnumMap<>(Shader.class);
  private final GpuCache<Mesh, GpuMesh> meshes =
      new GpuCache<>(mesh -> new GpuMesh(this, mesh), GpuMesh::delete);
  private final GpuCache<Image, GpuTexture> textures =
      new GpuCache<>(image -> new GpuTexture(this, image), GpuTexture::delete);
  private ByteBuffer staging = allocate(STAGING);
  private Tier tier;
  private final Set<Integer> rehearsedOnly = new HashSet<>();
  private boolean rehearsing;
  private int program;
  private int drawCalls;
  private long triangles;

  public Gpu(Gl gl, Tier tier) {
    this.gl = gl;
    this.tier = tier;
    capabilities = gl.capabilities();
    limits = new DriverLimits(gl, capabilities);
  }

  public static ByteBuffer allocate(int bytes) {
    return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
  }

  /** A buffer with this limit, which is good until the next is asked for. */
  public ByteBuffer staging(int bytes) {
    if (staging.capacity() < bytes) {
      staging = allocate(bytes + bytes / 2);
    }
    return staging.clear().limit(bytes);
  }

  /** Cuts a picture into runs of rows that suit {@link #staging}. */
  public static List<Area> bands(int width, int height) {
    int rows = Math.max(1, STAGING / 4 / width);
    List<Area> bands = new ArrayList<>();
    for (int row = 0; row < height; row += rows) {
      bands.add(new Area(0, row, width, Math.min(height, row + rows)));
    }
    return bands;
  }

  public Tier tier() {
    return tier;
  }

  public void tier(Tier changed) {
    if (!changed.equals(tier)) {
      tier = changed;
      textures.clear();
    }
  }

  public int create(Gl.Resource kind) {
    int handle = gl.create(kind);
    handles.computeIfAbsent(kind, first -> new HashSet<>()).add(handle);
    return handle;
  }

  /** Does nothing with 0. */
  public void delete(Gl.Resource kind, int handle) {
    if (handle != 0 && Objects.requireNonNull(handles.get(kind)).remove(handle)) {
      gl.delete(kind, handle);
    }
  }

  /** Starts using a shader with a set of {@link Feature} bits, compiling it the first time. */
  public void use(Shader shader, int features) {
    int wanted = prepare(shader, features);
    if (wanted != program) {
      program = wanted;
      if (!rehearsing && !rehearsedOnly.isEmpty()) {
        rehearsedOnly.remove(wanted);
      }
      gl.bind(Gl.Resource.PROGRAM, program);
    }
  }

  /** Lets a driver that can compile several at once begin on a variant. Returns its handle. */
  public int prepare(Shader shader, int features) {
    Map<Integer, Integer> variants = programs.computeIfAbsent(shader, first -> new HashMap<>());
    Integer handle = variants.get(features);
    if (handle == null) {
      handle = compile(shader, features);
      variants.put(features, handle);
      program = 0;
    }
    return handle;
  }

  public void uniform(String name, float... values) {
    gl.uniform(program, name, values);
  }

  public GpuMesh mesh(Mesh mesh) {
    return meshes.get(mesh);
  }

  public GpuTexture texture(Image image) {
    return textures.get(image);
  }

  public void countDraw(long drawn) {
    drawCalls++;
    triangles += drawn;
  }

  public void beginFrame() {
    program = 0;
    drawCalls = 0;
    triangles = 0;
  }

  public void endFrame() {
    meshes.endFrame();
    textures.endFrame();
  }

  public void dropUnused() {
    meshes.dropUnused();
    textures.dropUnused();
    staging = staging.capacity() > STAGING ? allocate(STAGING) : staging;
    gl.releaseCompiler();
  }

  /** Frees every mesh and image, so that each is sent again when it is next drawn. */
  public void dropAll() {
    meshes.clear();
    textures.clear();
  }

  /** Says whether the frames from now on are rehearsals. */
  public void rehearsing(boolean now) {
    rehearsing = now;
  }

  /** Frees the shaders that only rehearsals have used. */
  public void dropRehearsed() {
    programs.values().forEach(variants -> variants.values().removeAll(rehearsedOnly));
    rehearsedOnly.forEach(handle -> delete(Gl.Resource.PROGRAM, handle));
    rehearsedOnly.clear();
  }

  public int drawCalls() {
    return drawCalls;
  }

  public long triangles() {
    return triangles;
  }

  public int liveObjects() {
    return handles.values().stream().mapToInt(Set::size).sum();
  }

  public void close() {
    gl.bind(Gl.Resource.PROGRAM, 0);
    handles.forEach((kind, live) -> live.forEach(handle -> gl.delete(kind, handle)));
    handles.clear();
  }

  private int compile(Shader shader, int features) {
    int compiled = shader.compile(this, features);
    if (rehearsing) {
      rehearsedOnly.add(compiled);
    }
    return compiled;
  }
}
