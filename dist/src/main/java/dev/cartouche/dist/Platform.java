package dev.cartouche.dist;

import java.util.List;

/** What differs between the images of the three systems. Paths are within jpackage's output. */
enum Platform {
  LINUX(
      "linux",
      "host/desktop/src/main/resources/dev/cartouche/desktop/window/icon.png",
      "cartouche/lib/app",
      "cartouche/lib/runtime"),
  MACOS(
      "macos",
      "dist/src/icons/cartouche.icns",
      "cartouche.app/Contents/app",
      "cartouche.app/Contents/runtime/Contents/Home"),
  WINDOWS("windows", "dist/src/icons/cartouche.ico", "cartouche/app", "cartouche/runtime");

  final String natives;
  final String icon;
  final String app;
  final String runtime;

  Platform(String natives, String icon, String app, String runtime) {
    this.natives = natives;
    this.icon = icon;
    this.app = app;
    this.runtime = runtime;
  }

  static Platform current() {
    String system = System.getProperty("os.name");
    return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MACOS : LINUX;
  }

  List<String> jpackageOptions() {
    return switch (this) {
      case LINUX -> List.of();
      case MACOS -> List.of("--java-options", "-XstartOnFirstThread");
      case WINDOWS -> List.of("--win-console");
    };
  }
}
