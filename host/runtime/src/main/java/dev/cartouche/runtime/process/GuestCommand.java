package dev.cartouche.runtime.process;

import dev.cartouche.guest.ChildProcesses;
import dev.cartouche.guest.Guest;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line that starts a guest JVM. */
final class GuestCommand {
  private GuestCommand() {}

  /** Its environment has a mark by which whatever it starts can be found. */
  static ProcessBuilder builder(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder
        .environment()
        .put(ChildProcesses.MARK, ProcessHandle.current().pid() + "-" + System.nanoTime());
    return builder;
  }

  static List<String> of(Class<?> main, String... options) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-Xmx512m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            // Class data that is not moved needs no patching, so its pages stay shared.
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:ArchiveRelocationMode=0",
            // The sandbox relies on the verifier, which JAVA_TOOL_OPTIONS could turn off.
            "-XX:+BytecodeVerificationRemote",
            // Standard output carries the wire, or a tool's results.
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Xlog:all=warning:stderr",
            "-Dfile.encoding=UTF-8",
            "-Djava.awt.headless=true"));
    command.addAll(List.of(options));
    command.add("--module-path");
    command.add(
        String.join(File.pathSeparator, Guest.modulePath().stream().map(Path::toString).toList()));
    // A cartridge may require any module of the JDK.
    command.add("--add-modules=ALL-DEFAULT,ALL-MODULE-PATH");
    command.add("--module");
    command.add("dev.cartouche.guest/" + main.getName());
    return command;
  }
}
