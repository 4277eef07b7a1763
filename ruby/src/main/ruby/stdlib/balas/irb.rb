# Loads irb for `binding.irb`, which works under a Gemfile that does not name it too.

if defined?(Bundler) && !$LOAD_PATH.resolve_feature_path("irb")
  $LOAD_PATH.concat(Dir.glob("{irb,rdoc,reline}-[0-9]*/lib", base: gems = "#{Gem.default_dir}/gems").map { "#{gems}/#{it}" })
end
require "irb"
