package balas.ruby.runtime.error;

import org.jspecify.annotations.Nullable;

/** The exception classes that always exist, each after its parent. */
public enum ErrorClass {
  NO_MEMORY_ERROR("NoMemoryError", null),
  SCRIPT_ERROR("ScriptError", null),
  LOAD_ERROR("LoadError", SCRIPT_ERROR),
  NOT_IMPLEMENTED_ERROR("NotImplementedError", SCRIPT_ERROR),
  SYNTAX_ERROR("SyntaxError", SCRIPT_ERROR),
  SECURITY_ERROR("SecurityError", null),
  SIGNAL_EXCEPTION("SignalException", null),
  INTERRUPT("Interrupt", SIGNAL_EXCEPTION),
  SYSTEM_EXIT("SystemExit", null),
  SYSTEM_STACK_ERROR("SystemStackError", null),
  STANDARD_ERROR("StandardError", null),
  ARGUMENT_ERROR("ArgumentError", STANDARD_ERROR),
  UNCAUGHT_THROW_ERROR("UncaughtThrowError", ARGUMENT_ERROR),
  ENCODING_ERROR("EncodingError", STANDARD_ERROR),
  FIBER_ERROR("FiberError", STANDARD_ERROR),
  IO_ERROR("IOError", STANDARD_ERROR),
  EOF_ERROR("EOFError", IO_ERROR),
  INDEX_ERROR("IndexError", STANDARD_ERROR),
  KEY_ERROR("KeyError", INDEX_ERROR),
  STOP_ITERATION("StopIteration", INDEX_ERROR),
  CLOSED_QUEUE_ERROR("ClosedQueueError", STOP_ITERATION),
  LOCAL_JUMP_ERROR("LocalJumpError", STANDARD_ERROR),
  NAME_ERROR("NameError", STANDARD_ERROR),
  NO_METHOD_ERROR("NoMethodError", NAME_ERROR),
  NO_MATCHING_PATTERN_ERROR("NoMatchingPatternError", STANDARD_ERROR),
  NO_MATCHING_PATTERN_KEY_ERROR("NoMatchingPatternKeyError", NO_MATCHING_PATTERN_ERROR),
  RANGE_ERROR("RangeError", STANDARD_ERROR),
  FLOAT_DOMAIN_ERROR("FloatDomainError", RANGE_ERROR),
  REGEXP_ERROR("RegexpError", STANDARD_ERROR),
  RUNTIME_ERROR("RuntimeError", STANDARD_ERROR),
  FROZEN_ERROR("FrozenError", RUNTIME_ERROR),
  SYSTEM_CALL_ERROR("SystemCallError", STANDARD_ERROR),
  THREAD_ERROR("ThreadError", STANDARD_ERROR),
  TYPE_ERROR("TypeError", STANDARD_ERROR),
  ZERO_DIVISION_ERROR("ZeroDivisionError", STANDARD_ERROR);

  public final String path;

  /** Null for a direct subclass of Exception. */
  public final @Nullable ErrorClass parent;

  ErrorClass(String path, @Nullable ErrorClass parent) {
    this.path = path;
    this.parent = parent;
  }
}
