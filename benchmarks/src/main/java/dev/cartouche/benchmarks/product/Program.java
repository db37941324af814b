package dev.cartouche.benchmarks.product;

import java.io.File;
import java.lang.reflect.AnnotatedElement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A program that a measurement runs, and that the build does not provide. */
public enum Program {
  XVFB("Xvfb", "xvfb"),
  XDOTOOL("xdotool", "xdotool"),
  CHROMIUM("chromium", "chromium"),
  CHROMEDRIVER("chromedriver", "chromium-driver"),
  NPM("npm", "npm"),
  SGT_PATTERN("/usr/games/sgt-pattern", "sgt-puzzles");

  private final String command;
  private final String debianPackage;

  Program(String command, String debianPackage) {
    this.command = command;
    this.debianPackage = debianPackage;
  }

  public String command() {
    return command;
  }

  /** Whether a trial or a benchmark lacks a program that it {@link Needs}. If so, says which. */
  public static boolean skips(String name, AnnotatedElement measurement) {
    Needs needs = measurement.getAnnotation(Needs.class);
    for (Program program : needs == null ? new Program[0] : needs.value()) {
      if (find(program.command).isEmpty()) {
        System.out.printf(
            "Skipped %s: %s is not installed (Debian's package is %s).%n",
            name, program.command, program.debianPackage);
        return true;
      }
    }
    return false;
  }

  static Optional<Path> find(String command) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(folder -> Path.of(folder).resolve(command))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
