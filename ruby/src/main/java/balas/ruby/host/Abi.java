package balas.ruby.host;

/** The numbers that operations take. Those written out are the same on every platform. */
public final class Abi {
  public static final int O_RDONLY = 0;
  public static final int O_WRONLY = 1;
  public static final int O_RDWR = 2;
  public static final int O_ACCMODE = 3;
  public static final int O_CREAT = Table.OPEN.get("CREAT");
  public static final int O_EXCL = Table.OPEN.get("EXCL");
  public static final int O_TRUNC = Table.OPEN.get("TRUNC");
  public static final int O_APPEND = Table.OPEN.get("APPEND");
  public static final int O_NONBLOCK = Table.OPEN.get("NONBLOCK");
  public static final int O_TMPFILE = Table.OPEN.get("TMPFILE");

  public static final int SEEK_SET = 0;
  public static final int SEEK_CUR = 1;
  public static final int SEEK_END = 2;

  public static final int POLLIN = 1;
  public static final int POLLPRI = 2;
  public static final int POLLOUT = 4;
  public static final int POLLERR = 8;
  public static final int POLLHUP = 16;
  public static final int POLLNVAL = 32;

  public static final int LOCK_NB = 4;

  public static final int X_OK = 1;
  public static final int W_OK = 2;
  public static final int R_OK = 4;

  public static final int WNOHANG = 1;
  public static final int WUNTRACED = 2;

  public static final int SIGPIPE = 13;

  private Abi() {}
}
