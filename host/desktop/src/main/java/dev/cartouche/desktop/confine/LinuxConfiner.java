package dev.cartouche.desktop.confine;

import static org.lwjgl.system.MemoryUtil.memAddress;

import dev.cartouche.runtime.process.Confiner;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/**
 * Starts a JVM from a thread that has confined itself, so that the JVM inherits the walls. The
 * thread then ends. It does not use {@link ProcessBuilder}, which would have it start a pooled
 * thread to wait for the child, and so leave the walls around a part of the host.
 */
public final class LinuxConfiner implements Confiner {
  private static final int PR_SET_NO_NEW_PRIVS = 38;

  private interface Work {
    void run() throws IOException;
  }

  private @Nullable Walls known;

  /** Uses all that the kernel has, which it asks at the first start. */
  public LinuxConfiner() {}

  /** Uses these walls, as it would on a kernel that had no others. */
  public LinuxConfiner(Walls walls) {
    known = walls;
  }

  @Override
  public boolean suitsThisSystem() {
    return System.getProperty("os.name").equals("Linux");
  }

  @Override
  public Process start(List<String> command, Map<String, String> environment, List<Path> readable)
      throws IOException {
    Walls walls = walls();
    if (walls.present().isEmpty()) {
      throw new IOException("there is neither Landlock nor seccomp");
    }
    try (MemoryStack stack = MemoryStack.stackPush();
        Landlock rules = walls.landlockAbi() > 0 ? new Landlock(walls.landlockAbi()) : null;
        Pipes pipes = new Pipes(stack)) {
      if (rules != null) {
        JvmNeeds.allow(rules, Path.of(command.get(0)));
        for (Path path : readable) {
          rules.allowReading(path);
        }
      }
      long java = Libc.string(stack, command.get(0));
      long arguments = Libc.strings(stack, command);
      long variables = Libc.strings(stack, assignments(environment));
      SeccompFilter filter =
          walls.seccomp() ? new SeccompFilter(stack, Processor.current(), java) : null;
      IntBuffer pid = stack.mallocInt(1);
      onAThreadOfItsOwn(
          () -> {
            restrictThisThread(rules, filter);
            Libc.callForStatus(
                "posix_spawn", memAddress(pid), java, pipes.actions, 0, arguments, variables);
          });
      return pipes.handOver(pid.get(0));
    }
  }

  private synchronized Walls walls() {
    if (known == null) {
      known = Walls.ofThisKernel();
      for (String wall : known.missing()) {
        System.getLogger("dev.cartouche.desktop").log(Level.WARNING, "Guests have no " + wall);
      }
    }
    return known;
  }

  private static List<String> assignments(Map<String, String> environment) {
    List<String> assignments = new ArrayList<>();
    for (Map.Entry<String, String> variable : environment.entrySet()) {
      assignments.add(variable.getKey() + "=" + variable.getValue());
    }
    return assignments;
  }

  private static void restrictThisThread(@Nullable Landlock rules, @Nullable SeccompFilter filter)
      throws IOException {
    Libc.call("prctl", PR_SET_NO_NEW_PRIVS, 1);
    if (rules != null) {
      rules.restrictThisThread();
    }
    if (filter != null) {
      filter.restrictThisThread();
    }
  }

  /** Waits even if interrupted, since the work uses the caller's memory. */
  private static void onAThreadOfItsOwn(Work work) throws IOException {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Runnable task =
        () -> {
          try {
            work.run();
            done.complete(true);
          } catch (IOException | RuntimeException | Error e) {
            done.completeExceptionally(e);
          }
        };
    new Thread(task, "guest-starter").start();
    try {
      done.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    }
  }
}
