package balas.ruby.host.linux;

import balas.ruby.host.Answer;
import balas.ruby.host.Descriptors;
import balas.ruby.host.Descriptors.FolderEntry;
import balas.ruby.host.FileStatus;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The calls that take a descriptor. */
record LinuxDescriptors(Scope scope) implements Descriptors {
  private static final int READ_AND_WRITE = 3;
  private static final int PRIVATE_AND_ANONYMOUS = 0x22;
  private static final int HUGE_PAGES = 14;

  private static final int ENTRIES_SIZE = 8192;
  private static final int AT_EMPTY_PATH = 0x1000;

  @Override
  public Answer<Ends> pipe(int flags) {
    ByteBuffer ends = Libc.struct(2 * Integer.BYTES);
    return scope.adopt(scope.call("pipe2", ends, flags | Linux.O_CLOEXEC), ends);
  }

  @Override
  public long duplicate(int descriptor) {
    return control(descriptor, false, Linux.F_DUPFD_CLOEXEC, 3);
  }

  @Override
  public long redirect(int descriptor, int target) {
    int flags = target > 2 ? Linux.O_CLOEXEC : 0;
    return scope.call("dup3", scope.real(descriptor), scope.real(target), flags);
  }

  @Override
  public long seek(int descriptor, long offset, int whence) {
    return scope.callLong("lseek", scope.real(descriptor), offset, whence);
  }

  @Override
  public long readAt(int descriptor, byte[] bytes, long offset) {
    Libc.Filled room = new Libc.Filled(ByteBuffer.wrap(bytes));
    return scope.callLong("pread", scope.real(descriptor), room, bytes.length, offset);
  }

  @Override
  public long writeAt(int descriptor, byte[] bytes, long offset) {
    return scope.callLong("pwrite", scope.real(descriptor), bytes, bytes.length, offset);
  }

  @Override
  public long setFlags(int descriptor, int flags) {
    return control(descriptor, false, Linux.F_SETFL, flags);
  }

  @Override
  public long closesOnExec(int descriptor) {
    return control(descriptor, false, Linux.F_GETFD, 0);
  }

  @Override
  public long setCloseOnExec(int descriptor, boolean closes) {
    return control(descriptor, false, Linux.F_SETFD, closes ? Linux.FD_CLOEXEC : 0);
  }

  @Override
  public long control(int descriptor, boolean device, long command, long argument) {
    int real = scope.real(descriptor);
    boolean copies = command == Linux.F_DUPFD || command == Linux.F_DUPFD_CLOEXEC;
    // Every descriptor that Ruby makes is closed on exec.
    long asked = copies && !device ? Linux.F_DUPFD_CLOEXEC : command;
    long result = scope.call(device ? "ioctl" : "fcntl", real, asked, argument);
    if (device || result < 0) {
      return result;
    } else if (command == Linux.F_SETFD) {
      scope.heritage.claim(real);
    }
    return copies ? scope.adopt(result) : result;
  }

  @Override
  public long control(int descriptor, boolean device, long command, byte[] structure) {
    return scope.call(
        device ? "ioctl" : "fcntl", scope.real(descriptor), command, ByteBuffer.wrap(structure));
  }

  @Override
  public long lock(int descriptor, int operation) {
    return scope.call("flock", scope.real(descriptor), operation);
  }

  @Override
  public long sync(int descriptor) {
    return scope.call("fsync", scope.real(descriptor));
  }

  @Override
  public long syncData(int descriptor) {
    return scope.call("fdatasync", scope.real(descriptor));
  }

  @Override
  public long advise(int descriptor, long offset, long length, Advice advice) {
    int number =
        switch (advice) {
          case NORMAL -> 0;
          case RANDOM -> 1;
          case SEQUENTIAL -> 2;
          case WILLNEED -> 3;
          case DONTNEED -> 4;
          case NOREUSE -> 5;
        };
    return Libc.call(
        "posix_fadvise", Libc.Result.ERROR_NUMBER, scope.real(descriptor), offset, length, number);
  }

  @Override
  public long truncate(int descriptor, long size) {
    return scope.call("ftruncate", scope.real(descriptor), size);
  }

  @Override
  public long changeMode(int descriptor, long mode) {
    return scope.call("fchmod", scope.real(descriptor), mode);
  }

  @Override
  public long changeOwner(int descriptor, long user, long group) {
    return scope.call("fchown", scope.real(descriptor), user, group);
  }

  @Override
  public Answer<FileStatus> status(int descriptor) {
    return Statx.of(scope, scope.real(descriptor), "", AT_EMPTY_PATH);
  }

  @Override
  public Answer<List<FolderEntry>> entries(int descriptor) {
    ByteBuffer records = Libc.struct(ENTRIES_SIZE);
    long length =
        scope.callLong(
            "getdents64", scope.real(descriptor), new Libc.Filled(records), ENTRIES_SIZE);
    List<FolderEntry> entries = new ArrayList<>();
    for (int at = 0; at < length; at += records.getChar(at + 16)) {
      entries.add(
          new FolderEntry(
              Libc.string(records, at + 19), records.get(at + 18) << 12, records.getLong(at + 8)));
    }
    return length < 0 ? Answer.failed(length) : new Answer<>(length, entries);
  }

  @Override
  public Answer<Long> setting(int descriptor, int name) {
    return Libc.ask("fpathconf", Libc.Result.LONG, scope.real(descriptor), name);
  }

  @Override
  @SuppressWarnings("restricted")
  public Answer<MemorySegment> reserve(long size, Arena owner) {
    long address =
        Libc.call("mmap", Libc.Result.LONG, 0, size, READ_AND_WRITE, PRIVATE_AND_ANONYMOUS, -1, 0);
    if (address < 0) {
      return Answer.failed(address);
    }
    Libc.call("madvise", address, size, HUGE_PAGES);
    return new Answer<>(
        0,
        MemorySegment.ofAddress(address)
            .reinterpret(size, owner, _ -> Libc.call("munmap", address, size)));
  }
}
