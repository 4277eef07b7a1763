/* The variables of the API. Those that name classes are set when an extension is loaded. */

#define BALAS_MODULES(EACH) \
  EACH(rb_cArray, "Array") EACH(rb_cBasicObject, "BasicObject") EACH(rb_cBinding, "Binding") EACH(rb_cClass, "Class") \
  EACH(rb_cComplex, "Complex") EACH(rb_cDir, "Dir") EACH(rb_cEncoding, "Encoding") EACH(rb_cEnumerator, "Enumerator") \
  EACH(rb_cFalseClass, "FalseClass") EACH(rb_cFile, "File") EACH(rb_cFloat, "Float") EACH(rb_cHash, "Hash") \
  EACH(rb_cIO, "IO") EACH(rb_cInteger, "Integer") EACH(rb_cMatch, "MatchData") EACH(rb_cMethod, "Method") \
  EACH(rb_cModule, "Module") EACH(rb_cNilClass, "NilClass") EACH(rb_cNumeric, "Numeric") EACH(rb_cObject, "Object") \
  EACH(rb_cProc, "Proc") EACH(rb_cRandom, "Random") EACH(rb_cRange, "Range") EACH(rb_cRational, "Rational") \
  EACH(rb_cRefinement, "Refinement") EACH(rb_cRegexp, "Regexp") EACH(rb_cSet, "Set") EACH(rb_cStat, "File::Stat") \
  EACH(rb_cString, "String") EACH(rb_cStruct, "Struct") EACH(rb_cSymbol, "Symbol") EACH(rb_cThread, "Thread") \
  EACH(rb_cTime, "Time") EACH(rb_cTrueClass, "TrueClass") EACH(rb_cUnboundMethod, "UnboundMethod") \
  EACH(rb_mComparable, "Comparable") EACH(rb_mEnumerable, "Enumerable") EACH(rb_mErrno, "Errno") \
  EACH(rb_mFileTest, "FileTest") EACH(rb_mGC, "GC") EACH(rb_mKernel, "Kernel") EACH(rb_mMath, "Math") \
  EACH(rb_mProcess, "Process") EACH(rb_mWaitReadable, "IO::WaitReadable") EACH(rb_mWaitWritable, "IO::WaitWritable") \
  EACH(rb_eArgError, "ArgumentError") EACH(rb_eEOFError, "EOFError") \
  EACH(rb_eEncCompatError, "Encoding::CompatibilityError") EACH(rb_eEncodingError, "EncodingError") \
  EACH(rb_eException, "Exception") EACH(rb_eFatal, "fatal") EACH(rb_eFloatDomainError, "FloatDomainError") \
  EACH(rb_eFrozenError, "FrozenError") EACH(rb_eIOError, "IOError") EACH(rb_eIOTimeoutError, "IO::TimeoutError") \
  EACH(rb_eIndexError, "IndexError") EACH(rb_eInterrupt, "Interrupt") EACH(rb_eKeyError, "KeyError") \
  EACH(rb_eLoadError, "LoadError") EACH(rb_eLocalJumpError, "LocalJumpError") \
  EACH(rb_eMathDomainError, "Math::DomainError") EACH(rb_eNameError, "NameError") \
  EACH(rb_eNoMatchingPatternError, "NoMatchingPatternError") \
  EACH(rb_eNoMatchingPatternKeyError, "NoMatchingPatternKeyError") EACH(rb_eNoMemError, "NoMemoryError") \
  EACH(rb_eNoMethodError, "NoMethodError") EACH(rb_eNotImpError, "NotImplementedError") \
  EACH(rb_eRangeError, "RangeError") EACH(rb_eRegexpError, "RegexpError") EACH(rb_eRuntimeError, "RuntimeError") \
  EACH(rb_eScriptError, "ScriptError") EACH(rb_eSecurityError, "SecurityError") EACH(rb_eSignal, "SignalException") \
  EACH(rb_eStandardError, "StandardError") EACH(rb_eStopIteration, "StopIteration") \
  EACH(rb_eSyntaxError, "SyntaxError") EACH(rb_eSysStackError, "SystemStackError") \
  EACH(rb_eSystemCallError, "SystemCallError") EACH(rb_eSystemExit, "SystemExit") \
  EACH(rb_eThreadError, "ThreadError") EACH(rb_eTypeError, "TypeError") EACH(rb_eZeroDivError, "ZeroDivisionError")

#define BALAS_DECLARE(variable, path) extern VALUE variable;
BALAS_MODULES(BALAS_DECLARE)

extern VALUE rb_default_rs;
extern const char ruby_engine[];
extern const int ruby_api_version[3];

#define rb_stdin rb_gv_get("$stdin")
#define rb_stdout rb_gv_get("$stdout")
#define rb_stderr rb_gv_get("$stderr")
#define rb_defout rb_gv_get("$stdout")
#define rb_fs rb_gv_get("$;")
#define rb_rs rb_gv_get("$/")
#define rb_output_fs rb_gv_get("$,")
#define rb_output_rs rb_gv_get("$\\")
#define ruby_verbose rb_gv_get("$VERBOSE")
#define ruby_debug rb_gv_get("$DEBUG")
#define rb_ractor_stdin() rb_stdin
#define rb_ractor_stdout() rb_stdout
#define rb_ractor_stderr() rb_stderr
