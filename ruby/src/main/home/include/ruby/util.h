#include <ruby.h>

#undef strdup
#define strdup(text) ruby_strdup(text)
#undef strtod
#define strtod(text, end) ruby_strtod(text, end)

#ifndef RUBY_UTIL_H
#define RUBY_UTIL_H 1
#define ruby_qsort qsort_r
#define ruby_strtoul strtoul

/* Reads at most so many digits of the base, and says how many there were. */
static inline unsigned long balas_scan(const char *text, size_t most, size_t *count, int base) {
  unsigned long number = 0;
  for (*count = 0; *count < most && rb_isxdigit(text[*count]); ++*count) {
    int digit = rb_isdigit(text[*count]) ? text[*count] - '0' : rb_tolower(text[*count]) - 'a' + 10;
    if (digit >= base) break;
    number = number * base + digit;
  }
  return number;
}
#define ruby_scan_hex(text, most, count) balas_scan(text, most, count, 16)
#define ruby_scan_oct(text, most, count) balas_scan(text, most, count, 8)
#define scan_hex(text, most, count) ((int)ruby_scan_hex(text, most, count))
#define scan_oct(text, most, count) ((int)ruby_scan_oct(text, most, count))
#endif
