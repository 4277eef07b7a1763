# No exception has been made before this one, so what that needs is first used on a full stack.
def descend = [descend]

begin
  descend
rescue SystemStackError => error
  p error.backtrace.size > 100, caller(0).size
end
