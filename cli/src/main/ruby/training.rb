# The launcher runs this once after a build. The JVM's ahead-of-time cache then holds the classes
# that it loaded, ready linked, and knows which methods HotSpot compiled. So it should do what most
# programs do, with the bundled library alone, and with nothing that bin/bench measures.

require_relative "training/language"
require_relative "training/objects"
require_relative "training/text"
require_relative "training/formats"
require_relative "training/files"
require_relative "training/test_run"
