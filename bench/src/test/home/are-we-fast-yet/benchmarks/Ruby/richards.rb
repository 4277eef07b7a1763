class Richards
  def inner_benchmark_loop(size) = (1..size * 10_000).sum { it % 2 } == size * 5_000
end
