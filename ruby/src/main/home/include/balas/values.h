/* What a VALUE is: its type, its flags, and the numbers that it can hold. */

#define Qfalse ((VALUE)BALAS_FALSE)
#define RUBY_Qfalse Qfalse
#define Qtrue ((VALUE)BALAS_TRUE)
#define RUBY_Qtrue Qtrue
#define Qnil ((VALUE)BALAS_NIL)
#define RUBY_Qnil Qnil
#define Qundef ((VALUE)BALAS_UNDEF)
#define RUBY_Qundef Qundef

enum ruby_value_type {
  RUBY_T_NONE = BALAS_T_NONE,
  RUBY_T_OBJECT = BALAS_T_OBJECT,
  RUBY_T_CLASS = BALAS_T_CLASS,
  RUBY_T_MODULE = BALAS_T_MODULE,
  RUBY_T_FLOAT = BALAS_T_FLOAT,
  RUBY_T_STRING = BALAS_T_STRING,
  RUBY_T_REGEXP = BALAS_T_REGEXP,
  RUBY_T_ARRAY = BALAS_T_ARRAY,
  RUBY_T_HASH = BALAS_T_HASH,
  RUBY_T_STRUCT = BALAS_T_STRUCT,
  RUBY_T_BIGNUM = BALAS_T_BIGNUM,
  RUBY_T_FILE = BALAS_T_FILE,
  RUBY_T_DATA = BALAS_T_DATA,
  RUBY_T_MATCH = BALAS_T_MATCH,
  RUBY_T_COMPLEX = BALAS_T_COMPLEX,
  RUBY_T_RATIONAL = BALAS_T_RATIONAL,
  RUBY_T_NIL = BALAS_T_NIL,
  RUBY_T_TRUE = BALAS_T_TRUE,
  RUBY_T_FALSE = BALAS_T_FALSE,
  RUBY_T_SYMBOL = BALAS_T_SYMBOL,
  RUBY_T_FIXNUM = BALAS_T_FIXNUM,
  RUBY_T_UNDEF = BALAS_T_UNDEF,
  RUBY_T_IMEMO = BALAS_T_IMEMO,
  RUBY_T_NODE = BALAS_T_NODE,
  RUBY_T_ICLASS = BALAS_T_ICLASS,
  RUBY_T_ZOMBIE = BALAS_T_ZOMBIE,
  RUBY_T_MOVED = BALAS_T_MOVED,
  RUBY_T_MASK = BALAS_T_MASK,
};
#define T_NONE RUBY_T_NONE
#define T_OBJECT RUBY_T_OBJECT
#define T_CLASS RUBY_T_CLASS
#define T_MODULE RUBY_T_MODULE
#define T_FLOAT RUBY_T_FLOAT
#define T_STRING RUBY_T_STRING
#define T_REGEXP RUBY_T_REGEXP
#define T_ARRAY RUBY_T_ARRAY
#define T_HASH RUBY_T_HASH
#define T_STRUCT RUBY_T_STRUCT
#define T_BIGNUM RUBY_T_BIGNUM
#define T_FILE RUBY_T_FILE
#define T_DATA RUBY_T_DATA
#define T_MATCH RUBY_T_MATCH
#define T_COMPLEX RUBY_T_COMPLEX
#define T_RATIONAL RUBY_T_RATIONAL
#define T_NIL RUBY_T_NIL
#define T_TRUE RUBY_T_TRUE
#define T_FALSE RUBY_T_FALSE
#define T_SYMBOL RUBY_T_SYMBOL
#define T_FIXNUM RUBY_T_FIXNUM
#define T_UNDEF RUBY_T_UNDEF
#define T_IMEMO RUBY_T_IMEMO
#define T_NODE RUBY_T_NODE
#define T_ICLASS RUBY_T_ICLASS
#define T_ZOMBIE RUBY_T_ZOMBIE
#define T_MOVED RUBY_T_MOVED
#define T_MASK RUBY_T_MASK

enum ruby_fl_type {
  RUBY_FL_WB_PROTECTED = 1 << 5,
  RUBY_FL_PROMOTED = 1 << 6,
  RUBY_FL_FINALIZE = 1 << 7,
  RUBY_FL_SHAREABLE = 1 << 8,
  RUBY_FL_EXIVAR = 1 << 10,
  RUBY_FL_FREEZE = BALAS_FROZEN,
  RUBY_FL_USHIFT = 12,
  RUBY_FL_USER0 = 1 << 12,
  RUBY_FL_USER1 = 1 << 13,
  RUBY_FL_USER2 = 1 << 14,
  RUBY_FL_USER3 = 1 << 15,
  RUBY_FL_USER4 = 1 << 16,
  RUBY_FL_USER5 = 1 << 17,
  RUBY_FL_USER6 = 1 << 18,
  RUBY_FL_USER7 = 1 << 19,
  RUBY_FL_USER8 = 1 << 20,
  RUBY_FL_USER9 = 1 << 21,
};
#define FL_WB_PROTECTED ((VALUE)RUBY_FL_WB_PROTECTED)
#define FL_PROMOTED ((VALUE)RUBY_FL_PROMOTED)
#define FL_FINALIZE ((VALUE)RUBY_FL_FINALIZE)
#define FL_SHAREABLE ((VALUE)RUBY_FL_SHAREABLE)
#define FL_EXIVAR ((VALUE)RUBY_FL_EXIVAR)
#define FL_FREEZE ((VALUE)RUBY_FL_FREEZE)
#define FL_USHIFT ((VALUE)RUBY_FL_USHIFT)
#define FL_USER0 ((VALUE)RUBY_FL_USER0)
#define FL_USER1 ((VALUE)RUBY_FL_USER1)
#define FL_USER2 ((VALUE)RUBY_FL_USER2)
#define FL_USER3 ((VALUE)RUBY_FL_USER3)
#define FL_USER4 ((VALUE)RUBY_FL_USER4)
#define FL_USER5 ((VALUE)RUBY_FL_USER5)
#define FL_USER6 ((VALUE)RUBY_FL_USER6)
#define FL_USER7 ((VALUE)RUBY_FL_USER7)
#define FL_USER8 ((VALUE)RUBY_FL_USER8)
#define FL_USER9 ((VALUE)RUBY_FL_USER9)

#define RTEST(value) (((VALUE)(value) & ~Qnil) != 0)
#define NIL_P(value) ((VALUE)(value) == Qnil)
#define RB_UNDEF_P(value) ((VALUE)(value) == Qundef)
#define FIXNUM_P(value) (((VALUE)(value) & 1) != 0)
#define FLONUM_P(value) (((VALUE)(value) & 3) == 2)
#define SYMBOL_P(value) (((VALUE)(value) & 0xff) == BALAS_SYMBOL_TAG)
#define IMMEDIATE_P(value) (((VALUE)(value) & 7) != 0)
#define FIXNUM_FLAG 1
#define RB_TEST RTEST
#define RB_NIL_P NIL_P
#define RB_FIXNUM_P FIXNUM_P
#define RB_FLONUM_P FLONUM_P
#define RB_SYMBOL_P SYMBOL_P
#define STATIC_SYM_P SYMBOL_P
#define RB_STATIC_SYM_P SYMBOL_P
#define RB_DYNAMIC_SYM_P(value) ((void)(value), false)
#define RB_IMMEDIATE_P IMMEDIATE_P

static inline bool balas_is_immediate(VALUE value) { return IMMEDIATE_P(value) || value == Qfalse; }
static inline VALUE rb_special_const_p(VALUE value) { return balas_is_immediate(value) ? Qtrue : Qfalse; }
#define SPECIAL_CONST_P(value) balas_is_immediate((VALUE)(value))
#define RB_SPECIAL_CONST_P SPECIAL_CONST_P

#define BUILTIN_TYPE(value) ((enum ruby_value_type)(((struct RBasic *)(value))->flags & RUBY_T_MASK))
#define RB_BUILTIN_TYPE BUILTIN_TYPE

static inline enum ruby_value_type rb_type(VALUE value) {
  if (!SPECIAL_CONST_P(value)) return BUILTIN_TYPE(value);
  if (FIXNUM_P(value)) return T_FIXNUM;
  if (FLONUM_P(value)) return T_FLOAT;
  if (SYMBOL_P(value)) return T_SYMBOL;
  return value == Qnil ? T_NIL : value == Qtrue ? T_TRUE : value == Qfalse ? T_FALSE : T_UNDEF;
}
#define TYPE(value) ((int)rb_type((VALUE)(value)))
#define RB_TYPE_P(value, type) (TYPE(value) == (int)(type))
#define rb_type_p RB_TYPE_P
#define RB_FLOAT_TYPE_P(value) RB_TYPE_P(value, T_FLOAT)
static inline bool rb_integer_type_p(VALUE value) { return FIXNUM_P(value) || RB_TYPE_P(value, T_BIGNUM); }
#define RB_INTEGER_TYPE_P rb_integer_type_p

static inline void rb_check_type(VALUE value, int type) {
  if (RB_UNLIKELY(TYPE(value) != type || (type == T_DATA && ((struct RTypedData *)value)->typed_flag == 1))) {
    rb_unexpected_type(value, type);
  }
}
#define Check_Type(value, type) rb_check_type((VALUE)(value), type)

/* The slot, with its flags and its length up to date. */
static inline struct RBasic *balas_described(VALUE value) {
  struct RBasic *slot = (struct RBasic *)value;
  if (slot->stamp < balas_world->epoch) balas_describe(value);
  return slot;
}

static inline struct RBasic *balas_basic(VALUE value) {
  VALUE klass = rb_class_of(value);
  struct RBasic *slot = balas_described(value);
  slot->klass = klass;
  return slot;
}
#define RBASIC(value) balas_basic((VALUE)(value))
#define RBASIC_CLASS rb_class_of
#define CLASS_OF(value) rb_class_of((VALUE)(value))

#define FL_ABLE(value) (!SPECIAL_CONST_P(value))
static inline VALUE RB_FL_TEST(VALUE value, VALUE flags) {
  return FL_ABLE(value) ? balas_described(value)->flags & flags : 0;
}
static inline void RB_FL_SET(VALUE value, VALUE flags) {
  if (flags & FL_FREEZE) rb_obj_freeze(value);
  if (FL_ABLE(value)) ((struct RBasic *)value)->flags |= flags;
}
static inline void RB_FL_UNSET(VALUE value, VALUE flags) {
  if (RB_FL_TEST(value, flags & FL_FREEZE)) rb_notimplement();
  if (FL_ABLE(value)) ((struct RBasic *)value)->flags &= ~flags;
}
#define FL_TEST RB_FL_TEST
#define FL_TEST_RAW RB_FL_TEST
#define RB_FL_TEST_RAW RB_FL_TEST
#define FL_ANY(value, flags) (RB_FL_TEST(value, flags) != 0)
#define FL_ALL(value, flags) (RB_FL_TEST(value, flags) == (flags))
#define FL_SET RB_FL_SET
#define FL_SET_RAW RB_FL_SET
#define RB_FL_SET_RAW RB_FL_SET
#define FL_UNSET RB_FL_UNSET
#define FL_UNSET_RAW RB_FL_UNSET
#define RB_FL_UNSET_RAW RB_FL_UNSET
#define RB_FL_ABLE FL_ABLE
#define RB_FL_ANY FL_ANY
#define RB_FL_ANY_RAW FL_ANY
#define RB_FL_ALL FL_ALL

static inline bool RB_OBJ_FROZEN(VALUE value) { return !FL_ABLE(value) || RB_FL_TEST(value, FL_FREEZE); }
#define OBJ_FROZEN RB_OBJ_FROZEN
#define OBJ_FROZEN_RAW RB_OBJ_FROZEN
#define RB_OBJ_FROZEN_RAW RB_OBJ_FROZEN
#define OBJ_FREEZE(value) ((void)rb_obj_freeze(value))
#define RB_OBJ_FREEZE OBJ_FREEZE
#define OBJ_FREEZE_RAW OBJ_FREEZE
#define RB_OBJ_FREEZE_RAW OBJ_FREEZE
#define rb_obj_freeze_inline OBJ_FREEZE
static inline VALUE rb_obj_frozen_p(VALUE value) { return RB_OBJ_FROZEN(value) ? Qtrue : Qfalse; }

/* Integers. */

#define FIXNUM_MAX (LONG_MAX / 2)
#define FIXNUM_MIN (LONG_MIN / 2)
#define POSFIXABLE(number) ((number) < FIXNUM_MAX + 1)
#define NEGFIXABLE(number) ((number) >= FIXNUM_MIN)
#define FIXABLE(number) (POSFIXABLE(number) && NEGFIXABLE(number))
#define INT2FIX(number) ((VALUE)(long)(number) << 1 | 1)
#define FIX2LONG(value) ((long)(value) >> 1)
#define FIX2ULONG(value) ((unsigned long)FIX2LONG(value))

static inline VALUE rb_int2inum(long number) { return FIXABLE(number) ? INT2FIX(number) : rb_int2big(number); }
static inline VALUE rb_uint2inum(unsigned long number) {
  return number <= FIXNUM_MAX ? INT2FIX(number) : rb_uint2big(number);
}
static inline long balas_to_long(VALUE value) { return FIXNUM_P(value) ? FIX2LONG(value) : rb_num2long(value); }
static inline unsigned long balas_to_ulong(VALUE value) {
  return FIXNUM_P(value) ? FIX2ULONG(value) : rb_num2ulong(value);
}
static inline long long balas_to_ll(VALUE value) { return FIXNUM_P(value) ? FIX2LONG(value) : rb_num2ll(value); }
static inline unsigned long long balas_to_ull(VALUE value) {
  return FIXNUM_P(value) ? FIX2ULONG(value) : rb_num2ull(value);
}
static inline int balas_to_int(VALUE value) {
  return (int)(FIXNUM_P(value) && FIX2LONG(value) == (int)FIX2LONG(value) ? FIX2LONG(value) : rb_num2int(value));
}
static inline unsigned int balas_to_uint(VALUE value) {
  return (unsigned int)(FIXNUM_P(value) && FIX2ULONG(value) <= UINT_MAX ? FIX2ULONG(value) : rb_num2uint(value));
}
static inline int rb_long2int(long number) {
  if (number != (int)number) rb_out_of_int(number);
  return (int)number;
}

#define RB_INT2FIX INT2FIX
#define RB_FIX2LONG FIX2LONG
#define RB_FIX2ULONG FIX2ULONG
#define RB_FIXABLE FIXABLE
#define RB_POSFIXABLE POSFIXABLE
#define RB_NEGFIXABLE NEGFIXABLE
#define RUBY_FIXNUM_MAX FIXNUM_MAX
#define RUBY_FIXNUM_MIN FIXNUM_MIN
#define LONG2FIX INT2FIX
#define RB_LONG2FIX LONG2FIX
#define CHR2FIX(character) INT2FIX((character) & 0xff)
#define RB_CHR2FIX CHR2FIX
#define ST2FIX(hash) INT2FIX(hash)
#define RB_ST2FIX ST2FIX
#define INT2NUM(number) INT2FIX((int)(number))
#define RB_INT2NUM INT2NUM
#define UINT2NUM(number) INT2FIX((unsigned int)(number))
#define RB_UINT2NUM UINT2NUM
#define LONG2NUM rb_int2inum
#define RB_LONG2NUM LONG2NUM
#define ULONG2NUM rb_uint2inum
#define RB_ULONG2NUM ULONG2NUM
#define LL2NUM rb_int2inum
#define RB_LL2NUM LL2NUM
#define ULL2NUM rb_uint2inum
#define RB_ULL2NUM ULL2NUM
#define SIZE2NUM rb_uint2inum
#define RB_SIZE2NUM SIZE2NUM
#define SSIZE2NUM rb_int2inum
#define RB_SSIZE2NUM SSIZE2NUM
#define NUM2INT balas_to_int
#define RB_NUM2INT NUM2INT
#define NUM2UINT balas_to_uint
#define RB_NUM2UINT NUM2UINT
#define NUM2LONG balas_to_long
#define RB_NUM2LONG NUM2LONG
#define NUM2ULONG balas_to_ulong
#define RB_NUM2ULONG NUM2ULONG
#define NUM2LL balas_to_ll
#define RB_NUM2LL NUM2LL
#define NUM2ULL balas_to_ull
#define RB_NUM2ULL NUM2ULL
#define NUM2SHORT rb_num2short
#define RB_NUM2SHORT NUM2SHORT
#define NUM2USHORT rb_num2ushort
#define RB_NUM2USHORT NUM2USHORT
#define NUM2CHR balas_to_char
#define RB_NUM2CHR NUM2CHR
#define NUM2SIZE balas_to_ulong
#define RB_NUM2SIZE NUM2SIZE
#define NUM2SSIZE balas_to_long
#define RB_NUM2SSIZE NUM2SSIZE
#define FIX2INT NUM2INT
#define RB_FIX2INT FIX2INT
#define FIX2UINT NUM2UINT
#define RB_FIX2UINT FIX2UINT
#define FIX2SHORT NUM2SHORT
#define RB_FIX2SHORT FIX2SHORT
#define SIZET2NUM ULONG2NUM
#define NUM2SIZET NUM2ULONG
#define SSIZET2NUM LONG2NUM
#define NUM2SSIZET NUM2LONG
#define OFFT2NUM LONG2NUM
#define NUM2OFFT NUM2LONG
#define TIMET2NUM LONG2NUM
#define NUM2TIMET NUM2LONG
#define PIDT2NUM INT2NUM
#define NUM2PIDT NUM2INT
#define UIDT2NUM UINT2NUM
#define NUM2UIDT NUM2UINT
#define GIDT2NUM UINT2NUM
#define NUM2GIDT NUM2UINT
#define MODET2NUM UINT2NUM
#define NUM2MODET NUM2UINT
#define rb_ll2inum rb_int2inum
#define rb_ull2inum rb_uint2inum
#define rb_int_new rb_int2inum
#define rb_uint_new rb_uint2inum
#define RBIGNUM_POSITIVE_P(value) (FIX2LONG(rb_big_cmp(value, INT2FIX(0))) >= 0)
#define RBIGNUM_NEGATIVE_P(value) (!RBIGNUM_POSITIVE_P(value))
#define rb_big_sign RBIGNUM_POSITIVE_P
#define RBIGNUM_SIGN RBIGNUM_POSITIVE_P

#define INTEGER_PACK_MSWORD_FIRST BALAS_PACK_MSWORD_FIRST
#define INTEGER_PACK_LSWORD_FIRST 0x02
#define INTEGER_PACK_MSBYTE_FIRST BALAS_PACK_MSBYTE_FIRST
#define INTEGER_PACK_LSBYTE_FIRST 0x20
#define INTEGER_PACK_NATIVE_BYTE_ORDER 0x40
#define INTEGER_PACK_NATIVE INTEGER_PACK_NATIVE_BYTE_ORDER
#define INTEGER_PACK_2COMP BALAS_PACK_2COMP
#define INTEGER_PACK_FORCE_BIGNUM 0x100
#define INTEGER_PACK_NEGATIVE BALAS_PACK_NEGATIVE
#define INTEGER_PACK_FORCE_GENERIC_IMPLEMENTATION 0x400
#define INTEGER_PACK_LITTLE_ENDIAN (INTEGER_PACK_LSWORD_FIRST | INTEGER_PACK_LSBYTE_FIRST)
#define INTEGER_PACK_BIG_ENDIAN (INTEGER_PACK_MSWORD_FIRST | INTEGER_PACK_MSBYTE_FIRST)

static inline void rb_big_pack(VALUE value, unsigned long *words, long count) {
  rb_integer_pack(value, words, count, sizeof *words, 0, INTEGER_PACK_LITTLE_ENDIAN | INTEGER_PACK_2COMP);
}
static inline VALUE rb_big_unpack(unsigned long *words, long count) {
  return rb_integer_unpack(words, count, sizeof *words, 0, INTEGER_PACK_LITTLE_ENDIAN | INTEGER_PACK_2COMP);
}

/* Floats. Immediates.java explains which are immediate. */

static inline VALUE rb_float_new(double number) {
  VALUE bits = balas_bits_of(number);
  VALUE offset = bits - BALAS_FLONUM_BIAS;
  VALUE turned = offset << 3 | offset >> 61;
  return bits == 0 ? 2 : (turned & 3) == 0 && turned != 0 ? turned | 2 : rb_float_new_in_heap(number);
}
static inline double balas_to_double(VALUE value) {
  VALUE turned = value - 2;
  if (!FLONUM_P(value)) return rb_num2dbl(value);
  return turned == 0 ? 0 : balas_double_of((turned >> 3 | turned << 61) + BALAS_FLONUM_BIAS);
}
#define DBL2NUM rb_float_new
#define NUM2DBL balas_to_double
#define RFLOAT_VALUE balas_to_double
#define rb_float_value balas_to_double
double ruby_strtod(const char *, char **);

#define rb_Rational1(value) rb_Rational(value, INT2FIX(1))
#define rb_Rational2 rb_Rational
#define rb_rational_new1(value) rb_rational_new(value, INT2FIX(1))
#define rb_rational_new2 rb_rational_new
#define rb_Complex1(value) rb_Complex(value, INT2FIX(0))
#define rb_Complex2 rb_Complex
#define rb_complex_new1(value) rb_complex_new(value, INT2FIX(0))
#define rb_complex_new2 rb_complex_new

/* Symbols. An ID is its symbol's VALUE, or the character of an operator. */

static inline VALUE rb_id2sym(ID id) { return id < BALAS_FIRST_ID ? balas_operator_symbol(id) : id; }
#define ID2SYM rb_id2sym
#define RB_ID2SYM rb_id2sym
#define SYM2ID rb_sym2id
#define RB_SYM2ID rb_sym2id
#define rb_intern(name) \
  (__builtin_constant_p(name) ? __extension__({ \
    static ID balas_known; \
    balas_known ? balas_known : (balas_known = (rb_intern)(name)); \
  }) : (rb_intern)(name))
#define rb_intern_const (rb_intern)
#define CONST_ID(variable, name) ((variable) = rb_intern(name))
#define RUBY_CONST_ID CONST_ID
