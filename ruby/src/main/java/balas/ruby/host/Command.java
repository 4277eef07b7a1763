package balas.ruby.host;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A program to start, and what it is to find when it does. */
public final class Command {
  /** In {@link #descriptors}, for one that the program must not have. */
  public static final int CLOSED = -1;

  /** A resource limit. */
  public record Limit(int resource, long soft, long hard) {}

  public String program = "";

  /** Starting with the program's own name. */
  public final List<String> arguments = new ArrayList<>();

  public final Map<String, String> environment = new LinkedHashMap<>();

  /** The program's descriptors, each with the one of ours that it copies. */
  public final Map<Integer, Integer> descriptors = new LinkedHashMap<>();

  public final List<Limit> limits = new ArrayList<>();
  public String folder = ".";
  public boolean closeOthers;

  /** The path of the terminal of a new session that the program is to lead, or empty. */
  public String terminal = "";

  /** Zero for a new group, negative for ours. */
  public int processGroup = -1;

  /** Negative for ours. */
  public int umask = -1;
}
