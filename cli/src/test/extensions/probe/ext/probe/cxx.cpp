#include <ruby.h>
#include <stdexcept>
#include <string>

extern "C" VALUE probe;

static VALUE parse(VALUE, VALUE text) {
  try {
    return rb_funcall(INT2NUM(std::stoi(StringValueCStr(text))), rb_intern("+"), 1, INT2FIX(1));
  } catch (const std::invalid_argument &) {
    return Qnil;
  }
}

extern "C" void define_cxx(void) { rb_define_module_function(probe, "successor", parse, 1); }
