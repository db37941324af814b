package library;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** What each question returned, or the kind of exception that it threw. */
final class Answers {
  final List<String> lines = new ArrayList<>();

  void add(String question, Callable<Object> answer) {
    try {
      lines.add(question + " = " + answer.call());
    } catch (IndexOutOfBoundsException e) {
      lines.add(question + " is out of bounds");
    } catch (Exception e) {
      lines.add(question + " throws " + e.getClass().getSimpleName());
    }
  }
}
