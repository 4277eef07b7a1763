#include <ruby.h>
#include <ruby/fiber/scheduler.h>
#include <ruby/io/buffer.h>
#include <ruby/thread.h>

extern VALUE probe;

static void *read_one(void *descriptor) {
  char byte;
  return read((int)(long)descriptor, &byte, 1) == 1 ? (void *)(long)byte : NULL;
}

static VALUE wait_for_byte(VALUE self, VALUE descriptor) {
  return INT2FIX((long)rb_thread_call_without_gvl(read_one, (void *)NUM2LONG(descriptor), RUBY_UBF_IO, NULL));
}

static void *spin(void *stopped) {
  while (!*(volatile int *)stopped) usleep(1000);
  return NULL;
}

static void stop(void *stopped) { *(volatile int *)stopped = 1; }

static VALUE wait_until_stopped(VALUE self) {
  int stopped = 0;
  rb_thread_call_without_gvl(spin, &stopped, stop, &stopped);
  return Qtrue;
}

static void *inside(void *unused) { return (void *)rb_yield(Qnil); }
static void *outside(void *unused) { return rb_thread_call_with_gvl(inside, NULL); }
static VALUE out_and_in(VALUE self) { return (VALUE)rb_thread_call_without_gvl(outside, NULL, NULL, NULL); }

/* As a scheduler reads: other fibers may run between taking the pointer and using it. */
static VALUE read_into(VALUE self, VALUE descriptor, VALUE buffer) {
  void *base;
  size_t size;
  rb_io_buffer_get_bytes_for_writing(buffer, &base, &size);
  if (rb_block_given_p()) rb_yield(Qnil);
  ssize_t count = read(NUM2INT(descriptor), base, size);
  return rb_fiber_scheduler_io_result(count, errno);
}

static VALUE bytes_of(VALUE self, VALUE buffer) {
  const void *base;
  size_t size;
  rb_io_buffer_get_bytes_for_reading(buffer, &base, &size);
  return base ? rb_str_new(base, size) : Qnil;
}

static VALUE is_fiber(VALUE self, VALUE object) { return rb_obj_is_fiber(object); }
static VALUE raise_in(int count, VALUE *values, VALUE self) { return rb_fiber_raise(values[0], count - 1, values + 1); }

void define_threads(void) {
  rb_define_module_function(probe, "raise_in", raise_in, -1);
  rb_define_module_function(probe, "read_into", read_into, 2);
  rb_define_module_function(probe, "bytes_of", bytes_of, 1);
  rb_define_module_function(probe, "fiber?", is_fiber, 1);
  rb_define_module_function(probe, "wait_for_byte", wait_for_byte, 1);
  rb_define_module_function(probe, "wait_until_stopped", wait_until_stopped, 0);
  rb_define_module_function(probe, "out_and_in", out_and_in, 0);
}
