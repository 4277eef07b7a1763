def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)

started = Queue.new
thread = Thread.new do
  started << fib(20)
  fib(90)
end
p started.pop
sleep 0.05
p thread.kill.join.status
