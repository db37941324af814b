package dev.cartouche.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The hash behind a site's file names and the keys of its cache. */
final class Sha256 {
  private Sha256() {}

  static byte[] of(byte[] content) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(content);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }

  static String hex(byte[] content) {
    return HexFormat.of().formatHex(of(content));
  }

  static String hex(String text) {
    return hex(text.getBytes(UTF_8));
  }

  /** Long enough to tell a site's files from those of every other export. */
  static String shortHex(byte[] content) {
    return hex(content).substring(0, 16);
  }
}
