1 = 2
a
b
c
d
e
f
g
h
i
j
2 = 3
k
l
4 = 5