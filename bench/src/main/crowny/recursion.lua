SIZE = 10000

local function fib(n)
  if n < 2 then return n end
  return fib(n - 1) + fib(n - 2)
end

function kernel(n)
  local sum = 0
  for i = 0, n - 1 do
    sum = sum + fib(11 + (i + 1) % 3)
  end
  return sum
end
