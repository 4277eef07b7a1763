SIZE = 10000000

local function mix(a, b)
  local c = a + b
  local d = a - b
  local e = c * 4 - d
  return e + d + c
end

function kernel(n)
  local sum = 0
  for i = 0, n - 1 do
    sum = sum + mix(i, 5 - i)
  end
  return sum
end
