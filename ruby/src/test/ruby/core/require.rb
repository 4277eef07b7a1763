folder = File.join(ENV.fetch("TMPDIR", "/tmp"), "balas-require-#{Process.pid}-#{rand(1 << 30)}")
Dir.mkdir(folder)
sources = {
  "once.rb" => "puts 'once'; require 'once'",
  "beside.rb" => "p require_relative('once')",
  "lazy.rb" => "puts 'lazy'; class Holder::Lazy; end",
  "empty.rb" => "",
  "wrapped.rb" => "WRAPPED = 1",
}

begin
  sources.each { |name, text| File.write(File.join(folder, name), text) }
  $LOAD_PATH.unshift(folder)
  p [require("once"), require("once.rb"), require("#{folder}/./once"), require("beside")]
  p $LOADED_FEATURES.pop(2).map { File.basename(it) }
  p require("once"), load("once.rb")

  wrapper = Module.new
  load "wrapped.rb", wrapper
  p wrapper::WRAPPED, defined?(WRAPPED)

  module Holder
    autoload :Lazy, "lazy"
    autoload :Absent, "empty"
  end
  p Holder.autoload?(:Lazy), Holder.const_defined?(:Lazy), Holder::Lazy, Holder.autoload?(:Lazy)
  p((Holder::Absent rescue $!.class), Holder.constants)

  begin
    require "no/such/feature"
  rescue LoadError => e
    p e.message, e.path
  end
ensure
  sources.each_key { File.delete(File.join(folder, it)) }
  Dir.rmdir(folder)
end
