package dev.granita.indy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.granita.indy.SampleSites.Color;
import dev.granita.indy.SampleSites.Row;
import java.io.IOException;
import java.lang.classfile.constantpool.ConstantPoolBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.StringConcatFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;

class VmCallSiteLinkerTest {
  private final HostedSites sites;

  VmCallSiteLinkerTest() throws IOException {
    sites = new HostedSites();
  }

  private Object call(String method, Object... operands) throws Throwable {
    return sites.call(SampleSites.class, method, operands);
  }

  @Test
  void concatenatesAsTheJdkDoes() throws Throwable {
    Object nameless =
        new Object() {
          @Override
          @SuppressWarnings("ToStringReturnsNull")
          public String toString() {
            return null;
          }
        };
    assertConcatenates("\1\2", "(Ljava/lang/Object;)", nameless);
    assertConcatenates("\1\2\1", "(Ljava/lang/String;F)", null, 1e10f);
    assertConcatenates(
        "<\1\1, \2\1\1\1\1>",
        "(BCLjava/lang/Object;JZD)",
        (byte) -1,
        'é',
        nameless,
        1L << 40,
        true,
        -0.0);
  }

  /** The build compiles concatenation to plain calls, so these sites are made by hand. */
  private void assertConcatenates(String recipe, String parameters, Object... operands)
      throws Throwable {
    String constant = "\1 is text here";
    MethodType type =
        MethodType.fromMethodDescriptorString(parameters + "Ljava/lang/String;", null);
    DynamicCallSiteDesc site =
        DynamicCallSiteDesc.of(
            ConstantDescs.ofCallsiteBootstrap(
                ClassDesc.of(StringConcatFactory.class.getName()),
                "makeConcatWithConstants",
                ConstantDescs.CD_CallSite,
                ConstantDescs.CD_String,
                ConstantDescs.CD_Object.arrayType()),
            "concat",
            type.describeConstable().orElseThrow(),
            recipe,
            constant);
    assertEquals(
        StringConcatFactory.makeConcatWithConstants(
                MethodHandles.lookup(), "concat", type, recipe, constant)
            .getTarget()
            .invokeWithArguments(operands),
        sites.call(SampleSites.class, ConstantPoolBuilder.of().invokeDynamicEntry(site), operands));
  }

  @Test
  @SuppressWarnings("unchecked")
  void lambdasConvertArgumentsAndResults() throws Throwable {
    Function<Object, Object> capturing = (Function<Object, Object>) call("capturing", 5L, "ab");
    assertEquals(SampleSites.capturing(5, "ab").apply("x"), capturing.apply("x"));
    assertThrows(ClassCastException.class, () -> capturing.apply(1));
    StringBuilder text = new StringBuilder("abc");
    assertEquals(
        SampleSites.unboxing(text).applyAsLong('\2'),
        ((ToLongFunction<Character>) call("unboxing", text)).applyAsLong('\2'));
    assertEquals(
        SampleSites.boxing("abc").apply(1), ((IntFunction<?>) call("boxing", "abc")).apply(1));
  }

  @Test
  void recordMethodsAgreeWithTheJdk() throws Throwable {
    List<Row> rows = new ArrayList<>();
    for (Object last : Arrays.asList(null, List.of(1), List.of(1))) {
      rows.add(new Row(true, (byte) -3, 'c', -1L << 35, Float.NaN, 0.0, "s", last));
      rows.add(new Row(false, (byte) 3, 'c', 7, 1.5f, -0.0, null, last));
    }
    for (Row row : rows) {
      assertEquals(row.toString(), sites.call(Row.class, "toString", row));
      assertEquals(row.hashCode(), sites.call(Row.class, "hashCode", row));
      assertEquals(false, sites.call(Row.class, "equals", row, null));
      for (Row other : rows) {
        assertEquals(row.equals(other), sites.call(Row.class, "equals", row, other));
      }
    }
  }

  @Test
  void switchesFindTheFirstMatch() throws Throwable {
    for (Object value : Arrays.asList(null, Color.RED, Color.GREEN, "s", new int[0], 1)) {
      assertEquals(SampleSites.types(value), call("types", value, 0));
    }
    for (char value : new char[] {'a', 'b'}) {
      assertEquals(SampleSites.numbers(value), call("numbers", value, 0));
    }
    for (Color value : Color.values()) {
      assertEquals(SampleSites.colors(value), call("colors", value, 0));
    }
  }

  @Test
  void switchesRestartWithinBounds() throws Throwable {
    assertEquals(1, call("colors", Color.RED, 1));
    assertEquals(2, call("colors", Color.RED, 2));
    assertThrows(IndexOutOfBoundsException.class, () -> call("colors", Color.RED, 3));
  }
}
