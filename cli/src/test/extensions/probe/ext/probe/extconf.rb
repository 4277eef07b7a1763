require "mkmf"

abort "a function of the API was not found" unless have_func("rb_io_descriptor", "ruby/io.h")
abort "a made-up function was found" if have_func("rb_made_up")
abort "C++ was not tried" unless MakeMakefile["C++"].try_compile("#include <vector>")
create_makefile("probe")
