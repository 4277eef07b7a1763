#include <ruby.h>

extern VALUE probe;

struct box {
  VALUE marked;
  VALUE unmarked;
  bool announces;
};

static long living;
static VALUE registered;

static void mark(void *box) { rb_gc_mark(((struct box *)box)->marked); }

static void release(void *box) {
  if (((struct box *)box)->announces) dprintf(1, "freed at exit\n");
  living--;
  xfree(box);
}

static const rb_data_type_t box_type = {"box", {mark, release}, .flags = RUBY_TYPED_FREE_IMMEDIATELY};

static struct box *box_of(VALUE self) { return rb_check_typeddata(self, &box_type); }

static VALUE allocate(VALUE type) {
  struct box *box;
  living++;
  return TypedData_Make_Struct(type, struct box, &box_type, box);
}

static VALUE put(VALUE self, VALUE value) { return box_of(self)->marked = value; }
static VALUE get(VALUE self) { return box_of(self)->marked; }
static VALUE announce(VALUE self) { return box_of(self)->announces = true, self; }
static VALUE peek(VALUE self, VALUE box) { return get(box); }
static VALUE count(VALUE self) { return LONG2NUM(living); }

/* The new string is alive only as an element of the array. */
static VALUE put_unmarked(VALUE self) {
  VALUE keeper = rb_ary_new();
  rb_ary_push(keeper, box_of(self)->unmarked = rb_str_new_cstr("kept by an array"));
  rb_iv_set(self, "@keeper", keeper);
  return Qnil;
}

static VALUE get_unmarked(VALUE self) { return box_of(self)->unmarked; }
static VALUE get_registered(VALUE self) { return registered; }

static VALUE churn(VALUE self, VALUE times) {
  VALUE first = rb_str_new_cstr("on the stack");
  for (long i = NUM2LONG(times); i > 0; i--) rb_str_new(NULL, 1000);
  return first;
}

static int sum_and_drop_odd(st_data_t key, st_data_t value, st_data_t sum) {
  *(long *)sum += value;
  return key % 2 ? ST_DELETE : ST_CONTINUE;
}

static VALUE table(VALUE self, VALUE size) {
  st_table *squares = st_init_numtable();
  long sum = 0;
  for (long i = 0; i < NUM2LONG(size); i++) st_insert(squares, i, i * i);
  st_foreach(squares, sum_and_drop_odd, (st_data_t)&sum);
  VALUE result = rb_ary_new_from_args(3, LONG2NUM(sum), LONG2NUM(squares->num_entries), INT2FIX(st_lookup(squares, 3, NULL)));
  st_free_table(squares);
  return result;
}

void define_memory(void) {
  VALUE box = rb_define_class_under(probe, "Box", rb_cObject);
  rb_define_alloc_func(box, allocate);
  rb_define_method(box, "put", put, 1);
  rb_define_method(box, "get", get, 0);
  rb_define_method(box, "announce", announce, 0);
  rb_define_method(box, "put_unmarked", put_unmarked, 0);
  rb_define_method(box, "get_unmarked", get_unmarked, 0);
  rb_define_singleton_method(box, "living", count, 0);
  rb_define_module_function(probe, "peek", peek, 1);
  rb_define_module_function(probe, "registered", get_registered, 0);
  rb_define_module_function(probe, "churn", churn, 1);
  rb_define_module_function(probe, "table", table, 1);
  rb_gc_register_address(&registered);
  registered = rb_str_new_cstr("registered");
}
