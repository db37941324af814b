package dev.cartouche.acceptance;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Keeps a file open until its input ends, as a virus scanner does for a while. */
public final class FileHolder {
  private FileHolder() {}

  public static void main(String[] unused) throws IOException {
    // Unlike Files.newInputStream, this does not let others delete or replace it on Windows.
    try (InputStream held = new FileInputStream(System.getenv("HELD"))) {
      System.out.println("Holding " + held.available() + " bytes");
      System.in.readAllBytes();
    }
  }
}
