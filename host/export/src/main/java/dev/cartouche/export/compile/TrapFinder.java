package dev.cartouche.export.compile;

import dev.cartouche.web.regex.RegexTranslation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.DependencyInfo;
import org.teavm.dependency.MethodDependencyInfo;
import org.teavm.dependency.ValueDependencyInfo;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Finds the calls in a game that compile, and may then do something else than on the JVM. */
final class TrapFinder implements ClassHolderTransformer {
  /** The kit keeps to what is the same in both, but for the last bits of a sound. */
  private static final String KIT = "dev.cartouche.kit.";

  /** Methods, named as {@link Uses} names them but without "java.", and how they differ. */
  private record Rule(Pattern methods, String difference) {
    Rule(String methods, String difference) {
      this(Pattern.compile("(new )?java\\.(" + methods + ").*"), difference);
    }

    boolean covers(String method) {
      return methods.matcher(method).matches();
    }
  }

  private static final List<Rule> ALWAYS =
      List.of(
          new Rule(
              "lang\\.StrictMath\\.(a?(sin|cos|tan)|exp|log|pow|cbrt|hypot)"
                  + "|util\\.stream\\.DoubleStream\\.(sum|average)\\(",
              "the last bit may differ, so keep it out of rules and saves"),
          new Rule(
              "util\\.(SplittableRandom\\.nextGaussian|.*\\.nextGaussian\\(double)",
              "it draws other numbers; Random.nextGaussian() does not"),
          new Rule(
              "lang\\.Class\\.(forName|newInstance|get(Declared)?(Field|Method|Constructor))"
                  + "|util\\.ServiceLoader\\.load",
              "classes and members cannot be found by name"),
          new Rule(
              "io\\.(File|RandomAccessFile)|nio\\.file\\.Files\\.",
              "files start empty, and last only until the game ends"),
          new Rule(
              "text\\.(Number|Decimal|Date|SimpleDate|Message)Format\\.(format|parse)",
              "it knows only English, and may round another way"));

  private static final Rule CHARSETS =
      new Rule(
          "nio\\.charset\\.Charset\\.forName|lang\\.String(\\.getBytes\\(|\\(byte.*, )String\\)"
              + "|io\\.(InputStreamReader|OutputStreamWriter)\\(.*, String\\)",
          "the only character sets are those of StandardCharsets, by their own names");
  private static final Set<String> KNOWN_CHARSETS =
      Set.of("US-ASCII", "ISO-8859-1", "UTF-8", "UTF-16", "UTF-16BE", "UTF-16LE");

  private static final Rule PATTERNS =
      new Rule(
          "util\\.regex\\.Pattern\\.(compile\\(String\\)|matches)"
              + "|lang\\.String\\.(matches|split|replaceAll|replaceFirst)",
          "");

  private static final Rule WALKS =
      new Rule(
          "(util|lang)\\.\\w+\\.(iterator|forEach|stream|toArray|keySet|values|entrySet)\\(",
          "a HashMap or HashSet has another order; use a linked or sorted one if it matters");
  private static final Rule COPIES =
      new Rule(
          "util\\.(List\\.(copyOf|addAll)|(ArrayList|ArrayDeque|Linked\\w+)\\()",
          WALKS.difference());
  private static final List<ValueType> HASHED =
      List.of(ValueType.object("java.util.HashMap"), ValueType.object("java.util.HashSet"));

  /** With a collection, it is a trap only if that turns out to be hashed. */
  private record Trap(
      String member, MethodReference user, String difference, @Nullable Variable collection) {}

  private final ClassPath path;
  private final List<Trap> traps = new ArrayList<>();

  TrapFinder(ClassPath path) {
    this.path = path;
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (path.isOwn(type.getName()) && !type.getName().startsWith(KIT)) {
      for (MethodHolder method : type.getMethods()) {
        Map<Variable, String> constants = new HashMap<>();
        for (Instruction instruction : Instructions.of(method)) {
          if (instruction instanceof StringConstantInstruction text) {
            constants.put(text.getReceiver(), text.getConstant());
          } else if (instruction instanceof InvokeInstruction call
              && call.getMethod().getClassName().startsWith("java.")) {
            inspect(call, method.getReference(), constants);
          }
        }
      }
    }
  }

  private void inspect(
      InvokeInstruction call, MethodReference user, Map<Variable, String> constants) {
    String member = Uses.nameOf(call.getMethod());
    ALWAYS.stream()
        .filter(rule -> rule.covers(member))
        .forEach(rule -> traps.add(new Trap(member, user, rule.difference(), null)));
    List<? extends Variable> arguments = call.getArguments();
    Variable last = arguments.isEmpty() ? null : arguments.get(arguments.size() - 1);
    if (WALKS.covers(member) && call.getInstance() != null) {
      traps.add(new Trap(member, user, WALKS.difference(), call.getInstance()));
    } else if (COPIES.covers(member) && last != null) {
      traps.add(new Trap(member, user, COPIES.difference(), last));
    } else if (CHARSETS.covers(member)
        && !KNOWN_CHARSETS.contains(constants.getOrDefault(last, "").toUpperCase(Locale.ROOT))) {
      traps.add(new Trap(member, user, CHARSETS.difference(), null));
    } else if (PATTERNS.covers(member)) {
      try {
        var unused = new RegexTranslation(constants.getOrDefault(arguments.get(0), ""), 0);
      } catch (PatternSyntaxException e) {
        traps.add(new Trap("The pattern " + e.getPattern(), user, e.getDescription(), null));
      }
    }
  }

  List<String> report(DependencyInfo reached) {
    Uses uses = new Uses();
    for (Trap trap : traps) {
      MethodDependencyInfo method = reached.getMethod(trap.user());
      Variable collection = trap.collection();
      if (method != null
          && method.isUsed()
          && (collection == null || isHashed(method.getVariable(collection.getIndex())))) {
        uses.add(trap.member(), trap.user(), trap.difference());
      }
    }
    return uses.lines();
  }

  /** The analysis mixes all that passes through a shared method, so a mixture proves nothing. */
  private static boolean isHashed(@Nullable ValueDependencyInfo value) {
    List<ValueType> types = value == null ? List.of() : List.of(value.getTypes());
    return !types.isEmpty() && HASHED.containsAll(types);
  }
}
