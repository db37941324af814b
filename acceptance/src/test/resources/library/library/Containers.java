package library;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

final class Containers {
  /** Has ties, whose order is where implementations part. */
  private static final Comparator<Integer> TENS = Comparator.comparingInt(number -> number / 10);

  private Containers() {}

  static void ask(Answers answers) {
    Random random = new Random(2);
    for (int size : new int[] {0, 1, 5, 12, 40}) {
      List<Integer> list = random.ints(size, 0, 50).boxed().toList();
      askStreams(answers, list);
      askCollections(answers, list);
    }
  }

  private static void askStreams(Answers answers, List<Integer> list) {
    answers.add("sorted", () -> list.stream().sorted(TENS.reversed()).toList());
    answers.add("min", () -> list.stream().min(TENS));
    answers.add("max", () -> list.stream().max(TENS));
    answers.add("slice", () -> list.stream().distinct().skip(1).limit(3).toList());
    answers.add("none", () -> list.stream().limit(0).toList());
    answers.add(
        "while", () -> list.stream().dropWhile(n -> n > 30).takeWhile(n -> n < 45).toList());
    answers.add("flat", () -> list.stream().flatMap(n -> list.stream().limit(n % 3)).toList());
    answers.add("mean", () -> list.stream().mapToInt(n -> n).average().orElse(-1));
    answers.add("range", () -> IntStream.rangeClosed(2, list.size()).map(n -> n * n).sum());
    answers.add(
        "groups", () -> list.stream().collect(groupingBy(n -> n % 3, TreeMap::new, counting())));
    answers.add("halves", () -> list.stream().collect(partitioningBy(n -> n < 25)).get(true));
    answers.add("map", () -> list.stream().collect(toMap(n -> n, n -> n)).size());
    answers.add("unchanging", () -> list.add(1));
  }

  private static void askCollections(Answers answers, List<Integer> list) {
    answers.add("top", () -> list.isEmpty() ? null : Collections.max(list, TENS));
    answers.add("hashes", () -> List.of(list.hashCode(), Set.copyOf(list).hashCode()));
    answers.add("set of", () -> Set.of(list.toArray()).size());
    answers.add("map of", () -> Map.of(1, list).equals(new TreeMap<>(Map.of(1, list))));
    answers.add("tree", () -> new TreeSet<>(list).headSet(30, true).descendingSet());
    answers.add("floor", () -> new TreeSet<>(list).floor(25));
    answers.add("deque", () -> new ArrayDeque<>(list).removeLast());
    answers.add(
        "edits",
        () -> {
          List<Integer> copy = new ArrayList<>(list);
          copy.sort(TENS);
          Collections.rotate(copy, 3);
          copy.removeIf(n -> n % 7 == 0);
          copy.subList(0, copy.size() / 3).clear();
          return copy;
        });
    answers.add(
        "queue",
        () -> {
          PriorityQueue<Integer> queue = new PriorityQueue<>(TENS);
          list.forEach(queue::add);
          List<Integer> order = new ArrayList<>(queue);
          queue.remove(list.get(list.size() / 2));
          while (!queue.isEmpty()) {
            order.add(queue.poll());
          }
          return order;
        });
    answers.add(
        "linked",
        () -> {
          Map<Integer, Integer> map = new LinkedHashMap<>(4, 0.75f, true);
          list.forEach(n -> map.merge(n % 9, n, (a, b) -> a > b ? null : b));
          return map;
        });
    answers.add(
        "bits",
        () -> {
          BitSet bits = new BitSet();
          list.forEach(n -> bits.flip(n, 3 * n));
          return List.of(bits, bits.get(3, 70), bits.previousClearBit(64), bits.hashCode());
        });
    int[] sorted = list.stream().mapToInt(n -> n / 8).sorted().toArray();
    answers.add("search", () -> Arrays.binarySearch(sorted, 3));
    answers.add("array", () -> List.of(Arrays.hashCode(sorted), Arrays.toString(sorted)));
    answers.add("padded", () -> Arrays.toString(Arrays.copyOfRange(sorted, 1, 7)));
  }
}
