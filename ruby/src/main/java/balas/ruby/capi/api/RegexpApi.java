package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.core.regexp.RubyMatchData;
import balas.ruby.core.regexp.RubyRegexp;
import balas.ruby.runtime.Context;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** Regexps and their matches. */
@Forwards(
    """
    VALUE rb_reg_match_pre(VALUE) = pre_match
    VALUE rb_reg_match_post(VALUE) = post_match
    VALUE rb_reg_last_match(VALUE) = to_s
    VALUE rb_reg_regcomp(VALUE) = Regexp.new
    VALUE rb_reg_new_str(VALUE, int) = Regexp.new
    VALUE rb_reg_quote(VALUE) = Regexp.quote
    int rb_reg_options(VALUE) = options
    """)
final class RegexpApi {

  private RegexpApi() {}

  @Api("VALUE rb_reg_new(const char *, long, int)")
  static Object regexp(Context ctx, byte[] source, int options) {
    return encodedRegexp(ctx, source, null, options);
  }

  @Api("VALUE rb_enc_reg_new(const char *, long, rb_encoding *, int)")
  static Object encodedRegexp(
      Context ctx, byte[] source, @Nullable Encoding encoding, int options) {
    return RubyRegexp.of(ctx, StringApi.create(ctx, source, encoding), options);
  }

  @Api(value = "VALUE rb_reg_match(VALUE, VALUE)", effect = Api.Effect.FRAME)
  static Object match(Caller c, RubyRegexp regexp, Object subject) {
    return c.callCore(regexp, "=~", subject);
  }

  @Api("VALUE rb_reg_nth_match(int, VALUE)")
  static Object group(Context ctx, int number, Object match) {
    return match instanceof RubyMatchData data ? data.group(ctx, number) : NIL;
  }
}
