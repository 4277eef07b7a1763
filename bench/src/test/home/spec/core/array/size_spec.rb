example("counts the elements") { [1, 2].size == 2 }
example("is 0 when there are none") { [].size == 0 }
