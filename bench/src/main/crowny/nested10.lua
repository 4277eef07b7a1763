SIZE = 5000000

function kernel(n)
  local sum = 0
  for i = 0, n - 1 do
    sum = sum + ((i + 10) - ((i - 9) + (8 + ((i + 7) - ((i - 6) + (5 + ((i + 4) - ((i - 3) + (2 + (i * 2))))))))))
  end
  return sum
end
