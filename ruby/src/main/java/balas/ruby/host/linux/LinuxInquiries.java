package balas.ruby.host.linux;

import balas.ruby.host.Answer;
import balas.ruby.host.Inquiries;
import balas.ruby.host.OsError;
import balas.ruby.host.Processes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The calls that only tell. */
final class LinuxInquiries implements Inquiries {
  @Override
  public long id(Processes.Owner owner, boolean effective) {
    String function =
        owner == Processes.Owner.USER
            ? effective ? "geteuid" : "getuid"
            : effective ? "getegid" : "getgid";
    return Libc.call(function, Libc.Result.UNSIGNED);
  }

  @Override
  public Answer<List<Long>> groups() {
    long room = Libc.call("getgroups", 0, null);
    ByteBuffer ids = Libc.struct((int) room * Integer.BYTES);
    long count = Libc.call("getgroups", room, ids);
    List<Long> groups = new ArrayList<>();
    while (groups.size() < Math.min(count, room)) {
      groups.add(Integer.toUnsignedLong(ids.getInt()));
    }
    return new Answer<>(count, count < 0 ? null : groups);
  }

  @Override
  public long threadId() {
    return Libc.call("gettid");
  }

  @Override
  public long time(int clock) {
    return nanoseconds("clock_gettime", clock);
  }

  @Override
  public long resolution(int clock) {
    return nanoseconds("clock_getres", clock);
  }

  private static long nanoseconds(String function, int clock) {
    ByteBuffer time = Libc.struct(2 * Long.BYTES);
    long result = Libc.call(function, clock, time);
    return result < 0 ? result : time.getLong() * 1_000_000_000 + time.getLong();
  }

  @Override
  public Answer<String> crypt(String phrase, String salt) {
    // The C library answers in memory that all threads share.
    synchronized (Libc.class) {
      long address =
          Libc.load("libcrypt.so.1", "crypt")
              ? Libc.call("crypt", Libc.Result.POINTER, phrase, salt)
              : 0;
      return address <= 0
          ? Answer.failed(OsError.EINVAL.result())
          : new Answer<>(0, Libc.string(address));
    }
  }
}
