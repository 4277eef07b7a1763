package balas.ruby.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SystemHostTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final Host host =
      new SystemHost(new ByteArrayInputStream("input\n".getBytes(UTF_8)), out, err);

  @Property
  void anyBytesSurviveAsAString(@ForAll byte[] bytes) {
    assertArrayEquals(bytes, OsString.encode(OsString.decode(bytes, 0, bytes.length)));
  }

  @Test
  void eachHostHasItsOwnWorkingFolder(@TempDir Path folder) {
    Host other = new SystemHost(host.stdin(), out, err);
    assertEquals(0, host.posix().files().changeFolder(folder.toString()));
    assertEquals(0, host.posix().files().makeFolder("made here", 0x1c0));
    assertTrue(host.isFolder("made here"));
    assertFalse(other.exists("made here"));
  }

  @Test
  void aFailureIsTheNegatedErrno(@TempDir Path folder) {
    assertEquals(OsError.ENOENT.result(), host.posix().files().changeFolder(folder + "/absent"));
  }

  @Test
  void aWaitAmongDescriptorsSleepsUntilAJavaStreamHasInput() throws IOException {
    PipedOutputStream typing = new PipedOutputStream();
    Posix posix = new SystemHost(new PipedInputStream(typing), out, err).posix();
    Descriptors.Ends pipe = Objects.requireNonNull(posix.descriptors().pipe(0).value());
    int[] both = {0, pipe.first()};
    int[] events = {Abi.POLLIN, Abi.POLLIN};
    Thread.ofPlatform()
        .start(
            () -> {
              LockSupport.parkNanos(200_000_000);
              assertDoesNotThrow(typing::close);
            });
    long result = new Waker().during(() -> posix.streams().poll(both, events, Integer.MAX_VALUE));
    Thread.interrupted();
    assertTrue(result == OsError.EINTR.result() || result == 1, "it gave " + result);
    Arrays.fill(events, Abi.POLLIN);
    assertEquals(1, posix.streams().poll(both, events, 0));
    assertArrayEquals(new int[] {Abi.POLLIN, 0}, events);
    posix.streams().close(pipe.first());
    posix.streams().close(pipe.second());
  }

  @Test
  void aChildSharesCapturedStreamsInOrder() {
    Posix posix = host.posix();
    Command command = new Command();
    command.program = "/bin/sh";
    command.arguments.addAll(List.of("sh", "-c", "read line; echo $line; echo trouble >&2"));
    posix.streams().write(1, "before\n".getBytes(UTF_8), 0, 7);
    long child = posix.processes().spawn(command);
    assertTrue(child > 0);
    assertEquals(child, posix.processes().await(child, 0).result());
    posix.streams().write(1, "after\n".getBytes(UTF_8), 0, 6);
    assertEquals("before\ninput\nafter\n", out.toString(UTF_8));
    assertEquals("trouble\n", err.toString(UTF_8));
  }
}
