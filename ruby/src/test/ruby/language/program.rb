END { puts "end of the program" }
3.times { |n| END { puts "registered once, at #{n}" } }
puts "body"
BEGIN { puts "begin" }
=begin
puts "a comment"
=end
p DATA.read, __method__, self, $0 == __FILE__
return if ARGV.empty?
puts "not reached"
__END__
data
