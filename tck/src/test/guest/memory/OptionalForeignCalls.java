package guest.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;

/** A library's way to use C where it can: only the look-up and the call are guarded. */
public class OptionalForeignCalls {
  public static void main(String[] arguments) throws Throwable {
    Linker linker = Linker.nativeLinker();
    SymbolLookup library = linker.defaultLookup();
    System.out.println(linker.canonicalLayouts().get("size_t").byteSize());
    System.out.println(absoluteValue(linker, library, -7));
    try {
      SymbolLookup.libraryLookup("libabsent.so", Arena.global());
    } catch (IllegalArgumentException _) {
      System.out.println("no library");
    }
  }

  private static int absoluteValue(Linker linker, SymbolLookup library, int value)
      throws Throwable {
    var type = FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.JAVA_INT);
    try {
      return (int) linker.downcallHandle(library.findOrThrow("abs"), type).invokeExact(value);
    } catch (UnsupportedOperationException _) {
      return Math.abs(value);
    }
  }
}
