package dev.cartouche.export.compile;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.render.WasmBinaryRenderer;
import org.teavm.backend.wasm.render.WasmBinaryStatsCollector;
import org.teavm.backend.wasm.render.WasmBinaryVersion;
import org.teavm.backend.wasm.render.WasmBinaryWriter;

/**
 * Writes a program again with like functions together, which gzip can make use of. TeaVM orders
 * them all by how often they are called, though only the first few gain a shorter number by it.
 */
final class FunctionOrder {
  private static final int ONE_BYTE_NUMBERS = 128;
  private static final int HEADER_BYTES = 8;
  private static final int CUSTOM_SECTION = 0;

  private FunctionOrder() {}

  /** Takes the module of a program with no names, and the bytes that TeaVM wrote for it. */
  static byte[] regrouped(WasmModule module, byte[] written) {
    Set<WasmFunction> busiest =
        module.functions.stream()
            .filter(function -> module.functions.indexOf(function) < ONE_BYTE_NUMBERS)
            .collect(Collectors.toSet());
    module.functions.sort(
        Comparator.comparing((WasmFunction function) -> !busiest.contains(function))
            .thenComparing(FunctionOrder::kindAndName));
    WasmBinaryWriter writer = new WasmBinaryWriter();
    new WasmBinaryRenderer(
            writer,
            WasmBinaryVersion.V_0x1,
            true,
            null,
            null,
            null,
            null,
            WasmBinaryStatsCollector.EMPTY)
        .render(module);
    copyCustomSections(written, writer);
    return writer.getData();
  }

  /** A function that TeaVM makes for a class is named Class@kind. */
  private static String kindAndName(WasmFunction function) {
    String name = Objects.toString(function.getName(), "");
    int kind = name.indexOf('@');
    return kind < 0 ? name : name.substring(kind) + name;
  }

  /** They tell the loader what memory and imports the program needs. */
  private static void copyCustomSections(byte[] written, WasmBinaryWriter writer) {
    for (int start = HEADER_BYTES, end; start < written.length; start = end) {
      int length = 0;
      end = start;
      do {
        length |= (written[end + 1] & 0x7f) << (7 * (end - start));
      } while (written[++end] < 0);
      end += 1 + length;
      if (written[start] == CUSTOM_SECTION) {
        writer.writeBytes(Arrays.copyOfRange(written, start, end));
      }
    }
  }
}
