# A Rack application on WEBrick, in a process of its own. The argument is the number of requests.
require "net/http"
require "timeout"

CLIENTS = 8
SERVER = <<~'RUBY'
  require "rack"
  require "rack/handler/webrick"

  application = Rack::Builder.app do
    use Rack::ContentLength
    map("/slow") { run ->(_env) { sleep 1; [200, {}, []] } }
    run ->(env) { [200, { "Content-Type" => "text/plain" }, ["#{env["REQUEST_METHOD"]} #{Rack::Request.new(env).params["n"]}"]] }
  end
  $stdout.sync = true
  trap("INT") { Rack::Handler::WEBrick.shutdown }
  quick = ->(socket) { socket.setsockopt(:TCP, :NODELAY, true) }
  options = { Host: "127.0.0.1", Port: 0, AccessLog: [], Logger: WEBrick::Log.new(File::NULL), AcceptCallback: quick }
  Rack::Handler::WEBrick.run(application, **options) { |server| puts server[:Port] }
  puts "stopped"
RUBY

each = Integer(ARGV.fetch(0, 800)) / CLIENTS
IO.popen([RbConfig.ruby, "-W0", "-e", SERVER]) do |server|
  port = Integer(server.gets)
  connect = ->(&session) { Net::HTTP.start("127.0.0.1", port, nil, &session) }

  clients = Array.new(CLIENTS) do
    Thread.new do
      connect.call do |http|
        each.times.count { |n| n.even? ? http.get("/?n=#{n}").body != "GET #{n}" : http.post("/", "n=#{n}", "Content-Type" => "application/x-www-form-urlencoded").body != "POST #{n}" }
      end
    end
  end
  puts "wrong answers: #{clients.sum(&:value)}"

  [
    -> { Timeout.timeout(0.2) { connect.call { |http| http.get("/slow") } } },
    -> { connect.call { |http| http.read_timeout, http.max_retries = 0.2, 0; http.get("/slow") } },
  ].each do |impatient|
    impatient.call
  rescue Timeout::Error => error
    p error.class
  end
ensure
  Process.kill("INT", server.pid)
  puts server.read
end
p $?.exitstatus
