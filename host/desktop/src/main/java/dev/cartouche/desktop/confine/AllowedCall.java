package dev.cartouche.desktop.confine;

/**
 * Every system call that a confined guest may make, with its numbers on x86-64 and on aarch64, or
 * -1 where there is no such call.
 */
enum AllowedCall {
  // Memory.
  BRK(12, 214),
  MMAP(9, 222),
  MUNMAP(11, 215),
  MPROTECT(10, 226),
  MREMAP(25, 216),
  MADVISE(28, 233),
  MINCORE(27, 232),
  MSYNC(26, 227),
  MEMBARRIER(324, 283),

  // Its own threads and signal handlers.
  FUTEX(202, 98),
  SET_ROBUST_LIST(273, 99),
  SET_TID_ADDRESS(218, 96),
  RSEQ(334, 293),
  ARCH_PRCTL(158, -1),
  PRCTL(157, 167),
  SCHED_YIELD(24, 124),
  SCHED_GETAFFINITY(204, 123),
  GETCPU(309, 168),
  GETPRIORITY(140, 141),
  RT_SIGACTION(13, 134),
  RT_SIGPROCMASK(14, 135),
  RT_SIGRETURN(15, 139),
  SIGALTSTACK(131, 132),
  RESTART_SYSCALL(219, 128),
  EXIT(60, 93),
  EXIT_GROUP(231, 94),

  // Clocks, and facts about itself and the machine.
  CLOCK_GETTIME(228, 113),
  CLOCK_GETRES(229, 114),
  CLOCK_NANOSLEEP(230, 115),
  NANOSLEEP(35, 101),
  GETTIMEOFDAY(96, 169),
  TIME(201, -1),
  TIMES(100, 153),
  GETRUSAGE(98, 165),
  GETPID(39, 172),
  GETPPID(110, 173),
  GETTID(186, 178),
  GETUID(102, 174),
  GETEUID(107, 175),
  GETGID(104, 176),
  GETEGID(108, 177),
  UNAME(63, 160),
  SYSINFO(99, 179),
  GETRANDOM(318, 278),

  // What is already open. Only the pipes to the host can be written.
  READ(0, 63),
  READV(19, 65),
  PREAD64(17, 67),
  WRITE(1, 64),
  WRITEV(20, 66),
  LSEEK(8, 62),
  GETDENTS64(217, 61),
  PPOLL(271, 73),
  POLL(7, -1),
  DUP(32, 23),
  DUP2(33, -1),
  DUP3(292, 24),
  CLOSE(3, 57),
  CLOSE_RANGE(436, 436),

  // JDK 17 makes a pair before it uses a file channel. Neither end can be connected elsewhere.
  SOCKETPAIR(53, 199),

  // Looking at a path without opening it.
  STAT(4, -1),
  LSTAT(6, -1),
  FSTAT(5, 80),
  NEWFSTATAT(262, 79),
  STATX(332, 291),
  STATFS(137, 43),
  FSTATFS(138, 44),
  ACCESS(21, -1),
  FACCESSAT(269, 48),
  FACCESSAT2(439, 439),
  READLINK(89, -1),
  READLINKAT(267, 78),
  GETCWD(79, 17),

  // Only with the arguments that SeccompFilter accepts.
  OPENAT(257, 56),
  CLONE(56, 220),
  EXECVE(59, 221),
  FCNTL(72, 25),
  IOCTL(16, 29),
  PRLIMIT64(302, 261);

  private final int x86;
  private final int arm;

  AllowedCall(int x86, int arm) {
    this.x86 = x86;
    this.arm = arm;
  }

  int numberOn(Processor processor) {
    return processor == Processor.X86_64 ? x86 : arm;
  }
}
