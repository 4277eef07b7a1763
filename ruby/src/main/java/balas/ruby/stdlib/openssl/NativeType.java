package balas.ruby.stdlib.openssl;

/** How the objects of one C type pass to and from Ruby. */
sealed interface NativeType permits Opaque, Plain, StackOf {
  /** An object that stays valid for the length of the call. */
  long lend(Call call, Object value);

  /** One more of it, for a new owner. Zero if that fails. */
  long duplicate(long address);

  void free(long address);

  /** For an object that stays the library's. */
  Object view(Call call, long address);

  /** For an object that is ours from now on. */
  default Object adopt(Call call, long address) {
    try {
      return view(call, address);
    } finally {
      free(address);
    }
  }
}
