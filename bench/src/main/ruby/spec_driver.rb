# Runs spec files under mspec, reporting each step as a line of tab-separated fields.
#
#   ruby spec_driver.rb mspec/lib FILE...
$LOAD_PATH.unshift(ARGV.shift)
require "mspec"
require "mspec/utils/script"
require "mspec/utils/warnings"

# mspec knows the range of small integers only for the engines that it has heard of.
unless PlatformGuard.standard?
  def fixnum_max = require("rbconfig/sizeof").then { RbConfig::LIMITS["FIXNUM_MAX"] }

  def fixnum_min = -fixnum_max - 1
end

class SpecEvents
  EVENTS = [:load, :unload, :before, :after, :exception].freeze

  def load = report("load")

  def unload = report("done")

  def before(_example)
    @running = true
    @failure = nil
    @skips = MSpec.skips.size
  end

  def exception(state)
    place = (state.exception.backtrace || []).find { |line| line.include?("_spec.rb") || line.include?("/shared/") }
    message = "#{state.message.b} [#{place.to_s.b.split(":in ").first.to_s.split("/").last}]"
    @running ? @failure ||= message : report("fail", state.description, message)
  end

  def after(example)
    @running = false
    status = @failure ? "fail" : MSpec.skips.size > @skips ? "skip" : "pass"
    report(status, example.description, @failure || "")
  end

  private

  # Specs print too, so a control character sets these lines apart.
  def report(*fields)
    STDOUT.write("\n\x01#{fields.map { |field| field.b.tr("\t\r\n", "   ") }.join("\t")}\n")
    STDOUT.flush
  end
end

events = SpecEvents.new
SpecEvents::EVENTS.each { |event| MSpec.register(event, events) }
MSpec.register_files(ARGV.dup)
ARGV.clear
MSpec.process
