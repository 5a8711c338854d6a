import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import org.mockito.ArgumentCaptor;
import org.mockito.exceptions.base.MockitoAssertionError;

/** Mocks and spies, made by the mock maker that {@code mockito-extensions} names. */
public class Mocks {
  static class Account {
    private long balance = 10;

    long deposit(long amount) {
      return balance += amount - fee();
    }

    long fee() {
      return 1;
    }

    List<String> owners() {
      return List.of();
    }
  }

  public static void main(String[] arguments) {
    List<String> list = mock();
    when(list.get(anyInt())).thenReturn("first").thenAnswer(call -> "at " + call.getArgument(0));
    System.out.println(list.get(0) + ", " + list.get(7) + ", " + list.size());

    Account spied = spy(new Account());
    doReturn(5L).when(spied).fee();
    System.out.println(spied.deposit(100));
    ArgumentCaptor<Long> amount = ArgumentCaptor.captor();
    verify(spied).deposit(amount.capture());
    System.out.println(amount.getValue());

    Account deep = mock(Account.class, RETURNS_DEEP_STUBS);
    when(deep.owners().size()).thenReturn(3);
    System.out.println(deep.owners().size());

    try {
      verify(list, times(2)).size();
    } catch (MockitoAssertionError e) {
      System.out.println(e);
    }
  }
}
