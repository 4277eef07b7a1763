SIZE = 10000

function kernel(n)
  local a = {}
  for i = 1, 1000 do a[i] = i - 401 end
  for k = n, 1, -1 do
    for i = 1, 1000 do a[i] = a[i] + k - i + 1 end
  end
  return a[1] + a[1000]
end
