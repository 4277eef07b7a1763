#include <ruby.h>
#include <ruby/encoding.h>

extern VALUE probe;

static char *remembered;

/* Each side writes, and then the other reads. */
static VALUE take_turns(VALUE self, VALUE string) {
  rb_str_modify(string);
  char *bytes = RSTRING_PTR(string);
  bytes[0] = 'C';
  rb_yield(string);
  bytes[2] = bytes[1];
  return string;
}

static VALUE remember(VALUE self, VALUE string) { return remembered = RSTRING_PTR(string), Qnil; }
static VALUE write_later(VALUE self) { return remembered[0] = '!', Qnil; }

static VALUE build(VALUE self, VALUE times) {
  VALUE out = rb_str_buf_new(10);
  memcpy(RSTRING_PTR(out), "한글", 6);
  rb_str_set_len(out, 6);
  for (long i = NUM2LONG(times); i > 0; i--) {
    rb_str_cat_cstr(out, "ab");
    RSTRING_END(out)[-1] = 'B';
  }
  return rb_enc_associate(out, rb_utf8_encoding());
}

static VALUE describe(VALUE self, VALUE string) {
  return rb_sprintf("%s %ld %d", rb_enc_name(rb_enc_get(string)), RSTRING_LEN(string), rb_enc_str_asciionly_p(string));
}

static VALUE length_after(VALUE self, VALUE string) {
  long before = RSTRING_LEN(string);
  rb_yield(string);
  return rb_assoc_new(LONG2NUM(before), LONG2NUM(RSTRING_LEN(string)));
}

static VALUE map_in_place(VALUE self, VALUE array) {
  for (long i = 0; i < RARRAY_LEN(array); i++) {
    VALUE mapped = rb_yield(RARRAY_PTR(array)[i]);
    RARRAY_PTR(array)[i] = mapped;
  }
  return array;
}

void define_text(void) {
  rb_define_module_function(probe, "take_turns", take_turns, 1);
  rb_define_module_function(probe, "remember", remember, 1);
  rb_define_module_function(probe, "write_later", write_later, 0);
  rb_define_module_function(probe, "build", build, 1);
  rb_define_module_function(probe, "describe", describe, 1);
  rb_define_module_function(probe, "length_after", length_after, 1);
  rb_define_module_function(probe, "map_in_place", map_in_place, 1);
}
