package balas.ruby.host.linux;

import balas.ruby.host.Answer;
import balas.ruby.host.Users;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;

/** The C library's databases of users and groups. It answers in memory that all threads share. */
final class LinuxUsers implements Users {
  @Override
  public Answer<List<User>> users() {
    return all("setpwent", "getpwent", "endpwent", LinuxUsers::userAt);
  }

  @Override
  public Answer<List<User>> user(String name) {
    return one("getpwnam", name, LinuxUsers::userAt);
  }

  @Override
  public Answer<List<User>> user(long id) {
    return one("getpwuid", id, LinuxUsers::userAt);
  }

  @Override
  public Answer<List<Group>> allGroups() {
    return all("setgrent", "getgrent", "endgrent", LinuxUsers::groupAt);
  }

  @Override
  public Answer<List<Group>> groupNamed(String name) {
    return one("getgrnam", name, LinuxUsers::groupAt);
  }

  @Override
  public Answer<List<Group>> groupNumbered(long id) {
    return one("getgrgid", id, LinuxUsers::groupAt);
  }

  private static User userAt(long address) {
    ByteBuffer entry = Libc.struct(address, 48);
    return new User(
        Libc.string(entry.getLong()),
        Libc.string(entry.getLong()),
        Integer.toUnsignedLong(entry.getInt()),
        Integer.toUnsignedLong(entry.getInt()),
        Libc.string(entry.getLong()),
        Libc.string(entry.getLong()),
        Libc.string(entry.getLong()));
  }

  private static Group groupAt(long address) {
    ByteBuffer entry = Libc.struct(address, 32);
    List<String> members = new ArrayList<>();
    for (long at = entry.getLong(24); Libc.pointerAt(at) != 0; at += Long.BYTES) {
      members.add(Libc.string(Libc.pointerAt(at)));
    }
    return new Group(
        Libc.string(entry.getLong()),
        Libc.string(entry.getLong()),
        Integer.toUnsignedLong(entry.getInt()),
        members);
  }

  private static synchronized <T> Answer<List<T>> one(
      String function, Object key, LongFunction<T> reader) {
    long address = Libc.call(function, Libc.Result.POINTER, key);
    return new Answer<>(0, address > 0 ? List.of(reader.apply(address)) : List.of());
  }

  private static synchronized <T> Answer<List<T>> all(
      String start, String next, String end, LongFunction<T> reader) {
    List<T> all = new ArrayList<>();
    Libc.call(start);
    for (long address; (address = Libc.call(next, Libc.Result.POINTER)) > 0; ) {
      all.add(reader.apply(address));
    }
    Libc.call(end);
    return new Answer<>(0, all);
  }
}
