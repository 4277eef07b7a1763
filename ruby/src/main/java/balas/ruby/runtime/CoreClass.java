package balas.ruby.runtime;

/** The classes that core's families define, some only when first used, and that core refers to. */
public enum CoreClass {
  COMPLEX("Complex"),
  DATA("Data"),
  ENUMERATOR("Enumerator"),
  ENUMERATOR_ARITHMETIC_SEQUENCE("Enumerator::ArithmeticSequence"),
  ENUMERATOR_CHAIN("Enumerator::Chain"),
  ENUMERATOR_GENERATOR("Enumerator::Generator"),
  ENUMERATOR_LAZY("Enumerator::Lazy"),
  ENUMERATOR_PRODUCER("Enumerator::Producer"),
  ENUMERATOR_PRODUCT("Enumerator::Product"),
  ENUMERATOR_YIELDER("Enumerator::Yielder"),
  FIBER("Fiber"),
  FILE("File"),
  FILE_STAT("File::Stat"),
  IO("IO"),
  MATCH_DATA("MatchData"),
  METHOD("Method"),
  PATHNAME("Pathname"),
  PROCESS_STATUS("Process::Status"),
  PROCESS_TMS("Process::Tms"),
  PROCESS_WAITER("Process::Waiter"),
  RATIONAL("Rational"),
  REFINEMENT("Refinement"),
  REGEXP("Regexp"),
  STRUCT("Struct"),
  THREAD("Thread"),
  THREAD_BACKTRACE_LOCATION("Thread::Backtrace::Location"),
  THREAD_MUTEX("Thread::Mutex"),
  TIME("Time"),
  UNBOUND_METHOD("UnboundMethod");

  final String path;

  CoreClass(String path) {
    this.path = path;
  }
}
