/* Defining methods, calling them, and raising. */

#define RUBY_METHOD_FUNC(function) ((VALUE(*)(ANYARGS))(function))
#define UNLIMITED_ARGUMENTS (-1)
#define RB_NO_KEYWORDS 0
#define RB_PASS_KEYWORDS 1
#define RB_PASS_CALLED_KEYWORDS (!!rb_keyword_given_p())
#define RB_SCAN_ARGS_PASS_CALLED_KEYWORDS 0
#define RB_SCAN_ARGS_KEYWORDS 1
#define RB_SCAN_ARGS_LAST_HASH_KEYWORDS 3

NORETURN(VALUE rb_f_notimplement(int, const VALUE *, VALUE, VALUE));

/* Null stands for a method that is not implemented. */
static inline balas_function balas_method(balas_function function) {
  return function == (balas_function)rb_f_notimplement ? NULL : function;
}

#define BALAS_METHOD(function) balas_method((balas_function)(function))
#define rb_define_method(owner, name, function, arity) rb_define_method(owner, name, BALAS_METHOD(function), arity)
#define rb_define_method_id(owner, name, function, arity) rb_define_method_id(owner, name, BALAS_METHOD(function), arity)
#define rb_define_private_method(owner, name, function, arity) \
  rb_define_private_method(owner, name, BALAS_METHOD(function), arity)
#define rb_define_protected_method(owner, name, function, arity) \
  rb_define_protected_method(owner, name, BALAS_METHOD(function), arity)
#define rb_define_module_function(owner, name, function, arity) \
  rb_define_module_function(owner, name, BALAS_METHOD(function), arity)
#define rb_define_singleton_method(owner, name, function, arity) \
  rb_define_method(rb_singleton_class(owner), name, function, arity)
#define rb_define_global_function(name, function, arity) rb_define_module_function(rb_mKernel, name, function, arity)

#define rb_protect(body, data, state) rb_protect((balas_function)(body), data, state)
#define rb_ensure(body, data, last, last_data) rb_ensure((balas_function)(body), data, (balas_function)(last), last_data)
#define rb_rescue(body, data, handler, handler_data) \
  rb_rescue2(body, data, handler, handler_data, rb_eStandardError, (VALUE)0)
VALUE rb_rescue2(balas_function, VALUE, balas_function, VALUE, ...);
#define rb_rescue2(body, data, handler, ...) \
  rb_rescue2((balas_function)(body), data, (balas_function)(handler), __VA_ARGS__)
#define rb_catch(tag, body, data) rb_catch(tag, (balas_function)(body), data)
#define rb_catch_obj(tag, body, data) rb_catch_obj(tag, (balas_function)(body), data)
#define rb_block_call_kw(receiver, name, count, values, block, data, keywords) \
  rb_block_call_kw(receiver, name, count, values, (balas_function)(block), data, keywords)
#define rb_block_call(receiver, name, count, values, block, data) \
  rb_block_call_kw(receiver, name, count, values, block, data, RB_NO_KEYWORDS)
#define rb_iterate(body, data, block, block_data) \
  rb_iterate((balas_function)(body), data, (balas_function)(block), block_data)
#define rb_proc_new(body, data) rb_proc_new((balas_function)(body), data)
#define rb_fiber_new(body, data) rb_fiber_new((balas_function)(body), data)
#define rb_thread_create(body, data) rb_thread_create((balas_function)(body), data)
#define rb_exec_recursive(body, object, data) rb_exec_recursive_paired(body, object, Qundef, data)
#define rb_exec_recursive_paired(body, object, other, data) \
  rb_exec_recursive_paired((balas_function)(body), object, other, data)
#define rb_mutex_synchronize(mutex, body, data) rb_mutex_synchronize(mutex, (balas_function)(body), data)
#define rb_set_end_proc(body, data) rb_set_end_proc((balas_function)(body), data)
#define ruby_vm_at_exit(body) ruby_vm_at_exit((balas_function)(body))
#define rb_hash_foreach(hash, visit, data) rb_hash_foreach(hash, (balas_function)(visit), data)
#define rb_set_foreach(set, visit, data) rb_set_foreach(set, (balas_function)(visit), data)
#define rb_ivar_foreach(object, visit, data) rb_ivar_foreach(object, (balas_function)(visit), data)
#define rb_tracepoint_new(thread, events, hook, data) rb_tracepoint_new(thread, events, (balas_function)(hook), data)
#define rb_define_hooked_variable(name, place, getter, setter) \
  rb_define_hooked_variable(name, place, (balas_function)(getter), (balas_function)(setter))
#define rb_define_variable(name, place) rb_define_hooked_variable(name, place, NULL, NULL)
#define rb_define_virtual_variable(name, getter, setter) \
  rb_define_virtual_variable(name, (balas_function)(getter), (balas_function)(setter))

VALUE rb_funcall(VALUE, ID, int, ...);
VALUE rb_yield_values(int, ...);
#ifndef __cplusplus
/* The first element allows an empty list. */
#define BALAS_VALUES(...) ((const VALUE[]){0, __VA_ARGS__} + 1)
#define rb_funcall(receiver, name, count, ...) rb_funcallv(receiver, name, count, BALAS_VALUES(__VA_ARGS__))
#endif
#define rb_funcall2 rb_funcallv
#define rb_funcall3 rb_funcallv_public

int rb_scan_args(int, const VALUE *, const char *, ...);
int rb_scan_args_kw(int, int, const VALUE *, const char *, ...);

static inline int rb_check_arity(int count, int least, int most) {
  if (count < least || (most != UNLIMITED_ARGUMENTS && count > most)) rb_error_arity(count, least, most);
  return count;
}

#define rb_enumeratorize_with_size_kw(receiver, name, count, values, size, keywords) \
  rb_enumeratorize_with_size_kw(receiver, name, count, values, (balas_function)(size), keywords)
#define rb_enumeratorize_with_size(receiver, name, count, values, size) \
  rb_enumeratorize_with_size_kw(receiver, name, count, values, size, RB_PASS_CALLED_KEYWORDS)
#define rb_enumeratorize(receiver, name, count, values) rb_enumeratorize_with_size(receiver, name, count, values, NULL)
#define SIZED_ENUMERATOR_KW(receiver, count, values, size, keywords) \
  rb_enumeratorize_with_size_kw(receiver, ID2SYM(rb_frame_this_func()), count, values, size, keywords)
#define SIZED_ENUMERATOR(receiver, count, values, size) \
  SIZED_ENUMERATOR_KW(receiver, count, values, size, RB_PASS_CALLED_KEYWORDS)
#define RETURN_SIZED_ENUMERATOR_KW(receiver, count, values, size, keywords) \
  do { \
    if (!rb_block_given_p()) return SIZED_ENUMERATOR_KW(receiver, count, values, size, keywords); \
  } while (0)
#define RETURN_SIZED_ENUMERATOR(receiver, count, values, size) \
  RETURN_SIZED_ENUMERATOR_KW(receiver, count, values, size, RB_PASS_CALLED_KEYWORDS)
#define RETURN_ENUMERATOR(receiver, count, values) RETURN_SIZED_ENUMERATOR(receiver, count, values, NULL)
#define RETURN_ENUMERATOR_KW(receiver, count, values, keywords) \
  RETURN_SIZED_ENUMERATOR_KW(receiver, count, values, NULL, keywords)

static inline VALUE rb_errinfo(void) { return balas_world->plain_epoch == balas_world->epoch ? Qnil : balas_error(); }

NORETURN(void rb_raise(VALUE, const char *, ...));
NORETURN(void rb_enc_raise(rb_encoding *, VALUE, const char *, ...));
NORETURN(void rb_fatal(const char *, ...));
NORETURN(void rb_bug(const char *, ...));
NORETURN(void rb_loaderror(const char *, ...));
NORETURN(void rb_name_error(ID, const char *, ...));
NORETURN(void rb_frozen_error_raise(VALUE, const char *, ...));
void rb_warn(const char *, ...);
void rb_warning(const char *, ...);
void rb_category_warn(rb_warning_category_t, const char *, ...);
void rb_category_warning(rb_warning_category_t, const char *, ...);

NORETURN(static inline void rb_syserr_fail_str(int error, VALUE detail));
NORETURN(static inline void rb_syserr_fail(int error, const char *detail));
NORETURN(static inline void rb_sys_fail(const char *detail));
static inline void rb_syserr_fail_str(int error, VALUE detail) { rb_exc_raise(rb_syserr_new_str(error, detail)); }
static inline void rb_syserr_fail(int error, const char *detail) { rb_exc_raise(rb_syserr_new(error, detail)); }
static inline void rb_sys_fail(const char *detail) { rb_syserr_fail(errno, detail); }
#define rb_sys_fail_str(detail) rb_syserr_fail_str(errno, detail)
#define rb_mod_sys_fail(mixin, detail) rb_mod_syserr_fail(mixin, errno, detail)
#define rb_bug_errno(what, error) rb_bug("%s: %s", what, strerror(error))
static inline VALUE rb_yield_block(RB_BLOCK_CALL_FUNC_ARGLIST(yielded, data)) {
  return (void)yielded, (void)data, (void)blockarg, rb_yield_values2(argc, argv);
}
#define rb_exc_new2 rb_exc_new_cstr
#define rb_exc_new3 rb_exc_new_str
#define rb_errno() errno
#define rb_errno_set(error) ((void)(errno = (error)))
#define rb_errno_ptr() (&errno)

#define RUBY_EVENT_NONE 0
#define RUBY_EVENT_LINE 0x0001
#define RUBY_EVENT_CLASS 0x0002
#define RUBY_EVENT_END 0x0004
#define RUBY_EVENT_CALL 0x0008
#define RUBY_EVENT_RETURN 0x0010
#define RUBY_EVENT_C_CALL 0x0020
#define RUBY_EVENT_C_RETURN 0x0040
#define RUBY_EVENT_RAISE 0x0080
#define RUBY_EVENT_ALL 0x00ff
#define RUBY_EVENT_B_CALL 0x0100
#define RUBY_EVENT_B_RETURN 0x0200
#define RUBY_EVENT_THREAD_BEGIN 0x0400
#define RUBY_EVENT_THREAD_END 0x0800
#define RUBY_EVENT_FIBER_SWITCH 0x1000
#define RUBY_EVENT_SCRIPT_COMPILED 0x2000
#define RUBY_EVENT_RESCUE 0x4000
#define rb_tracearg_from_tracepoint(point) ((rb_trace_arg_t *)(point))
