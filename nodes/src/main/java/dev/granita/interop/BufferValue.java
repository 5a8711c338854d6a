package dev.granita.interop;

/** A guest {@code ByteBuffer}, up to its limit. Its position and order stay as they are. */
final class BufferValue extends BytesValue {
  private static final JdkMethod LIMIT = JdkMethod.of("java/nio/Buffer.limit()I");
  private static final JdkMethod IS_READ_ONLY = JdkMethod.of("java/nio/Buffer.isReadOnly()Z");
  private static final JdkMethod GET =
      JdkMethod.of("java/nio/ByteBuffer.get(I[B)Ljava/nio/ByteBuffer;");
  private static final JdkMethod PUT =
      JdkMethod.of("java/nio/ByteBuffer.put(I[B)Ljava/nio/ByteBuffer;");

  BufferValue(ValueType type, Object buffer) {
    super(type, buffer);
  }

  @Override
  int byteCount() {
    return border.callInt(LIMIT, object());
  }

  @Override
  boolean isReadOnly() {
    return border.callBoolean(IS_READ_ONLY, object());
  }

  @Override
  void copyOut(int offset, byte[] bytes) {
    border.call(GET, object(), offset, bytes);
  }

  @Override
  void copyIn(int offset, byte[] bytes) {
    border.call(PUT, object(), offset, bytes);
  }
}
