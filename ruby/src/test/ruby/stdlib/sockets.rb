require "socket"
require "timeout"
require "tmpdir"

def failure
  yield
rescue => error
  error.class
end

server = TCPServer.new("127.0.0.1", 0)
port = server.addr[1]
p server.accept_nonblock(exception: false), failure { server.accept_nonblock }
p failure { Timeout.timeout(0.01) { server.accept } }, failure { TCPServer.new("127.0.0.1", port) }

echo = Thread.new do
  peer = server.accept
  peer.write(peer.read.upcase)
  peer.peeraddr.values_at(0, 3).tap { peer.close }
end
TCPSocket.open("127.0.0.1", port) do |client|
  client.setsockopt(:TCP, :NODELAY, true)
  p client.getsockopt(:TCP, :NODELAY), client.remote_address.ip_port == port, client.recv_nonblock(1, exception: false)
  client.write("a" * 1_000_000)
  client.close_write
  p failure { client.write("b") }, client.read.count("A"), client.recv(1)
end
p echo.value

Socket.tcp("127.0.0.1", port) { p server.accept.tap(&:close).closed? }
TCPSocket.open("localhost", port) { p it.peeraddr[3], server.accept.close }

waiter = Thread.new { failure { server.accept } }
Thread.pass until waiter.stop?
server.close
p waiter.value, failure { Socket.tcp("127.0.0.1", port) }

inbox = UDPSocket.new.tap { it.bind("127.0.0.1", 0) }
UDPSocket.open { |sender| %w[ping].push("").each { sender.send(it, 0, "127.0.0.1", inbox.addr[1]) } }
p inbox.recvfrom(10).then { |data, from| [data, from[3]] }, inbox.recv(10)
inbox.close

Dir.mktmpdir do |folder|
  UNIXServer.open("#{folder}/socket") do |listener|
    UNIXSocket.open(listener.path) { it.puts "local" }
    p listener.accept.then { |peer| peer.gets.tap { peer.close } }
  end
end
left, right = UNIXSocket.pair
left.send("pair", 0)
p right.recv(2, Socket::MSG_PEEK), right.readpartial(9)
left.write("one\ntwo\n")
p right.gets, failure { right.recv(1) }
[left, right].each(&:close)

p Addrinfo.tcp("127.0.0.1", 80), Addrinfo.udp("::1", 53), Addrinfo.unix("/tmp/s"), Addrinfo.ip("127.0.0.1").ipv4_loopback?
p Socket.unpack_sockaddr_in(Socket.sockaddr_in(80, "127.0.0.1")), Marshal.load(Marshal.dump(Addrinfo.tcp("::1", 8)))
p failure { Addrinfo.getaddrinfo("no address", 80, nil, nil, nil, Socket::AI_NUMERICHOST) }, failure { Socket.new(:NOPE, :STREAM) }
