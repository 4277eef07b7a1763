def outcome
  p yield
rescue StandardError => error
  p [error.class, error.message[/[^:]*/]]
end

outcome { [defined?((; missing)), defined?((missing))] }
outcome { [File.expand_path(".", "//"), File.expand_path("a", "//"), File.expand_path("a", "/")] }
outcome { global_variables.grep(/\A\$[1-9]/) }
outcome { "ac" =~ /(a)(b)?(c)/ && global_variables.grep(/\A\$[1-9]/).sort }
outcome { ARGF.class.new(__FILE__).readlines(0) }
outcome { ARGF.class.new(__FILE__).each_line(0).first }
outcome { Random.new.freeze.send(:initialize_copy, Random.new) }
outcome { File.stat(__FILE__).freeze.send(:initialize_copy, File.stat(__FILE__)) }
outcome { Kernel.instance_method(:tap).source_location.first.start_with?("<internal:") }

events = []
TracePoint.new(:c_call) { events << it.method_id }.enable { Object.new.tap { 1 } }
p events

events.clear
fiber = Fiber.new { raise "inside" }
TracePoint.new(:raise) { events << Fiber.current.equal?(fiber) }.enable { outcome { fiber.resume } }
p events
