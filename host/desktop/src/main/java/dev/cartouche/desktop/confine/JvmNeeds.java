package dev.cartouche.desktop.confine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The files that any JVM may read, whatever it runs. */
final class JvmNeeds {
  /** The dynamic loader is among them, which the kernel runs. So is the C library's locale data. */
  private static final List<String> LIBRARIES =
      List.of(
          "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store", "/gnu/store");

  /** Distributions make these links to files outside the JDK. */
  private static final List<String> IN_THE_JDK =
      List.of(
          "",
          "conf/logging.properties",
          "conf/security/java.security",
          "lib/jvm.cfg",
          "lib/tzdb.dat");

  /** No process's folder in /proc is here: its own has no name until it has started. */
  private static final List<String> IN_THE_SYSTEM =
      List.of(
          "/dev/random",
          "/dev/urandom",
          "/etc/crypto-policies",
          "/etc/ld.so.cache",
          "/etc/localtime",
          "/etc/timezone",
          "/proc/cpuinfo",
          "/proc/meminfo",
          "/proc/stat",
          "/sys/devices/system/cpu",
          "/sys/kernel/mm",
          "/usr/share/crypto-policies",
          "/usr/share/zoneinfo");

  private JvmNeeds() {}

  static void allow(Landlock rules, Path java) throws IOException {
    rules.allowRunning(java);
    for (String folder : LIBRARIES) {
      rules.allowRunning(Path.of(folder));
    }
    Path jdk = Path.of(System.getProperty("java.home"));
    for (String name : IN_THE_JDK) {
      rules.allowReading(jdk.resolve(name));
    }
    if (jdk.endsWith("lib/jvm")) {
      // Conda keeps the JDK's image libraries beside it.
      rules.allowReading(jdk.resolve(".."));
    }
    for (String name : IN_THE_SYSTEM) {
      rules.allowReading(Path.of(name));
    }
  }
}
