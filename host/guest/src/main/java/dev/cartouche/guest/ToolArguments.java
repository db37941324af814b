package dev.cartouche.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Stream;

/**
 * Carries arguments to {@link GuestTool} unchanged. On Windows, Java's launcher would lose the
 * letters outside the ANSI code page, drop quotes and expand wildcards.
 */
public final class ToolArguments {
  private ToolArguments() {}

  public static List<String> encode(List<String> arguments) {
    return arguments.stream()
        .map(word -> URLEncoder.encode(word, UTF_8).replace("*", "%2A"))
        .toList();
  }

  static String[] decode(String[] encoded) {
    return Stream.of(encoded).map(word -> URLDecoder.decode(word, UTF_8)).toArray(String[]::new);
  }
}
