package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.GL_ALWAYS;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_DITHER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_MAX_SAMPLES;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glClearDepth;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glIsEnabled;
import static org.lwjgl.opengl.GL33C.glViewport;

import dev.cartouche.spi.Color;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a frame is drawn. With multisampling, all of it goes into one buffer that is resolved at
 * the end. Without, it goes straight to its destination, each scene by way of a {@link KeptScene}.
 */
final class Screen implements AutoCloseable {
  /** Past this many pixels they are small, and many samples each would take a lot of memory. */
  private static final int DENSE = 2560 * 1440;

  private final Gpu gpu;
  private final Quads quads;
  private final int mostSamples = glGetInteger(GL_MAX_SAMPLES);
  private @Nullable Target multisampled;
  private @Nullable KeptScene kept;
  private @Nullable Target copy;
  private int destination;
  private int width;
  private int height;
  private int samples;

  Screen(Gpu gpu, Quads quads) {
    this.gpu = gpu;
    this.quads = quads;
  }

  /** Starts a frame; {@code covered} says that a backdrop will fill it, so it needs no clearing. */
  void begin(int framebuffer, int pixelWidth, int pixelHeight, boolean covered) {
    int affordable = pixelWidth * pixelHeight > DENSE ? Math.min(4, mostSamples) : mostSamples;
    int wanted = Math.min(gpu.tier().samples(), affordable);
    if (pixelWidth != width || pixelHeight != height || wanted != samples) {
      close();
      width = pixelWidth;
      height = pixelHeight;
      samples = wanted;
      multisampled = samples > 1 ? Target.multisampled(gpu, width, height, samples) : null;
    }
    destination = framebuffer;
    bind(frame());
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DITHER);
    glClearColor(0, 0, 0, 1);
    glClear(covered ? 0 : GL_COLOR_BUFFER_BIT);
  }

  /** Whether the last scene's pixels are still there to be drawn over. */
  boolean keepsScene() {
    return kept != null;
  }

  /**
   * Readies some pixels for a scene. The rest are put at the near plane, where nothing can be drawn
   * over them, so that one pass serves for patches of any shape.
   *
   * @param overlaid whether layers below show through it
   */
  void beginScene(Patches stale, boolean overlaid, boolean covered) {
    if (multisampled == null && kept == null) {
      kept = new KeptScene(gpu, width, height);
    }
    glDisable(GL_SCISSOR_TEST);
    if (kept != null && overlaid) {
      blit(destination, kept.drawn.framebuffer());
    }
    bind(scene());
    glClearColor(0, 0, 0, 1);
    int cleared =
        (overlaid || covered ? 0 : GL_COLOR_BUFFER_BIT)
            | GL_DEPTH_BUFFER_BIT
            | GL_STENCIL_BUFFER_BIT;
    if (stale.isAll()) {
      glClear(cleared);
      return;
    }
    glClearDepth(0);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glClearDepth(1);
    open(stale, (cleared & GL_COLOR_BUFFER_BIT) != 0);
  }

  /** Puts some pixels at the far plane, in one call where clearing would take one for each area. */
  private void open(Patches stale, boolean blackened) {
    Gpu.blend(false);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    glColorMask(blackened, blackened, blackened, blackened);
    quads.begin(new Stage(width, height, width, height));
    quads.use(quads.paint(Color.BLACK), null);
    for (Area area : stale.areas()) {
      quads.add(area.left(), height - area.top(), area.right(), height - area.bottom());
    }
    quads.flush();
    glColorMask(true, true, true, true);
    glDepthFunc(GL_LEQUAL);
  }

  /**
   * Copies the scene so far, for glass to read as {@link Unit#BEHIND}. Outside the part that is
   * being drawn, a kept scene already has its glass on, so there the earlier copy is left to stand.
   */
  void copyBehind(Patches drawn) {
    if (kept == null || copy == null) {
      copied(scene());
    } else {
      glDisable(GL_SCISSOR_TEST);
      for (Area area : drawn.areas()) {
        Target.copy(scene(), copy.framebuffer(), area);
      }
    }
    Unit.BEHIND.bind(Objects.requireNonNull(copy).texture());
    bind(scene());
  }

  /** The scene's own pixels, if it has any: they are then yet to be put in the frame. */
  @Nullable KeptScene kept() {
    return kept;
  }

  int destination() {
    return destination;
  }

  /** Turns from the scene to what is drawn over it. */
  void endScene() {
    glDisable(GL_SCISSOR_TEST);
    bind(frame());
  }

  void end() {
    glDisable(GL_SCISSOR_TEST);
    if (multisampled != null) {
      // Some drivers resolve only into the very same format, which the window's may not be.
      blit(copied(frame()).framebuffer(), destination);
    }
    bind(destination);
  }

  @Override
  public void close() {
    if (multisampled != null) {
      multisampled.close();
      multisampled = null;
    }
    if (kept != null) {
      kept.close();
      kept = null;
    }
    if (copy != null) {
      copy.close();
      copy = null;
    }
  }

  private int frame() {
    return multisampled == null ? destination : multisampled.framebuffer();
  }

  private int scene() {
    return kept == null ? frame() : kept.drawn.framebuffer();
  }

  private Target copied(int framebuffer) {
    if (copy == null) {
      copy =
          multisampled == null
              ? Target.picture(gpu, width, height)
              : Target.readable(gpu, Unit.BEHIND, GL_RGBA8, width, height);
    }
    // Glass at the edge of a clip still reads from beyond it.
    boolean clipped = glIsEnabled(GL_SCISSOR_TEST);
    glDisable(GL_SCISSOR_TEST);
    blit(framebuffer, copy.framebuffer());
    Gpu.enable(GL_SCISSOR_TEST, clipped);
    return copy;
  }

  private void bind(int framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
  }

  private void blit(int from, int to) {
    Target.copy(from, to, new Area(0, 0, width, height));
  }
}
