package dev.cartouche.desktop.confine;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.LibFFI;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** Calls the C library's functions by name. Each takes up to six integers or addresses. */
final class Libc {
  static final int O_CLOEXEC = 0x80000;

  private static final int MOST_ARGUMENTS = 6;
  private static final long RTLD_DEFAULT = 0;
  private static final int EINTR = 4;
  private static final Charset FILE_NAMES = Charset.forName(System.getProperty("sun.jnu.encoding"));

  private Libc() {}

  /** For a function that fails by returning -1 and setting {@code errno}. */
  static int call(String function, long... arguments) throws IOException {
    return callAs(function, function, arguments);
  }

  /** For a system call that the library has no function for. */
  static int syscall(String name, long... numberAndArguments) throws IOException {
    return callAs(name, "syscall", numberAndArguments);
  }

  /** For a function that returns the number of its error, or 0. */
  static void callForStatus(String function, long... arguments) throws IOException {
    int error = (int) invoke(find(function), arguments);
    if (error != 0) {
      throw failure(function, error);
    }
  }

  /** The address of a copy of the text, encoded as the JDK encodes file names. */
  static long string(MemoryStack stack, String text) {
    byte[] bytes = text.getBytes(FILE_NAMES);
    return memAddress(stack.calloc(bytes.length + 1).put(0, bytes));
  }

  /** The address of an array of strings that ends with a null. */
  static long strings(MemoryStack stack, List<String> texts) {
    PointerBuffer array = stack.callocPointer(texts.size() + 1);
    for (int i = 0; i < texts.size(); i++) {
      array.put(i, string(stack, texts.get(i)));
    }
    return array.address();
  }

  private static int callAs(String name, String function, long[] arguments) throws IOException {
    long errno = invoke(find("__errno_location"));
    long address = find(function);
    while (true) {
      int result = (int) invoke(address, arguments);
      int error = memGetInt(errno);
      if (result != -1) {
        return result;
      }
      if (error != EINTR) {
        throw failure(name, error);
      }
    }
  }

  private static IOException failure(String name, int error) throws IOException {
    return new IOException(name + ": " + memUTF8(invoke(find("strerror"), error)));
  }

  private static long find(String function) throws IOException {
    long address;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      address = DynamicLinkLoader.ndlsym(RTLD_DEFAULT, string(stack, function));
    }
    if (address == 0) {
      throw new IOException("the C library is older than glibc 2.34, and has no " + function);
    }
    return address;
  }

  /**
   * On both processors all six travel in registers, where a function ignores those left over. It
   * goes through libffi because on JDK 25 LWJGL's {@code JNI} first loads hundreds of classes.
   */
  private static long invoke(long function, long... arguments) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long word = LibFFI.ffi_type_pointer.address();
      PointerBuffer types = stack.mallocPointer(MOST_ARGUMENTS);
      PointerBuffer values = stack.mallocPointer(MOST_ARGUMENTS);
      for (long argument : Arrays.copyOf(arguments, MOST_ARGUMENTS)) {
        types.put(word);
        values.put(stack.longs(argument));
      }
      long signature = FFICIF.calloc(stack).address();
      LibFFI.nffi_prep_cif(
          signature, LibFFI.FFI_DEFAULT_ABI, MOST_ARGUMENTS, word, types.address0());
      PointerBuffer result = stack.mallocPointer(1);
      LibFFI.nffi_call(signature, function, result.address(), values.address0());
      return result.get(0);
    }
  }
}
