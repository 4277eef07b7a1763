SIZE = 10000

function kernel(n)
  local a = {}
  for i = 1, 1000 do a[i] = i - 401 end
  local sum = 0
  for _ = 1, n do
    for i = 1, 1000 do sum = sum + a[i] end
  end
  return sum
end
