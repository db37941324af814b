package dev.cartouche.export.compile;

import static java.util.stream.Collectors.joining;

import dev.cartouche.core.text.SafeText;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.objectweb.asm.Type;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;

/** Gathers members and the classes that use them, as lines for an author. */
final class Uses {
  private final Map<String, Set<String>> users = new TreeMap<>();
  private final Map<String, String> remarks = new TreeMap<>();

  /** As in Javadoc, such as {@code java.util.List.add(int, Object)}. */
  static String nameOf(MethodReference method) {
    String parameters =
        Arrays.stream(method.getParameterTypes())
            .map(Uses::nameOf)
            .map(name -> name.substring(name.lastIndexOf('.') + 1))
            .collect(joining(", ", "(", ")"));
    return method.getName().equals("<init>")
        ? "new " + method.getClassName() + parameters
        : method.getClassName() + "." + method.getName() + parameters;
  }

  static String nameOf(ValueType type) {
    return Type.getType(type.toString()).getClassName();
  }

  /** A nested class or a lambda counts as the class of its source file. */
  static String outermost(String className) {
    int nested = className.indexOf('$');
    return nested > 0 ? className.substring(0, nested) : className;
  }

  void add(String member, MethodReference user, String remark) {
    users.computeIfAbsent(member, any -> new TreeSet<>()).add(outermost(user.getClassName()));
    remarks.put(member, remark.isEmpty() ? "" : ": " + remark);
  }

  List<String> lines() {
    return users.entrySet().stream()
        .map(
            use ->
                use.getKey()
                    + ", used by "
                    + String.join(", ", use.getValue())
                    + remarks.get(use.getKey()))
        .map(SafeText::escaped)
        .toList();
  }
}
