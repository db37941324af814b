package dev.cartouche.desktop.confine;

import dev.cartouche.desktop.window.Natives;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What this kernel can put around a guest.
 *
 * @param landlockAbi 0 without Landlock
 * @param missing each wall that is absent, with the reason
 */
public record Walls(int landlockAbi, boolean seccomp, List<String> missing) {
  /** Asks the kernel, which must be Linux. */
  public static Walls ofThisKernel() {
    Processor processor;
    try {
      processor = Processor.current();
      Natives.loadCore();
    } catch (IOException | LinkageError e) {
      return new Walls(0, false, List.of("Landlock or seccomp (" + e.getMessage() + ")"));
    }
    List<String> missing = new ArrayList<>();
    int abi = 0;
    try {
      abi = Landlock.abi();
    } catch (IOException e) {
      missing.add("Landlock (" + e.getMessage() + ")");
    }
    boolean seccomp = false;
    try {
      SeccompFilter.require(processor);
      seccomp = true;
    } catch (IOException e) {
      missing.add("seccomp (" + e.getMessage() + ")");
    }
    return new Walls(abi, seccomp, List.copyOf(missing));
  }

  /** The names of those that are there. */
  public List<String> present() {
    List<String> names = new ArrayList<>();
    if (landlockAbi > 0) {
      names.add("Landlock (ABI " + landlockAbi + ")");
    }
    if (seccomp) {
      names.add("seccomp");
    }
    return names;
  }
}
