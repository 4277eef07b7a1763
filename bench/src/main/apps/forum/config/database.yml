production:
  adapter: sqlite3
  database: <%= ENV.fetch("FORUM_DATABASE") %>
  max_connections: 5
  timeout: 5000
