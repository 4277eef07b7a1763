def m
  class A
  end
  X = 1
end
break
