package driver;

import org.apache.commons.lang3.reflect.FieldUtils;

/** Reaches the client's private fields. A field that has gone ends the driver. */
final class Private {
  private Private() {}

  @SuppressWarnings("unchecked")
  static <T> T get(Object owner, String field) {
    try {
      return (T) FieldUtils.readField(owner, field, true);
    } catch (IllegalAccessException | IllegalArgumentException e) {
      throw new AssertionError(e);
    }
  }

  static void set(Object owner, String field, Object value) {
    try {
      FieldUtils.writeField(owner, field, value, true);
    } catch (IllegalAccessException | IllegalArgumentException e) {
      throw new AssertionError(e);
    }
  }
}
