package dev.cartouche.dist;

import java.util.List;

/** What differs between the images of the three systems. Paths are within jpackage's output. */
enum Platform {
  LINUX(
      "linux",
      "host/desktop/src/main/resources/dev/cartouche/desktop/window/icon.png",
      "cartouche/lib/app"),
  MACOS("macos", "dist/src/icons/cartouche.icns", "cartouche.app/Contents/app"),
  WINDOWS("windows", "dist/src/icons/cartouche.ico", "cartouche/app");

  final String natives;
  final String icon;
  final String app;

  Platform(String natives, String icon, String app) {
    this.natives = natives;
    this.icon = icon;
    this.app = app;
  }

  static Platform current() {
    String system = System.getProperty("os.name");
    return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MACOS : LINUX;
  }

  List<String> jpackageOptions() {
    return switch (this) {
      case LINUX, WINDOWS -> List.of();
      case MACOS -> List.of("--java-options", "-XstartOnFirstThread");
    };
  }

  /**
   * More parts of the portable folder. Windows' program has no console, so commands go by these.
   */
  List<String> commandLine() {
    return this == WINDOWS ? List.of("cartouche.cmd", "lib/jvm.options") : List.of();
  }
}
