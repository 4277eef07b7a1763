#include <ruby.h>

#undef strdup
#define strdup(text) ruby_strdup(text)
#undef strtod
#define strtod(text, end) ruby_strtod(text, end)
