package balas.ruby.host.linux;

import balas.ruby.host.Answer;
import balas.ruby.host.Terminals;
import java.nio.ByteBuffer;

/** The calls on terminals. */
record LinuxTerminals(Scope scope) implements Terminals {
  private static final int TERMIOS_SIZE = 60;
  private static final int CHARACTERS = 17;
  private static final int CHARACTER_COUNT = 32;
  private static final int TIOCGWINSZ = 0x5413;
  private static final int TIOCSWINSZ = 0x5414;
  private static final long TIOCGPTN = 0x80045430L;

  @Override
  public Answer<Settings> settings(int terminal) {
    ByteBuffer termios = Libc.struct(TERMIOS_SIZE);
    long result = scope.call("tcgetattr", scope.real(terminal), termios);
    Settings settings =
        new Settings(
            termios.getInt(),
            termios.getInt(),
            termios.getInt(),
            termios.getInt(),
            termios.slice(CHARACTERS, CHARACTER_COUNT));
    return new Answer<>(result, result < 0 ? null : settings);
  }

  @Override
  public long configure(int terminal, Settings settings) {
    ByteBuffer termios = Libc.struct(TERMIOS_SIZE);
    long result = scope.call("tcgetattr", scope.real(terminal), termios);
    termios
        .putInt((int) settings.input())
        .putInt((int) settings.output())
        .putInt((int) settings.control())
        .putInt((int) settings.local())
        .put(CHARACTERS, settings.characters(), 0, CHARACTER_COUNT);
    return result < 0 ? result : scope.call("tcsetattr", scope.real(terminal), 0, termios.rewind());
  }

  @Override
  public Answer<Size> size(int terminal) {
    ByteBuffer fields = Libc.struct(4 * Short.BYTES);
    long result = scope.call("ioctl", scope.real(terminal), TIOCGWINSZ, fields);
    Size size = new Size(fields.getChar(), fields.getChar(), fields.getChar(), fields.getChar());
    return new Answer<>(result, result < 0 ? null : size);
  }

  @Override
  public long resize(int terminal, Size size) {
    ByteBuffer fields = Libc.struct(4 * Short.BYTES);
    for (int value : new int[] {size.rows(), size.columns(), size.width(), size.height()}) {
      fields.putShort((short) value);
    }
    return scope.call("ioctl", scope.real(terminal), TIOCSWINSZ, fields.rewind());
  }

  @Override
  public long discard(int terminal, boolean input, boolean output) {
    return scope.call("tcflush", scope.real(terminal), !output ? 0 : input ? 2 : 1);
  }

  @Override
  public Answer<String> unlock(int master) {
    ByteBuffer number = Libc.struct(Integer.BYTES);
    long result = scope.call("unlockpt", scope.real(master));
    if (result >= 0) {
      result = scope.call("ioctl", scope.real(master), TIOCGPTN, number);
    }
    return new Answer<>(result, result < 0 ? null : "/dev/pts/" + number.getInt(0));
  }
}
