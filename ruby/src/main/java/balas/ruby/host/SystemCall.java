package balas.ruby.host;

import java.util.Locale;

/**
 * The functions of the C library that a runtime may call, each under its own name in lower case.
 *
 * <p>A signature has a letter for each parameter: {@code i} a number, {@code f} a descriptor,
 * {@code p} a path from the working folder, {@code s} any other string, {@code b} a {@code
 * ByteBuffer} whose remaining bytes are copied in and out. A pointer may also be the number 0.
 */
public enum SystemCall {
  OPEN("pii"),
  CLOSE("f"),
  READ("fbi", Result.LONG),
  WRITE("fbi", Result.LONG),
  PREAD("fbii", Result.LONG),
  PWRITE("fbii", Result.LONG),
  LSEEK("fii", Result.LONG),
  PIPE2("bi"),
  DUP3("ffi"),
  FCNTL("fib"),
  IOCTL("fib"),
  POLL("bii"),
  ISATTY("f"),
  FLOCK("fi"),
  FSYNC("f"),
  FDATASYNC("f"),
  POSIX_FADVISE("fiii", Result.ERROR_NUMBER),
  FTRUNCATE("fi"),
  FCHMOD("fi"),
  FCHOWN("fii"),
  GETDENTS64("fbi", Result.LONG),

  STATX("fpiib"),
  FACCESSAT("fpii"),
  FCHMODAT("fpii"),
  FCHOWNAT("fpiii"),
  UTIMENSAT("fpbi"),
  TRUNCATE("pi"),
  LINK("pp"),
  SYMLINK("sp"),
  READLINK("pbi", Result.LONG),
  REALPATH("pb", Result.POINTER),
  RENAME("pp"),
  UNLINKAT("fpi"),
  MKDIR("pi"),
  RMDIR("p"),
  MKFIFO("pi"),
  UMASK("i"),

  GETPID(""),
  GETPPID(""),
  GETPGID("i"),
  SETPGID("ii"),
  GETSID("i"),
  SETSID(""),
  KILL("ii"),
  WAITPID("ibi"),
  GETPRIORITY("ii", Result.PRIORITY),
  SETPRIORITY("iii"),
  PRLIMIT("iibb"),
  GETRUSAGE("ib"),
  CLOCK_GETTIME("ib"),
  CLOCK_GETRES("ib"),

  GETUID("", Result.UNSIGNED),
  GETEUID("", Result.UNSIGNED),
  GETGID("", Result.UNSIGNED),
  GETEGID("", Result.UNSIGNED),
  SETUID("i"),
  SETGID("i"),
  SETREUID("ii"),
  SETREGID("ii"),
  SETRESUID("iii"),
  SETRESGID("iii"),
  GETGROUPS("ib"),
  SETGROUPS("ib"),
  INITGROUPS("si"),
  UNAME("b"),
  GETLOGIN_R("bi", Result.ERROR_NUMBER),
  SYSCONF("i", Result.LONG),
  CONFSTR("ibi", Result.POINTER),
  FPATHCONF("fi", Result.LONG),
  TCGETATTR("fb"),
  TCSETATTR("fib"),
  TCFLUSH("fi"),
  SOCKET("iii"),
  SOCKETPAIR("iiib"),
  BIND("fbi"),
  LISTEN("fi"),
  ACCEPT4("fbbi"),
  CONNECT("fbi"),
  SHUTDOWN("fi"),
  SENDTO("fbiibi", Result.LONG),
  RECVFROM("fbiibb", Result.LONG),
  GETSOCKNAME("fbb"),
  GETPEERNAME("fbb"),
  GETSOCKOPT("fiibb"),
  SETSOCKOPT("fiibi"),
  IF_NAMETOINDEX("b", Result.UNSIGNED);

  /** What a function returns, and how it shows failure. */
  enum Result {
    INT,
    LONG,
    UNSIGNED,
    POINTER,
    ERROR_NUMBER,
    /** May be negative, so it is handed on with {@link #PRIORITY_BIAS} added. */
    PRIORITY
  }

  public static final int PRIORITY_BIAS = 20;

  final String signature;
  final Result result;

  SystemCall(String signature) {
    this(signature, Result.INT);
  }

  SystemCall(String signature, Result result) {
    this.signature = signature;
    this.result = result;
  }

  public String symbol() {
    return name().toLowerCase(Locale.ROOT);
  }
}
