package dev.cartouche.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * The textbook way to solve a ball-sort deal: sorted tubes as keys of a {@link HashMap}, a {@link
 * PriorityQueue}, and as the bound the balls outside their colour's tallest bottom run.
 */
final class PlainAStar {
  private record Node(List<String> tubes, int depth, int estimate) {}

  private PlainAStar() {}

  /** The length of a shortest solution, or -1. */
  static int fewestMoves(List<String> deal) {
    List<String> start = deal.stream().sorted().toList();
    Map<List<String>, Integer> depths = new HashMap<>(Map.of(start, 0));
    Queue<Node> open =
        new PriorityQueue<>(
            Comparator.comparingInt(Node::estimate).thenComparingInt(node -> -node.depth()));
    open.add(new Node(start, 0, bound(start)));
    while (!open.isEmpty()) {
      Node node = open.remove();
      if (node.estimate() == node.depth()) {
        return node.depth();
      }
      if (node.depth() > depths.getOrDefault(node.tubes(), 0)) {
        continue;
      }
      int depth = node.depth() + 1;
      for (List<String> next : successors(node.tubes())) {
        if (depth < depths.getOrDefault(next, Integer.MAX_VALUE)) {
          depths.put(next, depth);
          open.add(new Node(next, depth, depth + bound(next)));
        }
      }
    }
    return -1;
  }

  private static List<List<String>> successors(List<String> tubes) {
    List<List<String>> all = new ArrayList<>();
    for (int from = 0; from < tubes.size(); from++) {
      String source = tubes.get(from);
      for (int to = 0; to < tubes.size() && !source.isEmpty(); to++) {
        String target = tubes.get(to);
        char ball = source.charAt(source.length() - 1);
        if (to != from
            && target.length() < 4
            && (target.isEmpty() || target.charAt(target.length() - 1) == ball)) {
          List<String> next = new ArrayList<>(tubes);
          next.set(from, source.substring(0, source.length() - 1));
          next.set(to, target + ball);
          Collections.sort(next);
          all.add(next);
        }
      }
    }
    return all;
  }

  private static int bound(List<String> tubes) {
    int[] tallest = new int[26];
    int bound = 0;
    for (String tube : tubes) {
      int run = 0;
      while (run < tube.length() && tube.charAt(run) == tube.charAt(0)) {
        run++;
      }
      bound += tube.length();
      if (run > 0 && run > tallest[tube.charAt(0) - 'A']) {
        bound -= run - tallest[tube.charAt(0) - 'A'];
        tallest[tube.charAt(0) - 'A'] = run;
      }
    }
    return bound;
  }
}
