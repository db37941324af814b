package dev.cartouche.desktop.cli;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The arguments of {@code cartouche.cmd}, which come in the environment as they were typed. On
 * Java's own command line, a letter outside the ANSI code page would become the wildcard {@code ?}.
 */
final class WindowsArguments {
  private WindowsArguments() {}

  /** Those, if that launcher started this process, and otherwise the ones that Java was given. */
  static String[] orElse(String[] given) {
    String variable = System.getProperty("cartouche.argumentsIn");
    return variable == null
        ? given
        : split(System.getenv().getOrDefault(variable, "")).toArray(new String[0]);
  }

  /** Splits a line as Windows' C runtime does, and expands the wildcards outside quotes. */
  static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    for (int at = 0; at < line.length(); ) {
      at = isSpace(line.charAt(at)) ? at + 1 : readWord(line, at, words);
    }
    return words;
  }

  /** Returns where the word ends. */
  private static int readWord(String line, int start, List<String> words) {
    StringBuilder word = new StringBuilder();
    boolean quoted = false;
    boolean wild = false;
    int backslashes = 0;
    int at = start;
    while (at < line.length() && (quoted || !isSpace(line.charAt(at)))) {
      char next = line.charAt(at++);
      if (next == '"') {
        // Before a quote, each two backslashes stand for one, and an odd one makes the quote text.
        word.setLength(word.length() - (backslashes + 1) / 2);
        if (backslashes % 2 == 1) {
          word.append('"');
        } else if (quoted && line.startsWith("\"", at)) {
          word.append('"');
          at++;
        } else {
          quoted = !quoted;
        }
      } else {
        word.append(next);
        wild |= !quoted && (next == '*' || next == '?');
      }
      backslashes = next == '\\' ? backslashes + 1 : 0;
    }
    List<String> files = wild ? filesMatching(word.toString()) : List.of();
    words.addAll(files.isEmpty() ? List.of(word.toString()) : files);
    return at;
  }

  private static List<String> filesMatching(String pattern) {
    int name = Math.max(pattern.lastIndexOf('\\'), pattern.lastIndexOf('/')) + 1;
    String folder = pattern.substring(0, name);
    String glob = pattern.substring(name).replaceAll("[\\[{]", "\\\\$0");
    List<String> found = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of(folder), glob)) {
      files.forEach(file -> found.add(folder + file.getFileName()));
    } catch (IOException | DirectoryIteratorException | InvalidPathException namesNoFolder) {
      return List.of();
    }
    Collections.sort(found);
    return found;
  }

  private static boolean isSpace(char letter) {
    return letter == ' ' || letter == '\t';
  }
}
