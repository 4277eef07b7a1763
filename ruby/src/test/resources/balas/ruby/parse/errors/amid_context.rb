a = 1
b = 2
c = 3
puts(a +)
d = 4
e = 5
f = 6
