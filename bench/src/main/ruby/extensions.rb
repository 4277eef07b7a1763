# Prints a name and a figure, of which less is better, on each line.
require "rbconfig"
require "tmpdir"

Dir.mktmpdir do |folder|
  File.write("#{folder}/calls.c", <<~C)
    #include <ruby.h>
    static VALUE same(VALUE self, VALUE value) { return value; }
    static VALUE shout(VALUE self, VALUE text) { return rb_str_cat_cstr(rb_str_new(RSTRING_PTR(text), RSTRING_LEN(text)), "!"); }
    static VALUE repeat(VALUE self, VALUE receiver, VALUE times) {
      for (long i = NUM2LONG(times); i > 0; i--) rb_funcall(receiver, rb_intern("echo"), 1, LONG2NUM(i));
      return Qnil;
    }
    void Init_calls(void) {
      VALUE calls = rb_define_module("Calls");
      rb_define_module_function(calls, "same", same, 1);
      rb_define_module_function(calls, "shout", shout, 1);
      rb_define_module_function(calls, "repeat", repeat, 2);
    }
  C
  system(RbConfig.ruby, "-rmkmf", "-e", "create_makefile('calls')", chdir: folder, out: File::NULL, exception: true)
  system("make", chdir: folder, out: File::NULL, exception: true)
  require "#{folder}/calls"
end
require "nokogiri"
require "sqlite3"

# The lower quartile of the later half of the laps in five seconds.
def peak
  laps = []
  until laps.sum > 5
    start = Process.clock_gettime(Process::CLOCK_MONOTONIC)
    yield
    laps << Process.clock_gettime(Process::CLOCK_MONOTONIC) - start
  end
  laps.drop(laps.size / 2).sort.then { it[it.size / 4] }
end

def megabytes = File.read("/proc/self/status")[/^VmRSS:\s*(\d+)/, 1].to_i / 1024.0

def echo(value) = value

def calls(count)
  i = 0
  i = Calls.same(i) + 1 while i < count
end

def shouts(count) = count.times { Calls.shout("word #{it}") }

puts "a C method, ns\t#{peak { calls(1_000_000) } * 1e3}"
puts "rb_funcall, ns\t#{peak { Calls.repeat(self, 1_000_000) } * 1e3}"
puts "a new string in and out, ns\t#{peak { shouts(100_000) } * 1e4}"
puts "MB before 10 million of each\t#{megabytes}"
calls(10_000_000)
Calls.repeat(self, 10_000_000)
shouts(10_000_000)
puts "MB after\t#{megabytes}"

database = SQLite3::Database.new(":memory:")
database.execute_batch(<<~SQL)
  create table people (id integer primary key, name text, mail text, score real, visits integer);
  with recursive n(i) as (select 1 union all select i + 1 from n where i < 100000)
  insert into people select i, 'Person ' || i, 'person' || i || '@example.com', i / 7.0, i % 100 from n;
SQL
puts "sqlite3, ms\t#{peak { database.execute("select * from people").size == 100_000 or raise } * 1e3}"

rows = Array.new(5000) { %(<div class="item c#{it % 7}"><h2>Title #{it}</h2><p>Some <b>text</b> <a href="/page/#{it}">more</a></p></div>) }
page = "<!DOCTYPE html><html><body>#{rows.join("\n")}</body></html>"
scrape = lambda do
  document = Nokogiri::HTML(page)
  links = document.css("div.item a").map { it["href"] }
  links.size + document.xpath("//h2").map(&:text).size == 10_000 or raise
end
puts "nokogiri, ms\t#{peak(&scrape) * 1e3}"
