package dev.cartouche.runtime.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Starts a JVM inside the operating system's walls. The desktop provides one as a service. */
public interface Confiner {
  /** Whether it is made for this operating system. */
  boolean suitsThisSystem();

  /**
   * Starts this JDK's {@code java}, with a pipe for each standard stream.
   *
   * @param environment all of it
   * @param readable the files and folders that it may read, beyond what any JVM needs
   * @throws IOException if it cannot be confined, and so has not been started
   */
  Process start(List<String> command, Map<String, String> environment, List<Path> readable)
      throws IOException;
}
