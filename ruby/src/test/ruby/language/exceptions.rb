require_relative "fixtures/show"

def sorted(error)
  raise error if error
rescue TypeError, ArgumentError => e
  [:first, e.class]
rescue *[KeyError, IOError], NameError
  [:second, $!.class]
rescue
  :standard
else
  :none
end

def overriding
  yield
ensure
  return :ensure
end

def keeping(a)
  return a
ensure
  a += 1
end

def layers(log)
  [1].each do
    begin
      return log << :return
    ensure
      log << :inner
    end
  end
ensure
  log << :outer
end

def down(n) = n == 0 ? raise(IOError, "deep") : down(n - 1) + 1
def endless(n) = endless(n + 1) + 1

show { [nil, TypeError, EOFError, NoMethodError, "text"].map { sorted(it) } }
show { sorted(NotImplementedError) }
show { steps { |log| log << begin log << 1; :a; rescue; :b; else log << 2; :c; ensure log << 3; end } }
show { begin; 1; rescue; :own; else raise "from else"; end }
show { [overriding { raise "lost" }, overriding { throw :lost }, overriding { 1 }, keeping(1), $!] }
show { steps { layers(it) } }
show { steps { |log| i = 0; while i < 3; begin; i += 1; next if i == 1; break; ensure; log << i; end; end } }
show { steps { |log| [1, 2].each do |n| next if n == 1; break; ensure log << n; end } }
show { steps { |log| catch(:out) { begin; throw :out; rescue Exception; log << 1; ensure; log << $!; end } } }
show { n = 0; begin; n += 1; raise "again" if n < 4; [n, $!]; rescue; retry; end }
show { steps { |log| begin; log << 1; raise "x" if log.size < 3; rescue; begin; retry; ensure; log << 2; end; end } }
show { steps { |log| begin; raise "a"; rescue; (raise "b" rescue log << $!.message); log << $!.message; end; log << $! } }
show { begin; begin; raise "a"; ensure; raise "b"; end; rescue => e; [e.message, e.cause.message]; end }
show { begin; begin; 1 / 0; rescue; raise; end; rescue => e; [e.message, e.cause]; end }
show { [1, 0].map { |n| begin; 1 / n; rescue; next $!.class; end } << $! }
show { table = {}; begin; raise "x"; rescue => table[:error]; end; begin; raise "y"; rescue => @error; end; [table, @error] }
show { any = Module.new { def self.===(error) = error.message == "x" }; begin; raise "x"; rescue any; :matched; end }
show { begin; raise "x"; rescue 1; end }
show { begin; :fine; rescue raise("not evaluated"); end }
show { a = 1; b = 1.5; begin; a += 1; b *= 2; down(3); a = 0; rescue IOError; [a, b]; end }
show { down(2) rescue $!.backtrace_locations.first(3).map { [it.lineno, it.label] } }
show { Integer.sqrt(-1) rescue $!.backtrace_locations.first(2).map(&:label) }
show { begin; endless(0); rescue SystemStackError => e; e.message; end }
show { class Guarded; raise "in body"; rescue => e; e.message; ensure; :ignored; end }
