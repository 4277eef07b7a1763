/* Encodings, and the characters of a string. */

static inline rb_encoding *rb_enc_from_index(int index) {
  rb_encoding *known = (unsigned)index < BALAS_MOST_ENCODINGS ? balas_world->encodings[index] : NULL;
  return known != NULL ? known : balas_encoding_at(index);
}
static inline int rb_enc_to_index(rb_encoding *encoding) { return encoding ? encoding->ruby_encoding_index : 0; }
static inline int balas_index_or_none(rb_encoding *encoding) { return encoding ? encoding->ruby_encoding_index : -1; }

static inline int rb_ascii8bit_encindex(void) { return 0; }
static inline int rb_utf8_encindex(void) { return 1; }
static inline int rb_usascii_encindex(void) { return 2; }
static inline int rb_locale_encindex(void) { return rb_enc_to_index(rb_locale_encoding()); }
static inline int rb_filesystem_encindex(void) { return rb_enc_to_index(rb_filesystem_encoding()); }
static inline rb_encoding *rb_ascii8bit_encoding(void) { return rb_enc_from_index(rb_ascii8bit_encindex()); }
static inline rb_encoding *rb_utf8_encoding(void) { return rb_enc_from_index(rb_utf8_encindex()); }
static inline rb_encoding *rb_usascii_encoding(void) { return rb_enc_from_index(rb_usascii_encindex()); }

static inline int rb_enc_get_index(VALUE value) {
  if (!RB_TYPE_P(value, T_STRING)) return balas_index_or_none(balas_encoding_of(value));
  return (int)(balas_described(value)->flags >> BALAS_ENCODING_SHIFT & (BALAS_MOST_ENCODINGS - 1));
}
static inline rb_encoding *rb_enc_get(VALUE value) { return rb_enc_from_index(rb_enc_get_index(value)); }
static inline VALUE rb_enc_associate_index(VALUE value, int index) {
  return rb_enc_associate(value, rb_enc_from_index(index));
}
static inline void rb_enc_set_index(VALUE value, int index) { rb_enc_associate_index(value, index); }
static inline void rb_enc_copy(VALUE to, VALUE from) { rb_enc_associate(to, rb_enc_get(from)); }
static inline int rb_enc_find_index(const char *name) { return balas_index_or_none(balas_encoding_named(name)); }
static inline rb_encoding *rb_enc_find(const char *name) {
  rb_encoding *found = balas_encoding_named(name);
  return found ? found : rb_ascii8bit_encoding();
}
static inline rb_encoding *rb_default_internal_encoding(void) {
  return balas_world->plain_epoch == balas_world->epoch ? NULL : balas_default_internal();
}
static inline VALUE rb_enc_default_external(void) { return rb_enc_from_encoding(rb_default_external_encoding()); }
static inline VALUE rb_enc_default_internal(void) { return rb_enc_from_encoding(rb_default_internal_encoding()); }

#define ENCODING_INLINE_MAX 127
#define ENCODING_GET rb_enc_get_index
#define ENCODING_SET rb_enc_set_index
#define ENCODING_GET_INLINED rb_enc_get_index
#define ENCODING_SET_INLINED rb_enc_set_index
#define ENCODING_IS_ASCII8BIT(value) (rb_enc_get_index(value) == rb_ascii8bit_encindex())
#define RUBY_ENCODING_INLINE_MAX ENCODING_INLINE_MAX
#define RB_ENCODING_GET ENCODING_GET
#define RB_ENCODING_SET ENCODING_SET
#define RB_ENCODING_GET_INLINED ENCODING_GET
#define RB_ENCODING_SET_INLINED ENCODING_SET
#define RB_ENCODING_IS_ASCII8BIT ENCODING_IS_ASCII8BIT

static inline const char *rb_enc_name(rb_encoding *encoding) { return encoding->name; }
static inline int rb_enc_mbminlen(rb_encoding *encoding) { return encoding->min_enc_len; }
static inline int rb_enc_mbmaxlen(rb_encoding *encoding) { return encoding->max_enc_len; }
static inline int rb_enc_dummy_p(rb_encoding *encoding) { return (encoding->flags & BALAS_ENCODING_DUMMY) != 0; }
static inline int rb_enc_unicode_p(rb_encoding *encoding) { return (encoding->flags & BALAS_ENCODING_UNICODE) != 0; }
static inline bool rb_enc_asciicompat(rb_encoding *encoding) {
  return encoding->min_enc_len == 1 && !rb_enc_dummy_p(encoding);
}
#define rb_enc_str_asciicompat_p(string) rb_enc_asciicompat(rb_enc_get(string))

enum ruby_coderange_type {
  RUBY_ENC_CODERANGE_UNKNOWN = 0,
  RUBY_ENC_CODERANGE_7BIT = BALAS_RANGE_ASCII,
  RUBY_ENC_CODERANGE_VALID = BALAS_RANGE_VALID,
  RUBY_ENC_CODERANGE_BROKEN = BALAS_RANGE_BROKEN,
  RUBY_ENC_CODERANGE_MASK = BALAS_RANGE_BROKEN
};
#define ENC_CODERANGE_UNKNOWN RUBY_ENC_CODERANGE_UNKNOWN
#define ENC_CODERANGE_7BIT RUBY_ENC_CODERANGE_7BIT
#define ENC_CODERANGE_VALID RUBY_ENC_CODERANGE_VALID
#define ENC_CODERANGE_BROKEN RUBY_ENC_CODERANGE_BROKEN
#define ENC_CODERANGE_MASK RUBY_ENC_CODERANGE_MASK
#define ENC_CODERANGE(string) ((enum ruby_coderange_type)rb_enc_str_coderange(string))
#define ENC_CODERANGE_ASCIIONLY(string) (ENC_CODERANGE(string) == ENC_CODERANGE_7BIT)
#define ENC_CODERANGE_CLEAN_P(range) ((range) == ENC_CODERANGE_7BIT || (range) == ENC_CODERANGE_VALID)
/* A string works out its own range after each change. */
#define ENC_CODERANGE_SET(string, range) ((void)(string), (void)(range))
#define ENC_CODERANGE_CLEAR(string) ((void)(string))
#define ENCODING_CODERANGE_SET(string, index, range) ((void)(range), ENCODING_SET(string, index))
#define RB_ENC_CODERANGE ENC_CODERANGE
#define RB_ENC_CODERANGE_ASCIIONLY ENC_CODERANGE_ASCIIONLY
#define RB_ENC_CODERANGE_CLEAN_P ENC_CODERANGE_CLEAN_P
#define RB_ENC_CODERANGE_SET ENC_CODERANGE_SET
#define RB_ENC_CODERANGE_CLEAR ENC_CODERANGE_CLEAR
#define RB_ENCODING_CODERANGE_SET ENCODING_CODERANGE_SET
static inline int rb_enc_str_asciionly_p(VALUE string) { return ENC_CODERANGE_ASCIIONLY(string); }

#define MBCLEN_CHARFOUND_P(length) ((length) > 0)
#define MBCLEN_CHARFOUND_LEN(length) (length)
#define MBCLEN_INVALID_P(length) ((length) == -1)
#define MBCLEN_NEEDMORE_P(length) ((length) < -1)
#define MBCLEN_NEEDMORE_LEN(length) (-1 - (length))
#define rb_enc_fast_mbclen rb_enc_mbclen
#define rb_enc_codepoint(from, end, encoding) rb_enc_codepoint_len(from, end, NULL, encoding)
#define rb_enc_prev_char(start, at, end, encoding) \
  ((at) <= (start) ? NULL : rb_enc_left_char_head(start, (const char *)(at) - 1, end, encoding))
#define rb_uv_to_utf8(to, code) balas_put_utf8(to, code)

#define ONIGENC_CODE_TO_MBC_MAXLEN 7
#define ONIGENC_MBC_CASE_FOLD_MAXLEN 18
#define ONIGENC_GET_CASE_FOLD_CODES_MAX_NUM 13
#define ONIGENC_CASE_FOLD (1 << 19)
#define ONIGENC_IS_UNICODE rb_enc_unicode_p
#define ONIGENC_MBC_MINLEN rb_enc_mbminlen
#define ONIGENC_MBC_MAXLEN rb_enc_mbmaxlen
#define ONIGENC_MBC_CASE_FOLD balas_fold_case
#define ONIGENC_CTYPE_ALPHA 1
#define ONIGENC_CTYPE_BLANK 2
#define ONIGENC_CTYPE_CNTRL 3
#define ONIGENC_CTYPE_DIGIT 4
#define ONIGENC_CTYPE_GRAPH 5
#define ONIGENC_CTYPE_LOWER 6
#define ONIGENC_CTYPE_PRINT 7
#define ONIGENC_CTYPE_PUNCT 8
#define ONIGENC_CTYPE_SPACE 9
#define ONIGENC_CTYPE_UPPER 10
#define ONIGENC_CTYPE_XDIGIT 11
#define ONIGENC_CTYPE_WORD 12
#define ONIGENC_CTYPE_ALNUM 13
#define rb_enc_isalpha(code, encoding) rb_enc_isctype(code, ONIGENC_CTYPE_ALPHA, encoding)
#define rb_enc_iscntrl(code, encoding) rb_enc_isctype(code, ONIGENC_CTYPE_CNTRL, encoding)
#define rb_enc_isdigit(code, encoding) rb_enc_isctype(code, ONIGENC_CTYPE_DIGIT, encoding)
#define rb_enc_islower(code, encoding) rb_enc_isctype(code, ONIGENC_CTYPE_LOWER, encoding)
#define rb_enc_isprint(code, encoding) rb_enc_isctype(code, ONIGENC_CTYPE_PRINT, encoding)
#define rb_enc_ispunct(code, encoding) rb_enc_isctype(code, ONIGENC_CTYPE_PUNCT, encoding)
#define rb_enc_isspace(code, encoding) rb_enc_isctype(code, ONIGENC_CTYPE_SPACE, encoding)
#define rb_enc_isupper(code, encoding) rb_enc_isctype(code, ONIGENC_CTYPE_UPPER, encoding)
#define rb_enc_isalnum(code, encoding) rb_enc_isctype(code, ONIGENC_CTYPE_ALNUM, encoding)
#define rb_enc_isascii(code, encoding) ((void)(encoding), rb_isascii(code))

#define ECONV_INVALID_REPLACE BALAS_INVALID_REPLACE
#define ECONV_UNDEF_REPLACE BALAS_UNDEF_REPLACE
#define ECONV_UNIVERSAL_NEWLINE_DECORATOR BALAS_UNIVERSAL_NEWLINE
#define ECONV_CRLF_NEWLINE_DECORATOR BALAS_CRLF_NEWLINE
#define ECONV_CR_NEWLINE_DECORATOR BALAS_CR_NEWLINE
