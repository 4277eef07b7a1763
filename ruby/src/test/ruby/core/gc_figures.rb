# A count of objects is either missing or right.
def allocated = GC.stat[:total_allocated_objects]

allocated
before = allocated
"x" * 4_000_000
p before.nil? || allocated - before < 100
