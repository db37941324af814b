package dev.cartouche.acceptance;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;

/** Runs a command on a Windows pipe. Under Wine, {@code System.in} fails on one of Linux's. */
public final class InputRelay {
  private InputRelay() {}

  public static void main(String[] command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).inheritIO().redirectInput(Redirect.PIPE).start();
    try (InputStream in = new FileInputStream(FileDescriptor.in);
        OutputStream out = process.getOutputStream()) {
      for (int next = in.read(); next >= 0; next = in.read()) {
        out.write(next);
        out.flush();
      }
    }
    System.exit(process.waitFor());
  }
}
