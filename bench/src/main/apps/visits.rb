# A lap is ten visits of ten requests each to the forum, through Rack and with no socket.
require "tmpdir"
require "harness"

use_gemfile
folder = Dir.mktmpdir
at_exit { FileUtils.remove_entry(folder) }
ENV.update("RAILS_ENV" => "production", "FORUM_DATABASE" => "#{folder}/forum.sqlite3")
require_relative "forum/config/environment"
Laps.booted
Rails.application.load_seed

# A browser: it keeps its cookie, and the latest token against forgery.
class Visitor
  attr_reader :pages

  def initialize = @pages = []

  def request(method, path, **params)
    params[:authenticity_token] = @token unless method == "GET"
    env = Rack::MockRequest.env_for("http://localhost#{path}", method:, params:, "HTTP_COOKIE" => @cookie)
    status, headers, body = Rails.application.call(env)
    page = +""
    body.each { page << it }
    body.close
    raise "#{method} #{path} gave #{status}" if status >= 400

    @cookie = Array(headers["set-cookie"]).first&.split(";")&.first || @cookie
    @token = page[/name="csrf-token" content="([^"]+)"/, 1] || @token
    @pages << page
    headers["location"]
  end

  def visit(number)
    topic = number * 7 % 100 + 1
    request("GET", "/session/new")
    request("POST", "/session", email: "Member#{number}@example.com")
    request("GET", "/")
    request("GET", "/topics", page: number % 6)
    request("GET", "/topics/#{topic}")
    reply = request("POST", "/topics/#{topic}/replies", reply: { body: "Thanks <3" })[/\d+\z/]
    request("DELETE", "/topics/#{topic}/replies/#{reply}")
    request("GET", "/topics/#{topic % 100 + 1}")
    request("GET", "/api/topics", page: number % 6)
    request("GET", "/api/topics/#{topic}")
    pages
  end
end

run_benchmark { Array.new(10) { Visitor.new.visit(it) } }
