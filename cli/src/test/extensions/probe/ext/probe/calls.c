#include <ruby.h>

extern VALUE probe;

static VALUE many(VALUE self, VALUE a, VALUE b, VALUE c, VALUE d, VALUE e, VALUE f, VALUE g, VALUE h, VALUE i) {
  return rb_ary_new_from_args(9, i, h, g, f, e, d, c, b, a);
}

static VALUE scan(int count, VALUE *values, VALUE self) {
  VALUE first, second, rest, last, options, block, found[2] = {Qundef, Qundef};
  ID names[] = {rb_intern("a"), rb_intern("b")};
  rb_scan_args(count, values, "11*1:&", &first, &second, &rest, &last, &options, &block);
  if (!NIL_P(options)) rb_get_kwargs(options, names, 1, 1, found);
  return rb_ary_new_from_args(7, first, second, rest, last, found[0] == Qundef ? Qfalse : found[0],
                              found[1] == Qundef ? Qfalse : found[1], NIL_P(block) ? Qfalse : Qtrue);
}

static VALUE count_to(VALUE self, VALUE limit) {
  RETURN_ENUMERATOR(self, 1, &limit);
  for (long i = 0; i < NUM2LONG(limit); i++) rb_yield(rb_sprintf("%ld", i));
  return limit;
}

static VALUE note(VALUE log) { return rb_ary_push(log, ID2SYM(rb_intern("ensured"))); }
static VALUE ensuring(VALUE self, VALUE log) { return rb_ensure(rb_yield, Qnil, note, log); }

static VALUE protecting(VALUE self) {
  int state;
  VALUE result = rb_protect(rb_yield, Qnil, &state), error = rb_errinfo();
  rb_set_errinfo(Qnil);
  return state ? error : result;
}

static VALUE stop_at_negative(RB_BLOCK_CALL_FUNC_ARGLIST(element, seen)) {
  if (NUM2LONG(element) < 0) rb_iter_break_value(seen);
  return rb_ary_push(seen, element);
}

static VALUE until_negative(VALUE self, VALUE list) {
  return rb_block_call(list, rb_intern("each"), 0, NULL, stop_at_negative, rb_ary_new());
}

static VALUE fail(VALUE self, VALUE culprit) { rb_raise(rb_eArgError, "%5s %+" PRIsVALUE " %.2f", "bad", culprit, 0.5); }
static VALUE as_double(VALUE self, VALUE number) { return DBL2NUM(NUM2DBL(number)); }
static VALUE as_word(VALUE self, VALUE number) { return LL2NUM(NUM2LL(number)); }
static VALUE last_match(VALUE self) { return rb_backref_get(); }

static long descend(volatile char *above) {
  volatile char frame[256] = {*above};
  return frame[0] ? 0 : descend(frame) + frame[1];
}

static VALUE overflow(VALUE self) { return LONG2NUM(descend("")); }
static VALUE crash(VALUE self, VALUE address) { return INT2FIX(*(volatile char *)NUM2LONG(address)); }
static VALUE variable(VALUE self, VALUE name) { return rb_str_new_cstr(getenv(StringValueCStr(name)) ?: ""); }

void define_calls(void) {
  rb_define_module_function(probe, "many", many, 9);
  rb_define_module_function(probe, "scan", scan, -1);
  rb_define_module_function(probe, "count_to", count_to, 1);
  rb_define_module_function(probe, "ensuring", ensuring, 1);
  rb_define_module_function(probe, "protecting", protecting, 0);
  rb_define_module_function(probe, "until_negative", until_negative, 1);
  rb_define_module_function(probe, "fail", fail, 1);
  rb_define_module_function(probe, "as_double", as_double, 1);
  rb_define_module_function(probe, "as_word", as_word, 1);
  rb_define_module_function(probe, "last_match", last_match, 0);
  rb_define_module_function(probe, "overflow", overflow, 0);
  rb_define_module_function(probe, "crash", crash, 1);
  rb_define_module_function(probe, "variable", variable, 1);
}
