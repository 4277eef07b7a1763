/* Objects that wrap a C structure. */

#define RUBY_DEFAULT_FREE ((RUBY_DATA_FUNC)-1)
#define RUBY_NEVER_FREE ((RUBY_DATA_FUNC)0)
#define RUBY_TYPED_DEFAULT_FREE RUBY_DEFAULT_FREE
#define RUBY_TYPED_NEVER_FREE RUBY_NEVER_FREE

enum rbimpl_typeddata_flags {
  RUBY_TYPED_FREE_IMMEDIATELY = 1,
  RUBY_TYPED_EMBEDDABLE = 2,
  RUBY_TYPED_WB_PROTECTED = RUBY_FL_WB_PROTECTED,
  RUBY_TYPED_FROZEN_SHAREABLE = RUBY_FL_SHAREABLE,
  RUBY_TYPED_DECL_MARKING = RUBY_FL_USER2
};
#define RUBY_TYPED_FREE_IMMEDIATELY RUBY_TYPED_FREE_IMMEDIATELY
#define RUBY_TYPED_WB_PROTECTED RUBY_TYPED_WB_PROTECTED
#define RUBY_TYPED_FROZEN_SHAREABLE RUBY_TYPED_FROZEN_SHAREABLE

/* With RUBY_TYPED_DECL_MARKING, dmark is a list of the offsets of the VALUEs. */
#define RUBY_REF_EDGE(type, member) offsetof(type, member)
#define RUBY_REF_END SIZE_MAX
#define RUBY_REFERENCES(name) static const size_t name[]
#define RUBY_REFERENCES_START(name) RUBY_REFERENCES(name) = {
#define RUBY_REFERENCES_END RUBY_REF_END, };
#define REF_LIST_NAME(name) ((RUBY_DATA_FUNC)(name))

#define RDATA(value) ((struct RData *)(value))
#define RTYPEDDATA(value) ((struct RTypedData *)(value))
#define DATA_PTR(value) (RDATA(value)->data)
#define RTYPEDDATA_DATA(value) (RTYPEDDATA(value)->data)
#define RTYPEDDATA_GET_DATA RTYPEDDATA_DATA
#define RTYPEDDATA_P(value) (RTYPEDDATA(value)->typed_flag == 1)
#define RTYPEDDATA_TYPE(value) (RTYPEDDATA(value)->type)
#define RTYPEDDATA_EMBEDDED_P(value) ((void)(value), false)

static inline VALUE rb_data_object_wrap(VALUE klass, void *data, RUBY_DATA_FUNC mark, RUBY_DATA_FUNC release) {
  return balas_wrap(klass, (VALUE)mark, (VALUE)release, data);
}
static inline VALUE rb_data_typed_object_wrap(VALUE klass, void *data, const rb_data_type_t *type) {
  return balas_wrap(klass, (VALUE)type, 1, data);
}
static inline VALUE balas_with_zeroes(VALUE object, size_t size) {
  DATA_PTR(object) = ruby_xcalloc(1, size);
  return object;
}
static inline VALUE rb_data_object_zalloc(VALUE klass, size_t size, RUBY_DATA_FUNC mark, RUBY_DATA_FUNC release) {
  return balas_with_zeroes(rb_data_object_wrap(klass, NULL, mark, release), size);
}
static inline VALUE rb_data_typed_object_zalloc(VALUE klass, size_t size, const rb_data_type_t *type) {
  return balas_with_zeroes(rb_data_typed_object_wrap(klass, NULL, type), size);
}
#define rb_data_object_alloc rb_data_object_wrap
#define rb_data_typed_object_alloc rb_data_typed_object_wrap

static inline int rb_typeddata_inherited_p(const rb_data_type_t *type, const rb_data_type_t *ancestor) {
  while (type != NULL && type != ancestor) type = type->parent;
  return type != NULL;
}
static inline int rb_typeddata_is_kind_of(VALUE value, const rb_data_type_t *type) {
  return RB_TYPE_P(value, T_DATA) && RTYPEDDATA_P(value) && rb_typeddata_inherited_p(RTYPEDDATA_TYPE(value), type);
}
static inline void *rb_check_typeddata(VALUE value, const rb_data_type_t *type) {
  if (RB_UNLIKELY(!rb_typeddata_is_kind_of(value, type))) {
    bool typed = RB_TYPE_P(value, T_DATA) && RTYPEDDATA_P(value);
    balas_wrong_type(value, typed ? RTYPEDDATA_TYPE(value)->wrap_struct_name : NULL, type->wrap_struct_name);
  }
  return DATA_PTR(value);
}
static inline void *rb_data_object_get(VALUE value) {
  Check_Type(value, T_DATA);
  return DATA_PTR(value);
}
#define Check_TypedStruct(value, type) rb_check_typeddata((VALUE)(value), type)

#define BALAS_MADE(making, type, pointer) \
  __extension__({ \
    VALUE balas_made = making; \
    (pointer) = (type *)DATA_PTR(balas_made); \
    (void)(pointer); \
    balas_made; \
  })
#define Data_Wrap_Struct(klass, mark, release, pointer) \
  rb_data_object_wrap(klass, pointer, (RUBY_DATA_FUNC)(mark), (RUBY_DATA_FUNC)(release))
#define Data_Make_Struct(klass, type, mark, release, pointer) \
  BALAS_MADE(rb_data_object_zalloc(klass, sizeof(type), (RUBY_DATA_FUNC)(mark), (RUBY_DATA_FUNC)(release)), type, pointer)
#define Data_Get_Struct(value, type, pointer) ((pointer) = (type *)rb_data_object_get(value))
#define TypedData_Wrap_Struct(klass, data_type, pointer) rb_data_typed_object_wrap(klass, pointer, data_type)
#define TypedData_Make_Struct(klass, type, data_type, pointer) \
  BALAS_MADE(rb_data_typed_object_zalloc(klass, sizeof(type), data_type), type, pointer)
#define TypedData_Get_Struct(value, type, data_type, pointer) ((pointer) = (type *)rb_check_typeddata(value, data_type))

static inline rb_alloc_func_t rb_get_alloc_func(VALUE klass) { return balas_allocator(klass, balas_allocate_as_core); }
