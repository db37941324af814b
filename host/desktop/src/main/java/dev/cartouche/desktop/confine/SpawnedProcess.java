package dev.cartouche.desktop.confine;

import static org.lwjgl.system.MemoryUtil.memAddress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.IntBuffer;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.lwjgl.system.MemoryStack;

/** A child that {@code posix_spawn} started, which the JDK therefore does not wait for. */
final class SpawnedProcess extends Process {
  private static final long WAITER_STACK_BYTES = 256 << 10;

  private final ProcessHandle handle;
  private final OutputStream input;
  private final InputStream output;
  private final InputStream errors;
  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile int exitValue = -1;

  SpawnedProcess(int pid, OutputStream input, InputStream output, InputStream errors)
      throws IOException {
    // A child keeps its id until it has been waited for, even if it has already ended.
    handle = ProcessHandle.of(pid).orElseThrow(() -> new IOException("the process has vanished"));
    this.input = input;
    this.output = output;
    this.errors = errors;
    Thread waiter = new Thread(null, this::await, "guest-waiter", WAITER_STACK_BYTES);
    waiter.setDaemon(true);
    waiter.start();
  }

  @Override
  public OutputStream getOutputStream() {
    return input;
  }

  @Override
  public InputStream getInputStream() {
    return output;
  }

  @Override
  public InputStream getErrorStream() {
    return errors;
  }

  @Override
  public int waitFor() throws InterruptedException {
    ended.await();
    return exitValue;
  }

  @Override
  public boolean waitFor(long timeout, TimeUnit unit) throws InterruptedException {
    return ended.await(timeout, unit);
  }

  @Override
  public int exitValue() {
    if (ended.getCount() > 0) {
      throw new IllegalThreadStateException("The process has not ended");
    }
    return exitValue;
  }

  @Override
  public void destroy() {
    handle.destroyForcibly();
  }

  @Override
  public ProcessHandle toHandle() {
    return handle;
  }

  private void await() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer status = stack.callocInt(1);
      Libc.call("waitpid", handle.pid(), memAddress(status));
      int signal = status.get(0) & 0x7f;
      // As the JDK and the shells report it.
      exitValue = signal == 0 ? (status.get(0) >> 8) & 0xff : 128 + signal;
    } catch (IOException e) {
      // The kernel keeps no status for a host that was started with SIGCHLD ignored.
    } finally {
      ended.countDown();
    }
  }
}
