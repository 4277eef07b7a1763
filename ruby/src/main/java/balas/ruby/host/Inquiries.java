package balas.ruby.host;

import java.util.List;

/** Questions that change nothing and give little away. */
public interface Inquiries {
  long id(Processes.Owner owner, boolean effective);

  Answer<List<Long>> groups();

  long threadId();

  /** In nanoseconds. */
  long time(int clock);

  long resolution(int clock);

  /** What crypt(3) makes of the two. */
  Answer<String> crypt(String phrase, String salt);
}
