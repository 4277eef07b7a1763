%w[fileutils monitor socket timeout tmpdir].each { require it }

folder = Dir.mktmpdir
at_exit { FileUtils.remove_entry(folder) }
100.times do |i|
  FileUtils.mkdir_p("#{folder}/tree/#{i % 10}")
  File.write("#{folder}/tree/#{i % 10}/#{i}.#{i.even? ? "rb" : "txt"}", LINE)
end
File.write("#{folder}/large", TEXT)
small = "#{folder}/tree/0/0.rb"
near, far = UNIXSocket.pair
server = TCPServer.new("127.0.0.1", 0)
monitor = Monitor.new

operation("file-read") { File.read(small) }
operation("file-write") { File.open("#{folder}/written", File::WRONLY | File::CREAT) { it.write(LINE) } }
operation("file-lines") { File.foreach("#{folder}/large").count }
operation("file-stat") { [File.exist?(small), File.size(small), File.directory?(small)] }
operation("glob") { Dir.glob("**/*.rb", base: folder) }
operation("paths") { File.basename(File.expand_path(File.join("a", "..", "b.rb"), "/srv"), ".rb") }
operation("pathname") { (Pathname("/srv/app") + "lib/../a.rb").relative_path_from(Pathname("/srv")).to_s }
operation("socket-trip") { near.write("ping\n") && far.write(far.gets) && near.gets }
operation("socket-connect") do
  TCPSocket.open("127.0.0.1", server.addr[1]) do |client|
    # A reset leaves no port in TIME_WAIT, of which there would soon be none left.
    client.setsockopt(Socket::Option.linger(true, 0))
    accepted = server.accept
    accepted.write("hello")
    client.readpartial(5).tap { client.close || accepted.close }
  end
end
operation("fiber") { Fiber.new { Fiber.yield(1) + 1 }.then { it.resume + it.resume(2) } }
operation("monitor") { 100.times.sum { |i| monitor.synchronize { i } } }
operation("thread") { Thread.new { 1 + 1 }.value }
operation("queue") do
  queue = Queue.new
  reader = Thread.new { Array.new(1000) { queue.pop }.sum }
  NUMBERS.each { queue << it }
  reader.value
end
operation("timeout") { Timeout.timeout(60) { LINE.size } }
