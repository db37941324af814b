package dev.cartouche.desktop.confine;

import java.io.IOException;

/** The processors whose system calls are known here. Both are 64-bit and little-endian. */
enum Processor {
  X86_64(0xc000003e, 317),
  AARCH64(0xc00000b7, 277);

  /** How seccomp names it: {@code AUDIT_ARCH_*} in {@code linux/audit.h}. */
  final int auditArch;

  /** The number of the {@code seccomp} call, for which the C library has no function. */
  final int seccomp;

  Processor(int auditArch, int seccomp) {
    this.auditArch = auditArch;
    this.seccomp = seccomp;
  }

  static Processor current() throws IOException {
    String name = System.getProperty("os.arch");
    return switch (name) {
      case "amd64" -> X86_64;
      case "aarch64" -> AARCH64;
      default -> throw new IOException("the system calls of " + name + " are not known");
    };
  }
}
