package driver;

import io.kubernetes.client.common.KubernetesObject;
import io.kubernetes.client.informer.cache.Caches;
import io.kubernetes.client.informer.cache.DeltaFIFO;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.apache.commons.lang3.tuple.MutablePair;

/** The real DeltaFIFO, which the controller's thread may pop only when the script says so. */
final class GatedQueue extends DeltaFIFO {
  private final Semaphore allowed = new Semaphore(0);
  private final Semaphore done = new Semaphore(0);

  GatedQueue(SortedCache store) {
    super(Caches::deletionHandlingMetaNamespaceKeyFunc, store);
  }

  @Override
  public Deque<MutablePair<DeltaType, KubernetesObject>> pop(
      Consumer<Deque<MutablePair<DeltaType, KubernetesObject>>> process)
      throws InterruptedException {
    allowed.acquire();
    try {
      return super.pop(process);
    } finally {
      done.release();
    }
  }

  void popOnce() throws InterruptedException {
    allowed.release();
    done.acquire();
  }

  List<List<String>> describe() {
    Deque<String> order = Private.get(this, "queue");
    return order.stream().map(this::describeEntry).toList();
  }

  private List<String> describeEntry(String key) {
    return getByKey(key).stream()
        .map(delta -> delta.getLeft() + " " + Item.describe(delta.getRight()))
        .toList();
  }
}
