/* Functions that take any number of arguments, which only C can read. */

/* The calling function's own arguments after the last named one, on its stack. */
#define LISTED(last, count) \
  ({ \
    VALUE *listed = ALLOCA_N(VALUE, (count) > 0 ? (count) : 0); \
    va_list given; \
    va_start(given, last); \
    for (long i = 0; i < (count); i++) listed[i] = va_arg(given, VALUE); \
    va_end(given); \
    listed; \
  })

/* An Array of those up to the first null. */
#define UNTIL_NULL(last, type, convert) \
  ({ \
    VALUE array = rb_ary_new(); \
    va_list given; \
    va_start(given, last); \
    for (type next; (next = va_arg(given, type));) rb_ary_push(array, convert(next)); \
    va_end(given); \
    array; \
  })

static VALUE symbol_named(const char *name) { return ID2SYM(rb_intern(name)); }

VALUE (rb_funcall)(VALUE receiver, ID name, int count, ...) {
  return rb_funcallv(receiver, name, count, LISTED(count, count));
}

VALUE rb_yield_values(int count, ...) { return rb_yield_values2(count, LISTED(count, count)); }
VALUE rb_ary_new_from_args(long count, ...) { return rb_ary_new_from_values(count, LISTED(count, count)); }

VALUE rb_struct_new(VALUE type, ...) {
  int count = RARRAY_LENINT(rb_struct_s_members(type));
  return rb_class_new_instance(count, LISTED(type, count), type);
}

VALUE rb_struct_define(const char *name, ...) {
  return balas_define_struct(Qnil, name, UNTIL_NULL(name, const char *, symbol_named));
}

VALUE rb_struct_define_under(VALUE outer, const char *name, ...) {
  return balas_define_struct(outer, name, UNTIL_NULL(name, const char *, symbol_named));
}

VALUE rb_data_define(VALUE superclass, ...) {
  return balas_define_data(superclass, UNTIL_NULL(superclass, const char *, symbol_named));
}

VALUE (rb_rescue2)(balas_function body, VALUE data, balas_function handler, VALUE handler_data, ...) {
  return balas_rescue(body, data, handler, handler_data, UNTIL_NULL(handler_data, VALUE, ));
}

VALUE rb_f_notimplement(int count, const VALUE *values, VALUE self, VALUE marker) {
  (void)count, (void)values, (void)self, (void)marker;
  rb_notimplement();
}

static int digit_at(const char **at) { return rb_isdigit(**at) ? *(*at)++ - '0' : 0; }
static bool sign_at(const char **at, char sign) { return **at == sign && *(*at)++; }

#define GIVE(value) \
  do { \
    VALUE *place = va_arg(places, VALUE *); \
    if (place != NULL) *place = (value); \
  } while (0)

static int scan(int keywords, int count, const VALUE *values, const char *format, va_list places) {
  const char *at = format;
  int leading = digit_at(&at), optional = digit_at(&at);
  bool rest = sign_at(&at, '*');
  int trailing = digit_at(&at);
  bool named = sign_at(&at, ':'), block = sign_at(&at, '&');
  if (*at) rb_fatal("bad scan arg format: %s", format);

  VALUE options = Qnil;
  if (named && count > 0 && RB_TYPE_P(values[count - 1], T_HASH) &&
      (keywords != RB_SCAN_ARGS_PASS_CALLED_KEYWORDS || rb_keyword_given_p())) {
    options = rb_hash_dup(values[--count]);
  }
  rb_check_arity(count, leading + trailing, rest ? UNLIMITED_ARGUMENTS : leading + optional + trailing);

  int next = 0, end = count - trailing;
  for (int i = 0; i < leading + optional; i++, next += next < end) GIVE(next < end ? values[next] : Qnil);
  if (rest) GIVE(rb_ary_new_from_values(end - next, values + next));
  for (next = end; next < count; next++) GIVE(values[next]);
  if (named) GIVE(options);
  if (block) GIVE(rb_block_given_p() ? rb_block_proc() : Qnil);
  return count;
}

#define SCANNED(keywords) \
  ({ \
    va_list places; \
    va_start(places, format); \
    int positional = scan(keywords, count, values, format, places); \
    va_end(places); \
    positional; \
  })

int rb_scan_args(int count, const VALUE *values, const char *format, ...) {
  return SCANNED(RB_SCAN_ARGS_PASS_CALLED_KEYWORDS);
}

int rb_scan_args_kw(int keywords, int count, const VALUE *values, const char *format, ...) { return SCANNED(keywords); }
