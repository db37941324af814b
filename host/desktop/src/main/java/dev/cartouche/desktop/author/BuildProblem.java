package dev.cartouche.desktop.author;

import dev.cartouche.core.text.SafeText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One reason why a build cannot be played.
 *
 * @param place a file and line, or else what failed
 * @param source the line of code; empty if there is none
 */
record BuildProblem(String place, String message, String source) {
  private static final Pattern COMPILER =
      Pattern.compile("\\[ERROR] (.*?([^/\\\\]+\\.java)):\\[(\\d{1,9})(?:,\\d+)?] (.*)");
  private static final int LONGEST = 600;

  BuildProblem {
    place = SafeText.line(place, LONGEST);
    message = SafeText.line(message, LONGEST);
    source = SafeText.line(source.strip(), LONGEST);
  }

  /** The compiler's errors in Maven's output, or else whatever Maven gave as its reason. */
  static List<BuildProblem> in(List<String> output) {
    List<BuildProblem> found = new ArrayList<>();
    List<String> report = firstReport(output);
    for (int i = 0; i < report.size(); i++) {
      Matcher error = COMPILER.matcher(report.get(i));
      if (error.matches()) {
        StringBuilder message = new StringBuilder(error.group(4));
        while (i + 1 < report.size() && report.get(i + 1).startsWith("  ")) {
          message.append("; ").append(report.get(++i).strip().replaceAll("\\s+", " "));
        }
        String source = sourceLine(error.group(1), Integer.parseInt(error.group(3)));
        found.add(
            new BuildProblem(error.group(2) + ":" + error.group(3), message.toString(), source));
      }
    }
    return found.isEmpty() ? List.of(new BuildProblem("Maven", reasonIn(output), "")) : found;
  }

  /** For the terminal. */
  String line() {
    return place + ": " + message;
  }

  /** Maven prints the compiler's errors, and then prints them again as its own. */
  private static List<String> firstReport(List<String> output) {
    return output.stream().takeWhile(line -> !line.startsWith("[ERROR] Failed to exec")).toList();
  }

  private static String reasonIn(List<String> output) {
    return output.stream()
        .filter(line -> !line.startsWith("[WARNING]"))
        .map(line -> line.replaceAll("\\[(ERROR|FATAL)]|-> \\[Help \\d+]", "").strip())
        .filter(line -> !line.isEmpty() && !line.endsWith(":"))
        .findFirst()
        .orElse("It failed, and did not say why.");
  }

  private static String sourceLine(String file, int number) {
    try {
      // On Windows, Maven puts a slash before the drive.
      byte[] bytes = Files.readAllBytes(Path.of(file.replaceFirst("^/(?=\\w:)", "")));
      String text = new String(bytes, StandardCharsets.UTF_8);
      return text.lines().skip(Math.max(0, number - 1)).findFirst().orElse("");
    } catch (IOException | InvalidPathException e) {
      return "";
    }
  }
}
