import io.kubernetes.client.informer.ResourceEventHandler;
import io.kubernetes.client.informer.SharedInformerFactory;
import io.kubernetes.client.informer.cache.Caches;
import io.kubernetes.client.openapi.ApiClient;
import io.kubernetes.client.openapi.apis.CoreV1Api;
import io.kubernetes.client.openapi.models.V1Pod;
import io.kubernetes.client.openapi.models.V1PodList;
import io.kubernetes.client.util.CallGenerator;
import io.kubernetes.client.util.Config;
import java.io.IOException;

/**
 * Runs an unmodified informer on typed pods over HTTP, and prints each call that its handler gets.
 * The arguments are a kubeconfig and a label selector.
 */
final class Listen implements ResourceEventHandler<V1Pod> {
  public static void main(String[] args) throws IOException {
    ApiClient client = Config.fromConfig(args[0]).setReadTimeout(0);
    CallGenerator pods =
        asked ->
            new CoreV1Api(client)
                .listPodForAllNamespaces()
                .labelSelector(args[1])
                .resourceVersion(asked.resourceVersion)
                .timeoutSeconds(asked.timeoutSeconds)
                .watch(asked.watch)
                .buildCall(null);
    SharedInformerFactory factory = new SharedInformerFactory(client);
    factory
        .sharedIndexInformerFor(pods, V1Pod.class, V1PodList.class, 0, Listen::report)
        .addEventHandler(new Listen());
    factory.startAllRegisteredInformers();
  }

  private static void report(Class<V1Pod> type, Throwable error) {
    System.err.println(error);
  }

  private static String describe(V1Pod pod) {
    return Caches.metaNamespaceKeyFunc(pod) + "@" + pod.getMetadata().getResourceVersion();
  }

  @Override
  public void onAdd(V1Pod pod) {
    System.out.println("add " + describe(pod));
  }

  @Override
  public void onUpdate(V1Pod old, V1Pod pod) {
    System.out.println("update " + describe(old) + "->" + pod.getMetadata().getResourceVersion());
  }

  @Override
  public void onDelete(V1Pod pod, boolean finalStateUnknown) {
    System.out.println("delete " + describe(pod) + (finalStateUnknown ? " tombstone" : ""));
  }
}
