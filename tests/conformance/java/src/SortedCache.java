package driver;

import io.kubernetes.client.informer.cache.Cache;
import io.kubernetes.client.informer.cache.Caches;
import io.kubernetes.client.informer.cache.Lister;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The real Cache, listed in key order where it would use its hash map's, and its read calls. */
final class SortedCache extends Cache<Item> {
  private static final String NULL_VALUE = "<null>";

  @Override
  public List<String> listKeys() {
    return super.listKeys().stream().sorted().toList();
  }

  @Override
  public List<Item> list() {
    return super.list().stream()
        .sorted(Comparator.comparing(Caches::metaNamespaceKeyFunc))
        .toList();
  }

  Map<String, Map<String, Set<String>>> describeIndices() {
    Map<String, Map<String, Set<String>>> real = Private.get(this, "indices");
    Map<String, Map<String, Set<String>>> described = new HashMap<>();
    for (String name : getIndexers().keySet()) {
      Map<String, Set<String>> buckets = new HashMap<>();
      real.getOrDefault(name, Map.of())
          .forEach((value, keys) -> buckets.put(Objects.toString(value, NULL_VALUE), keys));
      described.put(name, buckets);
    }
    return described;
  }

  List<String> query(String call, List<String> args, String via) {
    return switch (call) {
      case "getByKey" -> describeOne(getByKey(args.get(0)));
      case "list" -> describeAll(list());
      case "listKeys" -> listKeys();
      case "byIndex" -> describeAll(byIndex(args.get(0), indexValue(args.get(1))));
      case "indexKeys" -> indexKeys(args.get(0), indexValue(args.get(1)));
      case "index" -> describeAll(index(args.get(0), getByKey(args.get(1))));
      case "getIndexers" -> List.copyOf(getIndexers().keySet());
      case "lister.get" -> describeOne(lister(args.get(0), via).get(args.get(1)));
      case "lister.list" -> {
        if (args.size() > 1) {
          throw new UnsupportedOperationException("a Lister takes no selector");
        }
        yield describeAll(lister(args.get(0), via).list());
      }
      default -> throw new UnsupportedOperationException(call);
    };
  }

  private Lister<Item> lister(String namespace, String via) {
    return via == null ? new Lister<>(this, namespace) : new Lister<>(this, namespace, via);
  }

  private static String indexValue(String text) {
    return text.equals(NULL_VALUE) ? null : text;
  }

  private static List<String> describeOne(Item item) {
    return Stream.ofNullable(item).map(Item::describe).toList();
  }

  /** Keeps null elements, which a lookup returns for a key stranded in a bucket. */
  private static List<String> describeAll(List<Item> items) {
    return items.stream().map(item -> item == null ? null : Item.describe(item)).toList();
  }
}
