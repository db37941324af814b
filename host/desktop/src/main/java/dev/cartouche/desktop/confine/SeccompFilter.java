package dev.cartouche.desktop.confine;

import static org.lwjgl.system.MemoryUtil.memAddress;

import java.io.IOException;
import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;

/**
 * A seccomp program that lets only an {@link AllowedCall} through. The numbers and layouts are
 * those of {@code linux/seccomp.h} and {@code linux/filter.h}.
 */
final class SeccompFilter {
  private static final int SET_MODE_FILTER = 1;
  private static final int GET_ACTION_AVAIL = 2;

  /** Without it, kernels before 5.16 slow a filtered process with speculation barriers. */
  private static final int FLAG_SPEC_ALLOW = 4;

  private static final int RET_ALLOW = 0x7fff0000;
  private static final int RET_ERRNO = 0x00050000;
  private static final int EACCES = 13;

  /** The C library answers this error by trying an older call, such as clone for clone3. */
  private static final int ENOSYS = 38;

  private static final int LOAD = 0x20;
  private static final int IF_EQUAL = 0x15;
  private static final int IF_ABOVE = 0x25;
  private static final int IF_ANY_BIT = 0x45;
  private static final int RETURN = 0x06;

  private static final int NUMBER_OFFSET = 0;
  private static final int ARCH_OFFSET = 4;

  /** O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. Landlock stops the last only from ABI 3. */
  private static final int WRITING = 0x1 | 0x2 | 0x40 | 0x200;

  /** Every CLONE_NEW flag that clone takes. */
  private static final int NEW_NAMESPACES = 0x7e020000;

  /** The commands above it take locks and leases, and send signals. */
  private static final int F_SETFL = 4;

  private static final int FIONREAD = 0x541b;

  private final Processor processor;
  private final long address;

  /**
   * Writes the program on the stack.
   *
   * @param executable the address of the name that the host gives to {@code execve}. No other is
   *     accepted, so the one program starts, and can start none.
   */
  SeccompFilter(MemoryStack stack, Processor processor, long executable) {
    this.processor = processor;
    LongBuffer program = stack.mallocLong(4 * AllowedCall.values().length);
    program.put(load(ARCH_OFFSET));
    program.put(jump(IF_EQUAL, processor.auditArch, 1, 0));
    program.put(answer(RET_ERRNO | ENOSYS));
    program.put(load(NUMBER_OFFSET));
    for (AllowedCall call : AllowedCall.values()) {
      if (call.numberOn(processor) >= 0) {
        long[] rule = ruleFor(call, executable);
        program.put(jump(IF_EQUAL, call.numberOn(processor), 0, rule.length)).put(rule);
      }
    }
    program.put(answer(RET_ERRNO | ENOSYS)).flip();
    address = memAddress(stack.longs(program.remaining(), memAddress(program)));
  }

  /** Throws if the kernel has no seccomp filters. */
  static void require(Processor processor) throws IOException {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long action = memAddress(stack.ints(RET_ERRNO));
      Libc.syscall("seccomp", processor.seccomp, GET_ACTION_AVAIL, 0, action);
    }
  }

  /** Holds the calling thread, and all that it starts, to the filter for good. */
  void restrictThisThread() throws IOException {
    Libc.syscall("seccomp", processor.seccomp, SET_MODE_FILTER, FLAG_SPEC_ALLOW, address);
  }

  private static long[] ruleFor(AllowedCall call, long executable) {
    return switch (call) {
      case OPENAT -> allowUnless(2, IF_ANY_BIT, WRITING);
      case CLONE -> allowUnless(0, IF_ANY_BIT, NEW_NAMESPACES);
      case FCNTL -> allowUnless(1, IF_ABOVE, F_SETFL);
      case IOCTL -> allowIfEqual(1, FIONREAD);
      case PRLIMIT64 -> allowIfEqual(0, 0);
      case EXECVE ->
          new long[] {
            load(offsetOf(0)),
            jump(IF_EQUAL, (int) executable, 0, 3),
            load(offsetOf(0) + Integer.BYTES),
            jump(IF_EQUAL, (int) (executable >>> 32), 0, 1),
            answer(RET_ALLOW),
            answer(RET_ERRNO | EACCES)
          };
      default -> new long[] {answer(RET_ALLOW)};
    };
  }

  /** This looks at an argument's low half, which for these calls is all that the kernel reads. */
  private static long[] allowUnless(int argument, int test, int value) {
    return new long[] {
      load(offsetOf(argument)),
      jump(test, value, 1, 0),
      answer(RET_ALLOW),
      answer(RET_ERRNO | EACCES)
    };
  }

  private static long[] allowIfEqual(int argument, int value) {
    return new long[] {
      load(offsetOf(argument)),
      jump(IF_EQUAL, value, 0, 1),
      answer(RET_ALLOW),
      answer(RET_ERRNO | EACCES)
    };
  }

  private static int offsetOf(int argument) {
    return 16 + argument * Long.BYTES;
  }

  private static long load(int offset) {
    return jump(LOAD, offset, 0, 0);
  }

  private static long answer(int action) {
    return jump(RETURN, action, 0, 0);
  }

  /** One instruction, with how many to skip if its test holds and if it does not. */
  private static long jump(int code, int value, long skipIfTrue, long skipIfFalse) {
    return code | skipIfTrue << 16 | skipIfFalse << 24 | (long) value << 32;
  }
}
