if x
  "never closed
end
