package dev.cartouche.render.gpu;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a driver turns out to give, which can be less than it claims. Its errors tell. */
public final class DriverLimits {
  private static final int OUT_OF_MEMORY = 0x505;

  /** A driver keeps one error of each kind at most, and a broken one may never run out. */
  private static final int KINDS_OF_ERROR = 8;

  private final Gl gl;
  private final int claimedSamples;
  private final List<Framebuffer> unchecked = new ArrayList<>();
  private final List<String> troubles = new ArrayList<>();
  private Gl.@Nullable Format floatTarget;
  private Area size = Area.NONE;
  private int samples;
  private long refusedPixels = Long.MAX_VALUE;
  private int refusedSamples;
  private int reductions;

  DriverLimits(Gl gl, Gl.Capabilities claimed) {
    this.gl = gl;
    claimedSamples = claimed.mostSamples();
    floatTarget = claimed.floatTarget();
  }

  /** Settles the samples of the frames that follow. A smaller frame gets another try at more. */
  public int samples(int wanted, Area frame) {
    size = frame;
    int most = frame.size() < refusedPixels ? claimedSamples : refusedSamples / 2;
    samples = Math.min(wanted, most);
    return samples;
  }

  /** The format for shadows, if they can be had. */
  public Gl.@Nullable Format floatTarget() {
    return floatTarget;
  }

  /** How often a limit has been lowered. Framebuffers from before must be made again. */
  public int reductions() {
    return reductions;
  }

  /** Each distinct thing that has gone wrong, as it was logged. */
  public List<String> troubles() {
    return List.copyOf(troubles);
  }

  public boolean hasUnchecked() {
    return !unchecked.isEmpty();
  }

  /**
   * Reads the driver's errors, and returns whether a limit was lowered for them. An incomplete
   * framebuffer raises one when it is used, so only then is each asked.
   *
   * @throws Refusal if even the plainest framebuffer is refused
   */
  public boolean check() {
    List<Integer> errors = takeErrors();
    List<Framebuffer> refused =
        unchecked.stream().filter(made -> !errors.isEmpty() && !made.isComplete()).toList();
    unchecked.clear();
    boolean frameRefused = refused.stream().anyMatch(made -> !made.holdsFloats());
    if (samples > 1 && (frameRefused || errors.contains(OUT_OF_MEMORY))) {
      refusedPixels = size.size();
      refusedSamples = samples;
      report("The graphics driver refused " + samples + " samples a pixel, so fewer are used.");
    } else if (frameRefused) {
      throw new Refusal(
          "The graphics driver cannot hold a picture of "
              + size.width()
              + "x"
              + size.height()
              + ", so choose a smaller size or update the driver.");
    } else if (!refused.isEmpty() && floatTarget != null) {
      floatTarget = floatTarget == Gl.Format.RGBA32F ? Gl.Format.RGBA16F : null;
      report(
          "The graphics driver refused a shadow map, so shadows are "
              + (floatTarget == null ? "left out." : "coarser."));
    } else {
      errors.forEach(
          code ->
              report("The graphics driver reported error 0x" + Integer.toHexString(code) + "."));
      return false;
    }
    reductions++;
    return true;
  }

  void made(Framebuffer framebuffer) {
    unchecked.add(framebuffer);
  }

  void closed(Framebuffer framebuffer) {
    unchecked.remove(framebuffer);
  }

  private List<Integer> takeErrors() {
    List<Integer> errors = new ArrayList<>();
    for (int code = gl.takeError();
        code != 0 && errors.size() < KINDS_OF_ERROR;
        code = gl.takeError()) {
      errors.add(code);
    }
    return errors;
  }

  private void report(String trouble) {
    if (!troubles.contains(trouble)) {
      troubles.add(trouble);
      System.getLogger("dev.cartouche.render").log(Level.WARNING, trouble);
    }
  }
}
