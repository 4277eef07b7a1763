SIZE = 2000000

local floor = math.floor

function kernel(n)
  local balance = 1000000
  for i = 0, n - 1 do
    local interest = floor(balance * 35 / 10000 + 0.5)
    local tax = floor(interest * 154 / 1000 + 0.5)
    local fee = floor(balance / 365 + 0.5)
    balance = balance + interest - tax - fee + floor((i - 500) / 12 + 0.5)
  end
  return balance
end
