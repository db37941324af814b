package dev.cartouche.runtime.sandbox;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Walks a class's header or one of its methods, and reports all that the JVM could link it to. */
record References(Listener listener) {
  /** Hears of each reference. Class names have slashes. */
  interface Listener {
    /** A class is named, which lets nothing be done with it. */
    void mentions(String type);

    /** The code gets a class's {@code Class} object. */
    void holds(String type);

    void extendsType(String type);

    void uses(MemberRef member);

    void breaks(String deed, Reach reach);
  }

  private static final String LAMBDAS = "java/lang/invoke/LambdaMetafactory";

  /** Each does no more than call the handles that it is given, and those are checked. */
  private static final Set<String> BOOTSTRAPS =
      Set.of(
          LAMBDAS + ".metafactory",
          LAMBDAS + ".altMetafactory",
          "java/lang/invoke/StringConcatFactory.makeConcat",
          "java/lang/invoke/StringConcatFactory.makeConcatWithConstants",
          "java/lang/runtime/ObjectMethods.bootstrap",
          "java/lang/runtime/SwitchBootstraps.enumSwitch",
          "java/lang/runtime/SwitchBootstraps.typeSwitch");

  void inHeader(ClassNode node) {
    listener.extendsType(node.superName);
    node.interfaces.forEach(listener::extendsType);
    mention(node.nestHostClass);
    mention(node.outerClass);
    for (InnerClassNode inner : node.innerClasses) {
      if (node.name.equals(inner.name)) {
        mention(inner.outerName);
      }
    }
    for (FieldNode field : node.fields) {
      mention(Type.getType(field.desc));
    }
  }

  void inMethod(MethodNode method) {
    if ((method.access & Opcodes.ACC_NATIVE) != 0) {
      listener.breaks("has the native method " + method.name, Reach.NATIVE_CODE);
    }
    refuseFinalizer(method.name, method.desc);
    mention(Type.getMethodType(method.desc));
    method.exceptions.forEach(this::mention);
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      mention(block.type);
    }
    for (AbstractInsnNode instruction : method.instructions) {
      inInstruction(instruction);
    }
  }

  private void inInstruction(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      use(call.owner, call.name, call.desc, call.getOpcode() != Opcodes.INVOKESTATIC);
    } else if (instruction instanceof FieldInsnNode field) {
      use(field.owner, field.name, field.desc, false);
    } else if (instruction instanceof TypeInsnNode type) {
      mention(type.desc);
    } else if (instruction instanceof MultiANewArrayInsnNode array) {
      mention(array.desc);
    } else if (instruction instanceof LdcInsnNode load) {
      constant(load.cst);
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      callSite(site);
    } else if (instruction instanceof FrameNode frame) {
      mentionAll(frame.local);
      mentionAll(frame.stack);
    }
  }

  private void callSite(InvokeDynamicInsnNode site) {
    if (!BOOTSTRAPS.contains(nameOf(site.bsm))) {
      listener.breaks(
          "links a call through " + nameOf(site.bsm).replace('/', '.'), Reach.REFLECTION);
      return;
    }
    mention(Type.getMethodType(site.desc));
    boolean isLambda = site.bsm.getOwner().equals(LAMBDAS);
    if (isLambda) {
      listener.extendsType(Type.getReturnType(site.desc).getInternalName());
    }
    for (Object argument : site.bsmArgs) {
      constant(argument);
      if (isLambda && argument instanceof Type type) {
        if (type.getSort() == Type.METHOD) {
          refuseFinalizer(site.name, type.getDescriptor());
        } else {
          listener.extendsType(type.getInternalName());
        }
      } else if (isLambda && argument instanceof ConstantDynamic) {
        listener.breaks("computes part of a lambda", Reach.REFLECTION);
      }
    }
  }

  private void constant(Object value) {
    if (value instanceof Type type) {
      mention(type);
      Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
      if (element.getSort() == Type.OBJECT) {
        listener.holds(element.getInternalName());
      }
    } else if (value instanceof Handle handle) {
      use(
          handle.getOwner(),
          handle.getName(),
          handle.getDesc(),
          handle.getTag() > Opcodes.H_PUTSTATIC && handle.getTag() != Opcodes.H_INVOKESTATIC);
    } else if (value instanceof ConstantDynamic computed) {
      enumLabel(computed);
    }
  }

  /** The one computed constant that javac writes: an enum's constant in a pattern switch. */
  private void enumLabel(ConstantDynamic label) {
    if (calls(label, "java/lang/Enum$EnumDesc.of", 2)
        && label.getBootstrapMethodArgument(2) instanceof String
        && label.getBootstrapMethodArgument(1) instanceof ConstantDynamic owner
        && calls(owner, "java/lang/constant/ClassDesc.of", 1)
        && owner.getBootstrapMethodArgument(1) instanceof String name) {
      constant(Type.getObjectType(name.replace('.', '/')));
    } else {
      listener.breaks(
          "computes a constant through " + nameOf(label.getBootstrapMethod()).replace('/', '.'),
          Reach.REFLECTION);
    }
  }

  private static boolean calls(ConstantDynamic constant, String method, int arguments) {
    return nameOf(constant.getBootstrapMethod())
            .equals("java/lang/invoke/ConstantBootstraps.invoke")
        && constant.getBootstrapMethodArgumentCount() == arguments + 1
        && constant.getBootstrapMethodArgument(0) instanceof Handle called
        && nameOf(called).equals(method);
  }

  private static String nameOf(Handle handle) {
    return handle.getOwner() + "." + handle.getName();
  }

  /** A finalizer can revive an object whose constructor refused to finish. */
  private void refuseFinalizer(String name, String descriptor) {
    if (name.equals("finalize") && descriptor.equals("()V")) {
      listener.breaks("has a finalizer", Reach.UNLISTED);
    }
  }

  private void use(String owner, String name, String descriptor, boolean onObject) {
    mention(owner);
    mention(Type.getType(descriptor));
    listener.uses(
        new MemberRef(
            owner.startsWith("[") ? "java/lang/Object" : owner,
            name,
            descriptor,
            onObject && !name.equals("<init>")));
  }

  private void mentionAll(@Nullable List<Object> frameTypes) {
    for (Object type : frameTypes == null ? List.of() : frameTypes) {
      if (type instanceof String name) {
        mention(name);
      }
    }
  }

  private void mention(@Nullable String name) {
    if (name != null) {
      mention(Type.getObjectType(name));
    }
  }

  private void mention(Type type) {
    switch (type.getSort()) {
      case Type.OBJECT -> listener.mentions(type.getInternalName());
      case Type.ARRAY -> mention(type.getElementType());
      case Type.METHOD -> {
        mention(type.getReturnType());
        for (Type parameter : type.getArgumentTypes()) {
          mention(parameter);
        }
      }
      default -> {}
    }
  }
}
