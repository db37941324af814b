package dev.cartouche.desktop.confine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllowedCallTest {
  private static final Pattern NUMBER = Pattern.compile("#define __NR(?:3264)?_(\\w+)\\s+(\\d+)");

  /** A wrong number would let some other call through, on a processor that no test runs on. */
  @ParameterizedTest
  @CsvSource({
    "X86_64, /usr/include/x86_64-linux-gnu/asm/unistd_64.h",
    "AARCH64, /usr/include/asm-generic/unistd.h"
  })
  void theNumbersAreThoseOfTheKernelsHeaders(Processor processor, Path header) throws IOException {
    assumeTrue(Files.exists(header), header + " is not installed.");
    Map<String, Integer> numbers = new HashMap<>();
    NUMBER
        .matcher(Files.readString(header))
        .results()
        .forEach(found -> numbers.put(found.group(1), Integer.valueOf(found.group(2))));
    // The generic header gives this number under the name that 32-bit processors share.
    numbers.computeIfAbsent("newfstatat", name -> numbers.get("fstatat"));

    assertThat(processor.seccomp).isEqualTo(numbers.get("seccomp"));
    for (AllowedCall call : AllowedCall.values()) {
      assertThat(call.numberOn(processor))
          .as(call.name())
          .isEqualTo(numbers.getOrDefault(call.name().toLowerCase(Locale.ROOT), -1));
    }
  }
}
