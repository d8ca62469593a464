package driver;

import com.google.gson.JsonObject;
import io.kubernetes.client.informer.SharedIndexInformer;
import io.kubernetes.client.informer.cache.ProcessorListener;
import io.kubernetes.client.informer.impl.DefaultSharedIndexInformer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/** A real DefaultSharedIndexInformer with a gate before each stage, and its executors replaced. */
final class Informer {
  final Connection connection = new Connection();
  final SortedCache store = new SortedCache();
  final GatedQueue queue = new GatedQueue(store);
  final ScriptClock clock = new ScriptClock();
  final Map<String, Handler> handlers = new HashMap<>();
  private final SharedIndexInformer<Item> real;
  private final Object processor;

  Informer(long resyncMillis) {
    real = new DefaultSharedIndexInformer<>(Item.class, connection, resyncMillis, queue, store);
    real.setTransform(Item::transform);
    Object controller = Private.get(real, "controller");
    Private.set(controller, "reflectExecutor", clock);
    Private.set(controller, "resyncExecutor", clock);
    processor = Private.get(real, "processor");
    Private.set(
        processor,
        "executorService",
        new ScheduledThreadPoolExecutor(0) {
          @Override
          public void execute(Runnable listener) {
            // Listeners get no thread: Handler.call runs them.
          }
        });
  }

  void start() throws InterruptedException {
    real.run();
    connection.awaitReflector();
  }

  void stop() {
    real.stop();
  }

  void addIndex(String name, String path) {
    real.addIndexers(Map.of(name, item -> item.values.get(path)));
  }

  void addHandler(String name, Long resyncMillis) {
    var handler = new Handler();
    if (resyncMillis == null) {
      real.addEventHandler(handler);
    } else {
      real.addEventHandlerWithResyncPeriod(handler, resyncMillis);
    }
    List<ProcessorListener<Item>> listeners = Private.get(processor, "listeners");
    int newest = listeners.size() - 1;
    listeners.set(newest, handler.adopt(listeners.get(newest), clock));
    handlers.put(name, handler);
  }

  Map<String, Integer> pending() {
    Map<String, Integer> pending = new HashMap<>();
    handlers.forEach((name, handler) -> pending.put(name, handler.pending()));
    return pending;
  }

  Map<String, Object> observe() {
    Map<String, JsonObject> items = new HashMap<>();
    store.listKeys().forEach(key -> items.put(key, store.getByKey(key).body));
    return Map.of("synced", real.hasSynced(), "items", items, "indices", store.describeIndices());
  }
}
