SIZE = 10000000

function kernel(n)
  local sum = 0
  for i = 0, n - 1 do
    sum = sum + i * i
  end
  return sum
end
