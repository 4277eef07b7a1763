MASK = 2**64 - 1

def fnv(bytes) = bytes.inject(0xcbf29ce484222325) { |hash, byte| ((hash ^ byte) * 0x100000001b3) & MASK }
def rotate(x, count) = ((x << count) | (x >> (64 - count))) & MASK
def lehmer(x) = (x * 6364136223846793005 + 1442695040888963407) % 2**64
def narrow(x, y) = (x * y - 7) & 0xffffffff
def unmasked(x, y) = [(x * y + 1) & MASK, x * y + 1, (x * y) >> 3, (x | y) & -2, (x ^ y) % 1009]

def split_mix(seed, rounds)
  last = nil
  while rounds > 0
    z = seed = (seed + 0x9e3779b97f4a7c15) & MASK
    z = ((z ^ (z >> 30)) * 0xbf58476d1ce4e5b9) & MASK
    last = z ^ (z >> 31)
    rounds -= 1
  end
  [seed, last]
end

digest = 0
1200.times do |i|
  x = fnv([i, 255, i >> 3])
  digest ^= rotate(x, 1 + i % 63) ^ lehmer(x) ^ narrow(x, i << 40) ^ split_mix(x, 3).sum ^ unmasked(x, x >> 1).sum
end
p digest

[0, 1, -1, 2**63 - 1, 2**63, MASK, 2**64, -2**63, -2**64 - 3, 3**200].each do |x|
  p fnv([x, 1]), rotate(x, 0) ^ rotate(x, 64) ^ rotate(x, 7), lehmer(x) ^ narrow(x, x), split_mix(x, 2), unmasked(x, -5).sum
end
p((narrow(1.5, 2) rescue $!.class), lehmer(3r))
