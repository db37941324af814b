package dev.cartouche.sort.tool;

import dev.cartouche.sort.rules.Move;
import dev.cartouche.sort.rules.Position;
import dev.cartouche.sort.rules.Solver;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;

/** The command line: {@code cartouche tool sort solve DEAL...}. */
public final class SortTool implements ToolProvider {
  private static final String USAGE =
      """
      Usage: cartouche tool sort solve [--tall] DEAL...
      Prints a line a deal: the fewest moves and then those moves as from>to, or "unsolvable".
      A deal is tubes joined by /, each bottom to top, a letter a ball, - if empty: ABBB/ABAA/-
      A tube holds four balls, or with --tall five.""";

  @Override
  public String name() {
    return "sort";
  }

  @Override
  public int run(PrintWriter out, PrintWriter err, String... arguments) {
    try {
      if (arguments.length == 1 && List.of("help", "--help", "-h").contains(arguments[0])) {
        out.println(USAGE);
        return 0;
      }
      boolean tall = arguments.length > 1 && arguments[1].equalsIgnoreCase("--tall");
      int first = tall ? 2 : 1;
      if (arguments.length <= first || !arguments[0].equalsIgnoreCase("solve")) {
        err.println(USAGE);
        return 2;
      }
      return solve(deals(arguments, first), tall ? Position.TALL : Position.USUAL, out, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** Stops at the first deal that is refused, so that the nth line always answers the nth deal. */
  private static int solve(List<String> deals, int capacity, PrintWriter out, PrintWriter err) {
    for (int i = 0; i < deals.size(); i++) {
      try {
        out.println(
            Solver.solve(Position.parse(deals.get(i), capacity))
                .map(SortTool::line)
                .orElse("unsolvable"));
      } catch (IllegalArgumentException | Solver.TooLargeException e) {
        err.println(
            (deals.size() == 1 ? "The deal" : "Deal " + (i + 1))
                + " is refused: "
                + e.getMessage()
                + ".");
        return 1;
      }
    }
    return 0;
  }

  /** A shell splits a deal at spaces round its slashes; this puts it together again. */
  private static List<String> deals(String[] arguments, int first) {
    List<String> deals = new ArrayList<>();
    for (int i = first; i < arguments.length; i++) {
      int last = deals.size() - 1;
      if (last >= 0 && (deals.get(last).endsWith("/") || arguments[i].startsWith("/"))) {
        deals.set(last, deals.get(last) + arguments[i]);
      } else {
        deals.add(arguments[i]);
      }
    }
    return deals;
  }

  private static String line(List<Move> moves) {
    return moves.size() + moves.stream().map(move -> " " + move).collect(Collectors.joining());
  }
}
