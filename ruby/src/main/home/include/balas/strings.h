/* Strings. */

static inline long RSTRING_LEN(VALUE string) { return ((struct balas_sequence *)balas_described(string))->length; }

static inline char *RSTRING_PTR(VALUE string) {
  struct balas_sequence *slot = (struct balas_sequence *)string;
  bool known = slot->basic.stamp == balas_world->epoch && slot->elements != NULL;
  return known ? (char *)slot->elements : balas_string_bytes(string);
}

static inline char *RSTRING_END(VALUE string) {
  char *bytes = RSTRING_PTR(string);
  return bytes + RSTRING_LEN(string);
}
#define RSTRING_LENINT(string) rb_long2int(RSTRING_LEN(string))
#define RSTRING_GETMEM(string, bytes, length) ((bytes) = RSTRING_PTR(string), (length) = RSTRING_LEN(string))

static inline VALUE rb_string_value(volatile VALUE *place) {
  if (!RB_TYPE_P(*place, T_STRING)) *place = rb_str_to_str(*place);
  return *place;
}
static inline char *rb_string_value_ptr(volatile VALUE *place) { return RSTRING_PTR(rb_string_value(place)); }
static inline char *rb_string_value_cstr(volatile VALUE *place) { return balas_c_string(rb_string_value(place)); }
#define StringValue(variable) rb_string_value(&(variable))
#define StringValuePtr(variable) rb_string_value_ptr(&(variable))
#define StringValueCStr(variable) rb_string_value_cstr(&(variable))
#define SafeStringValue StringValue
#define ExportStringValue(variable) ((variable) = rb_str_export(StringValue(variable)))
#define FilePathValue(variable) ((variable) = rb_get_path(variable))
#define FilePathStringValue FilePathValue

#define rb_strlen_lit(literal) (sizeof(literal "") - 1)
#define rb_str_new_lit(literal) rb_str_new(literal, rb_strlen_lit(literal))
#define rb_usascii_str_new_lit(literal) rb_usascii_str_new(literal, rb_strlen_lit(literal))
#define rb_utf8_str_new_lit(literal) rb_utf8_str_new(literal, rb_strlen_lit(literal))
#define rb_enc_str_new_lit(literal, encoding) rb_enc_str_new(literal, rb_strlen_lit(literal), encoding)
#define rb_str_new_literal rb_str_new_lit
#define rb_usascii_str_new_literal rb_usascii_str_new_lit
#define rb_utf8_str_new_literal rb_utf8_str_new_lit
#define rb_enc_str_new_literal rb_enc_str_new_lit
#define rb_str_new2 rb_str_new_cstr
#define rb_str_new3 rb_str_new_shared
#define rb_str_new4 rb_str_new_frozen
#define rb_str_new5 rb_str_new_with_class
#define rb_str_dup_frozen rb_str_new_frozen
#define rb_str_buf_new2 rb_str_buf_new_cstr
#define rb_usascii_str_new2 rb_usascii_str_new_cstr
#define rb_str_buf_cat rb_str_cat
#define rb_str_buf_cat2 rb_str_cat_cstr
#define rb_str_cat2 rb_str_cat_cstr

VALUE rb_sprintf(const char *, ...);
VALUE rb_vsprintf(const char *, va_list);
VALUE rb_enc_sprintf(rb_encoding *, const char *, ...);
VALUE rb_enc_vsprintf(rb_encoding *, const char *, va_list);
VALUE rb_str_catf(VALUE, const char *, ...);
VALUE rb_str_vcatf(VALUE, const char *, va_list);
#define ruby_snprintf snprintf
#define ruby_vsnprintf vsnprintf

/* These know only ASCII, whatever the locale. */
static inline int rb_isascii(int code) { return (unsigned)code < 128; }
static inline int rb_isupper(int code) { return (unsigned)code - 'A' < 26; }
static inline int rb_islower(int code) { return (unsigned)code - 'a' < 26; }
static inline int rb_isalpha(int code) { return rb_isupper(code) || rb_islower(code); }
static inline int rb_isdigit(int code) { return (unsigned)code - '0' < 10; }
static inline int rb_isalnum(int code) { return rb_isalpha(code) || rb_isdigit(code); }
static inline int rb_isxdigit(int code) { return rb_isdigit(code) || ((unsigned)code | 32) - 'a' < 6; }
static inline int rb_isblank(int code) { return code == ' ' || code == '\t'; }
static inline int rb_isspace(int code) { return code == ' ' || (unsigned)code - '\t' < 5; }
static inline int rb_isprint(int code) { return (unsigned)code - ' ' < 95; }
static inline int rb_isgraph(int code) { return rb_isprint(code) && code != ' '; }
static inline int rb_ispunct(int code) { return rb_isgraph(code) && !rb_isalnum(code); }
static inline int rb_iscntrl(int code) { return rb_isascii(code) && !rb_isprint(code); }
static inline int rb_tolower(int code) { return rb_isupper(code) ? code + 32 : code; }
static inline int rb_toupper(int code) { return rb_islower(code) ? code - 32 : code; }
#define ISASCII rb_isascii
#define ISUPPER rb_isupper
#define ISLOWER rb_islower
#define ISALPHA rb_isalpha
#define ISDIGIT rb_isdigit
#define ISALNUM rb_isalnum
#define ISXDIGIT rb_isxdigit
#define ISBLANK rb_isblank
#define ISSPACE rb_isspace
#define ISPRINT rb_isprint
#define ISGRAPH rb_isgraph
#define ISPUNCT rb_ispunct
#define ISCNTRL rb_iscntrl
#define TOLOWER rb_tolower
#define TOUPPER rb_toupper

int rb_memcicmp(const void *, const void *, long);
int st_locale_insensitive_strncasecmp(const char *, const char *, size_t);
#define st_locale_insensitive_strcasecmp(one, other) st_locale_insensitive_strncasecmp(one, other, PTRDIFF_MAX)
#define st_strcasecmp st_locale_insensitive_strcasecmp
#define st_strncasecmp st_locale_insensitive_strncasecmp
#define STRCASECMP st_locale_insensitive_strcasecmp
#define STRNCASECMP st_locale_insensitive_strncasecmp

#define ONIG_OPTION_NONE 0
#define ONIG_OPTION_IGNORECASE 1
#define ONIG_OPTION_EXTEND 2
#define ONIG_OPTION_MULTILINE 4
