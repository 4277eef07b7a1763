require "cgi/escape"
require "erb"

text = %q(<a href="x?y=1&z='é'"> *~)
p CGI.escapeHTML(text), ERB::Util.h(text), ERB::Util.h(12), CGI.unescapeHTML(CGI.escapeHTML(text) + "&#233;")
p CGI.escape(text), CGI.escapeURIComponent(text), CGI.unescape("a+%C3%a9%2"), CGI.unescapeURIComponent("a+%20")
p CGI.escapeHTML("<".encode("UTF-16LE")), CGI.unescape("%E9", "ISO-8859-1").encoding
