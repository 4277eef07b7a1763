def first(part) = /#{part}/o
p first(1), first(2)

def failing(part) = /#{Integer(part)}/o
p((failing("x") rescue $!.class), failing("3"), failing("x"))

def yielding = /#{seen = yield}#{"ab" =~ /b/}/o.then { [it, seen, $~] }
p yielding { 5 }, yielding { 6 }

runs = 0
threads = Array.new(3) { Thread.new { /#{runs += 1; sleep 0.01; runs}/o } }
p threads.map(&:value), runs
