package dev.cartouche.export.compile;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import dev.cartouche.web.worker.GameWorker;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes a game's main class, which hands its cartridge to {@link GameWorker}. */
final class EntryClass {
  static final String NAME = "CartoucheEntry";

  private static final String OBJECT = "java/lang/Object";
  private static final String SUPPLIER = "java/util/function/Supplier";

  private EntryClass() {}

  /** Makes the cartridge as {@link java.util.ServiceLoader} would, from its provider's class. */
  static byte[] write(byte[] providerClass) {
    ClassNode provider = new ClassNode();
    new ClassReader(providerClass).accept(provider, ClassReader.SKIP_CODE);
    ClassWriter entry = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    entry.visit(V17, ACC_PUBLIC, NAME, null, OBJECT, new String[] {SUPPLIER});

    MethodVisitor constructor = entry.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitMethodInsn(INVOKESPECIAL, OBJECT, "<init>", "()V", false);
    end(constructor, RETURN);

    MethodVisitor get = entry.visitMethod(ACC_PUBLIC, "get", "()L" + OBJECT + ";", null, null);
    factoryOf(provider)
        .ifPresentOrElse(
            factory ->
                get.visitMethodInsn(INVOKESTATIC, provider.name, factory.name, factory.desc, false),
            () -> construct(get, provider.name));
    end(get, ARETURN);

    MethodVisitor main =
        entry.visitMethod(ACC_PUBLIC | ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
    construct(main, NAME);
    String worker = Type.getInternalName(GameWorker.class);
    main.visitMethodInsn(INVOKESTATIC, worker, "serve", "(L" + SUPPLIER + ";)V", false);
    end(main, RETURN);
    return entry.toByteArray();
  }

  private static Optional<MethodNode> factoryOf(ClassNode provider) {
    int access = ACC_PUBLIC | ACC_STATIC;
    return provider.methods.stream()
        .filter(method -> method.name.equals("provider") && method.desc.startsWith("()"))
        .filter(method -> (method.access & access) == access)
        .findFirst();
  }

  private static void construct(MethodVisitor code, String type) {
    code.visitTypeInsn(NEW, type);
    code.visitInsn(DUP);
    code.visitMethodInsn(INVOKESPECIAL, type, "<init>", "()V", false);
  }

  private static void end(MethodVisitor code, int opcode) {
    code.visitInsn(opcode);
    code.visitMaxs(0, 0);
  }
}
