/* Ruby's printf, which also takes VALUEs, and what reports through it. */

/* Appends one directive, such as "%-8.3ld", whose last letter is given. */
static void append_directive(VALUE out, const char *directive, char conversion, va_list *values) {
  char *text = NULL;
  int length;
  if (strchr("aAeEfFgG", conversion)) {
    length = strchr(directive, 'L') ? asprintf(&text, directive, va_arg(*values, long double))
                                    : asprintf(&text, directive, va_arg(*values, double));
  } else if (strchr("sp", conversion) || strpbrk(directive, "lqzjt")) {
    length = asprintf(&text, directive, va_arg(*values, long));
  } else if (strchr("diouxXc", conversion)) {
    length = asprintf(&text, directive, va_arg(*values, int));
  } else {
    length = asprintf(&text, "%c", conversion);
  }
  if (length < 0) rb_memerror();
  rb_str_cat(out, text, length);
  free(text);
}

VALUE rb_str_vcatf(VALUE out, const char *format, va_list given) {
  va_list values;
  va_copy(values, given);
  StringValue(out);
  for (const char *at = format; *at;) {
    size_t plain = strcspn(at, "%");
    rb_str_cat(out, at, plain);
    at += plain;
    if (*at == 0 || *++at == 0) break;
    char directive[64] = "%";
    size_t length = 1;
    for (; *at && strchr("-+ #0123456789.*hlqLzjt", *at) && length < sizeof directive - 16; at++) {
      if (*at != '*') {
        directive[length++] = *at;
        continue;
      }
      int number = va_arg(values, int);
      /* A negative precision is none. */
      length += number < 0 && at[-1] == '.' ? -1 : sprintf(directive + length, "%d", number);
    }
    if (*at == 0) break;
    if (at[0] == 'i' && at[1] == '\v') {
      directive[length - 1] = 0;
      balas_append_value(out, directive + 1, va_arg(values, VALUE));
      at += 2;
    } else {
      directive[length] = *at;
      directive[length + 1] = 0;
      append_directive(out, directive, *at++, &values);
    }
  }
  va_end(values);
  return out;
}

VALUE rb_enc_vsprintf(rb_encoding *encoding, const char *format, va_list values) {
  return rb_str_vcatf(rb_enc_str_new("", 0, encoding), format, values);
}

VALUE rb_vsprintf(const char *format, va_list values) { return rb_enc_vsprintf(NULL, format, values); }

/* What the calling function's own format and arguments make, after the string. */
#define FORMATTED_AFTER(string) \
  ({ \
    va_list values; \
    va_start(values, format); \
    VALUE whole = rb_str_vcatf(string, format, values); \
    va_end(values); \
    whole; \
  })
#define FORMATTED FORMATTED_AFTER(rb_str_new("", 0))

VALUE rb_sprintf(const char *format, ...) { return FORMATTED; }
VALUE rb_str_catf(VALUE out, const char *format, ...) { return FORMATTED_AFTER(out); }
VALUE rb_enc_sprintf(rb_encoding *encoding, const char *format, ...) {
  return FORMATTED_AFTER(rb_enc_str_new("", 0, encoding));
}

void rb_raise(VALUE type, const char *format, ...) { rb_exc_raise(rb_exc_new_str(type, FORMATTED)); }
void rb_fatal(const char *format, ...) { rb_exc_raise(rb_exc_new_str(rb_eFatal, FORMATTED)); }
void rb_loaderror(const char *format, ...) { rb_exc_raise(rb_exc_new_str(rb_eLoadError, FORMATTED)); }
void rb_bug(const char *format, ...) { balas_bug(FORMATTED); }
void rb_enc_raise(rb_encoding *encoding, VALUE type, const char *format, ...) {
  rb_exc_raise(rb_exc_new_str(type, FORMATTED_AFTER(rb_enc_str_new("", 0, encoding))));
}
void rb_name_error(ID name, const char *format, ...) {
  rb_exc_raise(rb_class_new_instance(2, (VALUE[]){FORMATTED, ID2SYM(name)}, rb_eNameError));
}
void rb_frozen_error_raise(VALUE receiver, const char *format, ...) { balas_frozen_error(receiver, FORMATTED); }

void rb_warn(const char *format, ...) { balas_warn(RB_WARN_CATEGORY_NONE, FORMATTED); }
void rb_category_warn(rb_warning_category_t category, const char *format, ...) { balas_warn(category, FORMATTED); }
void rb_warning(const char *format, ...) {
  if (RTEST(ruby_verbose)) balas_warn(RB_WARN_CATEGORY_NONE, FORMATTED);
}
void rb_category_warning(rb_warning_category_t category, const char *format, ...) {
  if (RTEST(ruby_verbose)) balas_warn(category, FORMATTED);
}

double ruby_strtod(const char *text, char **end) {
  static locale_t plain;
  if (plain == NULL) plain = newlocale(LC_ALL_MASK, "C", NULL);
  const char *first = text + strspn(text, "+- \t\n\v\f\r");
  /* C's also reads "inf" and "nan". */
  if (rb_isalpha(*first)) {
    if (end != NULL) *end = (char *)text;
    return 0;
  }
  return strtod_l(text, end, plain);
}

int rb_memcicmp(const void *one, const void *other, long count) {
  for (long i = 0; i < count; i++) {
    int difference = rb_tolower(((const unsigned char *)one)[i]) - rb_tolower(((const unsigned char *)other)[i]);
    if (difference != 0) return difference;
  }
  return 0;
}

int st_locale_insensitive_strncasecmp(const char *one, const char *other, size_t most) {
  size_t length = strnlen(one, most);
  return rb_memcicmp(one, other, length < most ? length + 1 : most);
}
