package dev.cartouche.export.compile;

import dev.cartouche.web.patch.MissingMember;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.dependency.DependencyInfo;
import org.teavm.dependency.MethodDependencyInfo;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullConstantInstruction;

/**
 * Finds every missing member that a game's own classes can reach. TeaVM stops a path at its first,
 * so each is noted and taken out of the code before TeaVM sees it.
 */
final class GapFinder implements ClassHolderTransformer {
  /** TeaVM has these, but they must suspend their caller, and a step cannot be suspended. */
  private static final Predicate<String> SUSPENDS =
      Pattern.compile(
              "java\\.(lang\\.(Thread\\.(start|sleep|join|yield)|Object\\.wait)"
                  + "|util\\.(Timer\\.schedule.*|concurrent\\.(TimeUnit\\.sleep|.*Blocking.*\\.(put|take).*))"
                  + "|net\\.URL\\.open.*)")
          .asMatchPredicate();

  private static final MethodReference TAKE =
      new MethodReference(MissingMember.class, "take", Object.class, void.class);
  private static final MethodReference RESULT =
      new MethodReference(MissingMember.class, "result", Object.class);

  private record Gap(String member, MethodReference user) {}

  private final ClassPath path;
  private final ClassReaderSource patched;
  private final List<Gap> gaps = new ArrayList<>();

  /** Classes whose missing superclass might have called any of their methods. */
  private final Set<String> orphans = new HashSet<>();

  GapFinder(ClassPath path, ClassReaderSource patched) {
    this.path = path;
    this.patched = patched;
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!path.isOwn(type.getName())) {
      return;
    }
    ClassReaderSource classes = context.getHierarchy().getClassSource();
    type.getInterfaces().removeIf(name -> isMissing(classes, ValueType.object(name)));
    if (type.getParent() != null && isMissing(classes, ValueType.object(type.getParent()))) {
      type.setParent(Object.class.getName());
      orphans.add(type.getName());
    }
    for (MethodHolder method : type.getMethods()) {
      for (Instruction instruction : Instructions.of(method)) {
        String member = bypass(instruction, classes);
        if (member != null) {
          gaps.add(new Gap(member, method.getReference()));
        }
      }
    }
  }

  /** Takes out an instruction that cannot be compiled, and names it if that makes a gap. */
  private @Nullable String bypass(Instruction instruction, ClassReaderSource classes) {
    if (instruction instanceof InvokeInstruction call && isMissing(classes, call.getMethod())) {
      for (Variable argument : call.getArguments()) {
        call.insertPrevious(Instructions.call(null, TAKE, argument));
      }
      standIn(call, call.getReceiver());
      return Uses.nameOf(call.getMethod());
    } else if (instruction instanceof GetFieldInstruction read
        && classes.resolve(read.getField()) == null
        && patched.resolve(read.getField()) == null) {
      standIn(read, read.getReceiver());
      return read.getField().getClassName() + "." + read.getField().getFieldName();
    } else if (instruction instanceof ClassConstantInstruction constant
        && isMissing(classes, constant.getConstant())) {
      standIn(constant, constant.getReceiver());
      return Uses.nameOf(constant.getConstant()) + ".class";
    } else if (instruction instanceof ConstructArrayInstruction array
        && isMissing(classes, array.getItemType())) {
      standIn(array, array.getReceiver());
      return "new " + Uses.nameOf(array.getItemType()) + "[]";
    } else if (instruction instanceof ConstructInstruction construct
        && isMissing(classes, ValueType.object(construct.getType()))) {
      standIn(construct, construct.getReceiver());
    } else if (instruction instanceof InitClassInstruction init
        && isMissing(classes, ValueType.object(init.getClassName()))) {
      init.delete();
    } else if (instruction instanceof CastInstruction cast
        && isMissing(classes, cast.getTargetType())) {
      // Only null could pass this cast.
      NullConstantInstruction nothing = new NullConstantInstruction();
      nothing.setReceiver(cast.getReceiver());
      cast.replace(nothing);
    }
    return null;
  }

  private static void standIn(Instruction instruction, @Nullable Variable result) {
    instruction.replace(Instructions.call(result, RESULT));
  }

  private boolean isMissing(ClassReaderSource classes, ValueType type) {
    if (type instanceof ValueType.Array array) {
      return isMissing(classes, array.getItemType());
    }
    return type instanceof ValueType.Object object
        && classes.get(object.getClassName()) == null
        && patched.get(object.getClassName()) == null;
  }

  private boolean isMissing(ClassReaderSource classes, MethodReference called) {
    MethodReader found = classes.resolve(called);
    found = found == null ? patched.resolve(called) : found;
    return found == null
        || (found.hasModifier(ElementModifier.NATIVE) && path.isOwn(found.getOwnerName()))
        || SUSPENDS.test(found.getOwnerName() + "." + found.getName());
  }

  /** The gaps that were reached, and those that TeaVM met beyond the game's own classes. */
  List<String> report(DependencyInfo reached, List<Problem> problems) {
    Uses uses = new Uses();
    for (Gap gap : gaps) {
      MethodDependencyInfo method = reached.getMethod(gap.user());
      String owner = gap.user().getClassName();
      if ((method != null && method.isUsed())
          || (orphans.contains(owner) && reached.getClass(owner) != null)) {
        uses.add(gap.member(), gap.user(), "");
      }
    }
    for (Problem problem : problems) {
      DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
      problem.render(text);
      if (problem.getLocation() == null) {
        throw new IllegalStateException(text.getText());
      }
      blame(text.getText(), problem.getLocation().getMethod(), reached.getCallGraph(), uses);
    }
    return uses.lines();
  }

  /** Names the nearest call from the game that leads to a problem. */
  private void blame(String problem, MethodReference place, CallGraph calls, Uses uses) {
    Queue<MethodReference> next = new ArrayDeque<>(List.of(place));
    Set<MethodReference> seen = new HashSet<>(next);
    while (!next.isEmpty() && !path.isOwn(place.getClassName())) {
      MethodReference called = next.remove();
      CallGraphNode node = calls.getNode(called);
      for (MethodReference caller : node == null ? List.<MethodReference>of() : callersOf(node)) {
        if (path.isOwn(caller.getClassName())) {
          uses.add(Uses.nameOf(called), caller, problem);
          return;
        } else if (seen.add(caller)) {
          next.add(caller);
        }
      }
    }
    uses.add(problem, place, "");
  }

  private static List<MethodReference> callersOf(CallGraphNode node) {
    return node.getCallerCallSites().stream()
        .flatMap(site -> site.getCallers().stream())
        .map(CallGraphNode::getMethod)
        .toList();
  }
}
