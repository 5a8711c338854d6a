package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives;
import dev.granita.classfile.Kind;
import java.lang.classfile.ClassFile;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A generated subclass of a value class's mirror, whose instance holds the elements of one wrapped
 * array: their number, an array of their words, and an array of their references.
 */
final class StorageClass {
  private static final String LENGTH = "length";
  private static final String WORDS = "words";
  private static final String REFERENCES = "references";

  final Class<?> arrayClass;
  private final InstanceClass element;
  private final Class<?> hostClass;
  private final long lengthOffset;
  private final long wordsOffset;
  private final long referencesOffset;

  StorageClass(InstanceClass element, Class<?> wordArrayClass) {
    this.element = element;
    MirrorLoader loader = (MirrorLoader) element.hostClass().getClassLoader();
    MirrorFile file = new MirrorFile();
    file.addField(LENGTH, "I", 0);
    file.addField(WORDS, wordArrayClass.descriptorString(), 0);
    file.addField(REFERENCES, Object[].class.descriptorString(), 0);
    hostClass =
        loader.define(
            element,
            file.finish(
                MirrorGenerator.newName(element),
                ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL,
                loader.expose(element.hostClass()),
                List.of(loader.expose(ArrayStorage.class))));
    arrayClass = hostClass.arrayType();
    lengthOffset = HostMemory.offsetOf(hostClass, LENGTH);
    wordsOffset = HostMemory.offsetOf(hostClass, WORDS);
    referencesOffset = HostMemory.offsetOf(hostClass, REFERENCES);
  }

  Object[] wrap(int length, @Nullable Object words, @Nullable Object references) {
    GuestObject storage = (GuestObject) HostMemory.allocate(hostClass);
    storage.guestClass = element;
    HostMemory.putInt(Kind.INT, storage, lengthOffset, false, length);
    HostMemory.putObject(storage, wordsOffset, false, words);
    HostMemory.putObject(storage, referencesOffset, false, references);
    Object[] array = (Object[]) Array.newInstance(hostClass, 1);
    array[0] = storage;
    HostMemory.fenceFinalFields();
    return array;
  }

  int length(Object array) {
    return HostMemory.getInt(Kind.INT, storageOf(array), lengthOffset, false);
  }

  Object words(Object array) {
    return Objects.requireNonNull(HostMemory.getObject(storageOf(array), wordsOffset, false));
  }

  @Nullable Object[] references(Object array) {
    return CompilerDirectives.castExact(
        Objects.requireNonNull(HostMemory.getObject(storageOf(array), referencesOffset, false)),
        Object[].class);
  }

  private Object storageOf(Object array) {
    Object storage = ((Object[]) CompilerDirectives.castExact(array, arrayClass))[0];
    return CompilerDirectives.castExact(Objects.requireNonNull(storage), hostClass);
  }
}
