package driver;

import com.google.gson.JsonObject;
import io.kubernetes.client.common.KubernetesObject;
import io.kubernetes.client.informer.cache.Caches;
import io.kubernetes.client.informer.cache.DeltaFIFO.DeletedFinalStateUnknown;
import io.kubernetes.client.openapi.models.V1ObjectMeta;
import java.util.List;
import java.util.Map;

/** An API object of any kind, with the values that each index path gives for it. */
final class Item implements KubernetesObject {
  private record Metadata(String namespace, String name, String resourceVersion) {}

  private Metadata metadata;
  private Item transformed;
  JsonObject body;
  Map<String, List<String>> values;

  /** Writes KEY@RV, as scenarios do. */
  static String describe(KubernetesObject object) {
    String text =
        Caches.metaNamespaceKeyFunc(object) + "@" + object.getMetadata().getResourceVersion();
    return object instanceof DeletedFinalStateUnknown ? text + " tombstone" : text;
  }

  static KubernetesObject transform(KubernetesObject object) {
    if (object instanceof Item item && item.transformed != null) {
      item.become(item.transformed);
    }
    return object;
  }

  /** Edits in place, so that every holder of this object sees it. */
  void become(Item other) {
    metadata = other.metadata;
    body = other.body;
    values = other.values;
    transformed = null;
  }

  @Override
  public V1ObjectMeta getMetadata() {
    return new V1ObjectMeta()
        .namespace(metadata.namespace())
        .name(metadata.name())
        .resourceVersion(metadata.resourceVersion());
  }

  @Override
  public String getApiVersion() {
    return "v1";
  }

  @Override
  public String getKind() {
    return "Item";
  }
}
