SIZE = 10000000

local floor = math.floor

function kernel(n)
  local sum = 0
  for i = 0, n - 1 do
    sum = sum + floor(i * i / 7 + 0.5)
  end
  return sum
end
