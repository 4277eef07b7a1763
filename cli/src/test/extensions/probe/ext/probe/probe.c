#include <ruby.h>

VALUE probe;
void define_calls(void), define_memory(void), define_text(void), define_threads(void), define_cxx(void);

void Init_probe(void) {
  probe = rb_define_module("Probe");
  define_calls();
  define_memory();
  define_text();
  define_threads();
  define_cxx();
}
