package balas.ruby.host.linux;

import balas.ruby.host.Answer;
import balas.ruby.host.Command;
import balas.ruby.host.Descriptors;
import balas.ruby.host.OsError;
import balas.ruby.host.Platform;
import balas.ruby.host.Posix;
import balas.ruby.host.Waker;
import balas.ruby.host.WorkingFolder;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One runtime's share of the process: its working folder and what its descriptors mean. */
final class Scope implements Platform.Connection {
  /** A descriptor that is never open, in place of one that is not the runtime's. */
  private static final int FOREIGN = Integer.MAX_VALUE;

  final HeldFolder folder;
  final Heritage heritage;
  final boolean hasFiles;

  /** Null if the standard streams are those of the process. */
  private final @Nullable StandIns standIns;

  /** Null if any descriptor may be used. */
  private final @Nullable Set<Integer> opened;

  private final AtomicLong calls = new AtomicLong();
  private final Posix posix;

  Scope(@Nullable StandIns standIns, boolean hasFiles, boolean trusted) {
    boolean ownsProcess = standIns == null;
    this.standIns = standIns;
    this.hasFiles = hasFiles;
    this.opened = trusted ? null : ConcurrentHashMap.newKeySet();
    this.folder = new HeldFolder(ownsProcess, hasFiles);
    this.heritage = new Heritage(ownsProcess);
    this.posix =
        new Posix(
            new LinuxStreams(this),
            new LinuxDescriptors(this),
            new LinuxFiles(this),
            new LinuxSockets(this),
            new LinuxTerminals(this),
            new LinuxProcesses(this),
            new LinuxInquiries(),
            new LinuxUsers(),
            new LinuxHosts(),
            ownsProcess ? new LinuxProcess(this) : null);
  }

  @Override
  public Posix posix() {
    return posix;
  }

  @Override
  public WorkingFolder folder() {
    return folder;
  }

  @Override
  public boolean lacksDescriptor(int standard) {
    return standIns == null ? !Linux.PRESENT : !standIns.has(standard);
  }

  @Override
  public long calls() {
    return calls.get();
  }

  /** The process's descriptor for one of the runtime's. */
  int real(int descriptor) {
    if (descriptor > 2) {
      return opened == null || opened.contains(descriptor) ? descriptor : FOREIGN;
    }
    return standIns != null && descriptor >= 0 ? standIns.get(descriptor) : descriptor;
  }

  /** Notes the result of a call that gives a new descriptor. */
  long adopt(long result) {
    if (opened != null && result >= 0) {
      opened.add((int) result);
    }
    return result;
  }

  Answer<Descriptors.Ends> adopt(long result, ByteBuffer pair) {
    return result < 0
        ? Answer.failed(result)
        : new Answer<>(
            result, new Descriptors.Ends((int) adopt(pair.getInt()), (int) adopt(pair.getInt())));
  }

  void forget(int descriptor) {
    heritage.forget(descriptor);
    if (opened != null) {
      opened.remove(descriptor);
    }
  }

  long call(String function, @Nullable Object... arguments) {
    return call(function, Libc.Result.INT, arguments);
  }

  /** Calls the C library, in such a way that this thread's waker, if it has one, can end that. */
  long call(String function, Libc.Result kind, @Nullable Object[] arguments) {
    Waker waker = Waker.current();
    if (waker != null && !waker.enterCall()) {
      return OsError.EINTR.result();
    }
    try {
      return Libc.call(function, kind, arguments);
    } finally {
      calls.incrementAndGet();
      if (waker != null) {
        waker.leaveCall();
      }
    }
  }

  long callLong(String function, @Nullable Object... arguments) {
    return call(function, Libc.Result.LONG, arguments);
  }

  /** Hands on what has reached the stand-ins. Zero, or an error. */
  int passOn() {
    return standIns == null ? 0 : standIns.passOn();
  }

  Launch launch(Command command) {
    Map<Integer, Integer> sources = new LinkedHashMap<>(command.descriptors);
    for (int standard = 0; standIns != null && standard <= 2; standard++) {
      sources.putIfAbsent(standard, standard);
    }
    for (Map.Entry<Integer, Integer> entry : sources.entrySet()) {
      entry.setValue(real(entry.getValue()));
    }
    return new Launch(command, folder.resolve(command.folder), sources, heritage);
  }
}
