require "harness"

run_benchmark { (1..100_000).inject([0, 1]) { |(a, b), _| [b, (a + b) % 1000] } }
