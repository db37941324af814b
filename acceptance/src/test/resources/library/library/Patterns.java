package library;

import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class Patterns {
  private static final List<String> ATOMS =
      List.of(
          "a",
          "B",
          "1",
          " ",
          "-",
          ".",
          "\\.",
          "\\n",
          "\\d",
          "\\W",
          "\\s",
          "\\S",
          "\\h",
          "\\x61",
          "\\u0042",
          "\\0141",
          "\\x{31}",
          "[a-c]",
          "[^a\\s]",
          "[]a-]",
          "[\\w&&[^b]]",
          "[a[B1]]",
          "\\p{Alpha}",
          "\\P{L}",
          "\\p{Punct}",
          "\\Q.\\E",
          "(?i:b)",
          "(?:a|ab)",
          "(?>a|ab)");
  private static final List<String> PLACES =
      List.of("^", "$", "\\b", "\\B", "\\A", "\\Z", "\\z", "\\R", "(?=a)", "(?<!a)", "|");
  private static final List<String> COUNTS =
      List.of("", "", "", "*", "+", "?", "{2}", "{1,}", "*?", "*+", "{1,2}+");
  private static final List<String> FLAGS = List.of("", "", "(?i)", "(?m)", "(?s)", "(?md)");
  private static final List<String> PIECES =
      List.of("a", "a", "A", "b", "B", "1", " ", "-", ".", "\n", "\r\n");

  private Patterns() {}

  static void ask(Answers answers) {
    Random random = new Random(1);
    for (int i = 0; i < 1500; i++) {
      StringBuilder pattern = new StringBuilder(pick(random, FLAGS));
      for (int parts = 1 + random.nextInt(3); parts > 0; parts--) {
        String part =
            random.nextInt(4) == 0
                ? pick(random, PLACES)
                : pick(random, ATOMS) + pick(random, COUNTS);
        pattern.append(random.nextInt(4) == 0 ? "(" + part + ")" : part);
      }
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(9), 0, PIECES.size()).forEach(at -> text.append(PIECES.get(at)));
      ask(answers, pattern.toString(), text.toString());
    }
    ask(answers, "\\B(?=(\\d{3})+$)", "1234567");
    ask(answers, "(?<first>.)(.)\\2\\k<first>", "abba 😀éé😀");
    ask(answers, "(?x) a  # the first\n \\ b", "a b");
    ask(answers, "(?iu)[à-ý]ñ", "Éñ éÑ");
    ask(answers, "\\p{Mn}|\\p{IsGreek}|\\uD83D\\uDE00", "e\u0301 λ 😀");
    ask(answers, "(a)|(b)", "ab");
    ask(answers, Pattern.quote("a\\E*"), "a\\E*");
    for (String wrong : List.of("(", ")", "[a", "*a", "a{2,1}", "[b-a]", "\\y", "(?q)", "\\")) {
      ask(answers, wrong, "");
    }
    for (String with : List.of("$2$1", "${x}0", "$10", "\\$1", "$", "$3", "${y}", "\\")) {
      answers.add("replace with " + with, () -> "ab a".replaceAll("(?<x>a)(b)?", with));
    }
    Matcher region = Pattern.compile("^b+").matcher("abbb").region(1, 3);
    answers.add("region", () -> List.of(region.find(), region.end(), region.find(0)));
    answers.add("no match", () -> region.group());
  }

  private static void ask(Answers answers, String regex, String text) {
    answers.add(
        regex + " on " + text,
        () -> {
          Pattern pattern = Pattern.compile(regex);
          return List.of(
              text.matches(regex),
              pattern.matcher(text).lookingAt(),
              pattern
                  .matcher(text)
                  .results()
                  .map(m -> m.start() + m.group(m.groupCount()))
                  .toList(),
              text.replaceAll(regex, "<$0>"),
              List.of(text.split(regex)),
              List.of(text.split(regex, 2)));
        });
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
