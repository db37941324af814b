package dev.cartouche.words.tool;

import dev.cartouche.words.rules.lexicon.Letters;
import dev.cartouche.words.rules.lexicon.Lexicon;
import dev.cartouche.words.rules.lexicon.Target;
import java.io.PrintWriter;
import java.util.List;
import java.util.spi.ToolProvider;

/** The command line behind {@code cartouche tool words}. */
public final class WordsTool implements ToolProvider {
  private static final String USAGE =
      """
      Usage: cartouche tool words anagrams LETTERS...
             cartouche tool words targets

        anagrams  for each set of letters, a line of the words that use exactly those letters
        targets   every word the game sets and its hint, with a tab between
      """;

  @Override
  public String name() {
    return "words";
  }

  @Override
  public int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      String command = args.length == 0 ? "" : Letters.fold(args[0]);
      if (command.equals("anagrams") && args.length > 1) {
        return anagrams(List.of(args).subList(1, args.length), out, err);
      }
      if (command.equals("targets") && args.length == 1) {
        for (Target target : Lexicon.load().targets()) {
          out.println(target.word() + "\t" + target.hint());
        }
        return 0;
      }
      boolean asked = args.length == 1 && List.of("help", "--help", "-h").contains(command);
      USAGE.lines().forEach((asked ? out : err)::println);
      return asked ? 0 : 2;
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int anagrams(List<String> sets, PrintWriter out, PrintWriter err) {
    for (String letters : sets) {
      if (!Letters.arePlain(Letters.fold(letters.strip()))) {
        String shown = letters.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
        err.println("\"" + shown + "\" is not a set of letters from A to Z.");
        return 1;
      }
    }
    Lexicon lexicon = Lexicon.load();
    for (String letters : sets) {
      out.println(String.join(" ", lexicon.anagrams(letters.strip())));
    }
    return 0;
  }
}
