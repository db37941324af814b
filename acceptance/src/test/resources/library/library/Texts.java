package library;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class Texts {
  private Texts() {}

  static void ask(Answers answers) {
    for (String text :
        List.of(
            "", " \t\n", " a b ", "a\r\nb\n\nc\r", "Café Ñ", "\u2003x\u00a0", "😀!", "ΟΔΟΣ ß")) {
      answers.add("strip " + text, () -> List.of(text.strip(), text.trim(), text.isBlank()));
      answers.add("lines " + text, () -> text.lines().toList());
      answers.add("upper " + text, () -> text.toUpperCase(Locale.ROOT));
      answers.add("lower " + text, () -> text.toLowerCase(Locale.ROOT));
      answers.add("replace " + text, () -> text.replace("", "-").length() + text.replace("a", ""));
      answers.add("order " + text, () -> List.of(text.compareTo("b"), text.hashCode()));
      answers.add("points " + text, () -> text.codePoints().map(Character::getType).sum());
      answers.add("NFD " + text, () -> Normalizer.normalize(text, Normalizer.Form.NFD));
      answers.add("UTF-8 " + text, () -> Arrays.toString(text.getBytes(UTF_8)));
      answers.add("UTF-16 " + text, () -> new String(text.getBytes(UTF_16), UTF_16));
      answers.add("Latin-1 " + text, () -> new String(text.getBytes(ISO_8859_1), ISO_8859_1));
    }
    answers.add(
        "format", () -> String.format(Locale.ROOT, "%.2f %,d %04X %5s", 1.005, 1234, 255, 'a'));
    byte[] broken = {'a', (byte) 0xe9, 'b', (byte) 0xe2, (byte) 0x82};
    answers.add("broken UTF-8", () -> new String(broken, UTF_8));
    answers.add("strict UTF-8", () -> UTF_8.newDecoder().decode(ByteBuffer.wrap(broken)));
    answers.add("join", () -> String.join(",", "", "a", "") + String.join(",", List.of("", "")));
    answers.add("past the end", () -> "abc".substring(2, 4));
    answers.add("before the start", () -> "abc".charAt(-1));
    answers.add("search", () -> List.of("abc".indexOf("", 9), "abc".lastIndexOf("c", 9)));
    answers.add("prefix", () -> List.of("abc".startsWith("a", -1), "abc".startsWith("", 3)));
    answers.add("builder", () -> new StringBuilder("a😀b").reverse().insert(1, 0.5f).delete(6, 99));
    answers.add("joiner", () -> new StringJoiner(", ", "[", "]").add("a").add("b"));
    answers.add("joining", () -> Stream.of("", "a", "").collect(Collectors.joining("|")));
    answers.add("distinct", () -> twice().distinct().toList());
    answers.add("ints", () -> twice().mapToInt(n -> n).distinct().boxed().toList());
    answers.add("longs", () -> twice().mapToLong(n -> n).distinct().boxed().toList());
    answers.add("doubles", () -> twice().mapToDouble(n -> n).distinct().boxed().toList());
    answers.add("skip and limit", () -> twice().skip(1).limit(2).toList());
    answers.add("while", () -> twice().dropWhile(n -> n < 2).takeWhile(n -> n < 3).toList());
    answers.add("sorted", () -> Stream.of("bb", "a", "aa", "b").sorted(Texts::byLength).toList());
    answers.add("no resource", () -> Texts.class.getResourceAsStream("absent"));
    answers.add(
        "resource",
        () -> {
          try (InputStream in = Texts.class.getResourceAsStream("/META-INF/cartridge.json")) {
            return new String(in.readAllBytes(), UTF_8);
          }
        });
  }

  private static int byLength(String a, String b) {
    return a.length() - b.length();
  }

  private static Stream<Integer> twice() {
    return Stream.of(1, 2).flatMap(n -> Stream.of(n, n + 1));
  }
}
