package dev.cartouche.desktop.confine;

import static org.lwjgl.system.MemoryUtil.memAddress;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;

/** A child's three standard streams. Closing this closes all but the ends that were handed over. */
final class Pipes implements AutoCloseable {
  /** More than a {@code posix_spawn_file_actions_t} takes, which is 80 bytes. */
  private static final int ACTIONS_BYTES = 256;

  private final List<Integer> descriptors = new ArrayList<>();
  private final List<Closeable> hostsEnds = new ArrayList<>();
  private final MemoryStack stack;

  /** For {@code posix_spawn}: they give the child its ends, and close every other file. */
  final long actions;

  private final OutputStream input;
  private final InputStream output;
  private final InputStream errors;

  Pipes(MemoryStack stack) throws IOException {
    this.stack = stack;
    actions = memAddress(stack.calloc(ACTIONS_BYTES));
    Libc.callForStatus("posix_spawn_file_actions_init", actions);
    try {
      input = new BufferedOutputStream(new FileOutputStream(pipeFor(0)));
      hostsEnds.add(input);
      output = new BufferedInputStream(new FileInputStream(pipeFor(1)));
      hostsEnds.add(output);
      errors = new BufferedInputStream(new FileInputStream(pipeFor(2)));
      hostsEnds.add(errors);
      // Neither wall guards a file that is already open.
      Libc.callForStatus("posix_spawn_file_actions_addclosefrom_np", actions, 3);
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** Gives the host's ends to the child that has been started with {@link #actions}. */
  Process handOver(int pid) throws IOException {
    Process child = new SpawnedProcess(pid, input, output, errors);
    hostsEnds.clear();
    return child;
  }

  @Override
  public void close() throws IOException {
    for (Closeable end : hostsEnds) {
      end.close();
    }
    Libc.callForStatus("posix_spawn_file_actions_destroy", actions);
    for (int descriptor : descriptors) {
      Libc.call("close", descriptor);
    }
  }

  /** Returns a name for the host's end, since Java cannot make a stream of a bare descriptor. */
  private String pipeFor(int stream) throws IOException {
    IntBuffer ends = stack.mallocInt(2);
    Libc.call("pipe2", memAddress(ends), Libc.O_CLOEXEC);
    descriptors.addAll(List.of(ends.get(0), ends.get(1)));
    int childs = stream == 0 ? 0 : 1;
    Libc.callForStatus("posix_spawn_file_actions_adddup2", actions, ends.get(childs), stream);
    return "/proc/self/fd/" + ends.get(1 - childs);
  }
}
