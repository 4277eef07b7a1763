/* Macros for talking to the compiler. */

#define NORETURN(declaration) __attribute__((noreturn)) declaration
#define DEPRECATED(declaration) __attribute__((deprecated)) declaration
#define NOINLINE(declaration) __attribute__((noinline)) declaration
#define ALWAYS_INLINE(declaration) __attribute__((always_inline)) declaration
#define PUREFUNC(declaration) __attribute__((pure)) declaration
#define CONSTFUNC(declaration) __attribute__((const)) declaration
#define MAYBE_UNUSED(declaration) __attribute__((unused)) declaration
#define WARN_UNUSED_RESULT(declaration) __attribute__((warn_unused_result)) declaration
#define PRINTF_ARGS(declaration, format_at, first_at) \
  __attribute__((format(printf, format_at, first_at))) declaration
#define RBIMPL_ATTR_NORETURN() __attribute__((noreturn))
#define RBIMPL_ATTR_MAYBE_UNUSED() __attribute__((unused))
#define RB_UNUSED_VAR(name) name __attribute__((unused))
#define RUBY_ALIGNAS(size) __attribute__((aligned(size)))
#define RUBY_ALIGNOF __alignof__

#define RB_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define RB_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define UNREACHABLE __builtin_unreachable()
#define UNREACHABLE_RETURN(value) __builtin_unreachable()
#define RB_GNUC_EXTENSION __extension__

#define RUBY_EXTERN extern
#define RUBY_FUNC_EXPORTED __attribute__((visibility("default"))) extern
#define RUBY_SYMBOL_EXPORT_BEGIN _Pragma("GCC visibility push(default)")
#define RUBY_SYMBOL_EXPORT_END _Pragma("GCC visibility pop")

#define STRINGIZE0(text) #text
#define STRINGIZE(text) STRINGIZE0(text)
#define _(parameters) parameters
#define __(parameters) parameters
#ifdef __cplusplus
#define ANYARGS ...
#else
#define ANYARGS
#endif

#ifndef RUBY_DEBUG
#define RUBY_DEBUG 0
#endif
#define RUBY_ASSERT_ALWAYS(condition, ...) \
  ((condition) ? (void)0 : rb_bug("%s:%d: assertion failed: %s", __FILE__, __LINE__, #condition))
#if RUBY_DEBUG
#define RUBY_ASSERT RUBY_ASSERT_ALWAYS
#else
#define RUBY_ASSERT(...) ((void)0)
#endif
