package driver;

import io.kubernetes.client.common.KubernetesListObject;
import io.kubernetes.client.informer.ListerWatcher;
import io.kubernetes.client.openapi.ApiException;
import io.kubernetes.client.openapi.models.V1ListMeta;
import io.kubernetes.client.openapi.models.V1Status;
import io.kubernetes.client.util.CallGeneratorParams;
import io.kubernetes.client.util.Watch;
import io.kubernetes.client.util.Watchable;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;

/** The reflector's server. Each request, and each read of a watch, blocks until it is answered. */
final class Connection implements ListerWatcher<Item, KubernetesListObject> {
  /** The client has no way to ask for bookmarks, so a request does not mention them. */
  record Request(String verb, String version) {}

  record Answer(String type, String version, List<Item> items, Item object) {}

  private record ItemList(
      String getApiVersion, String getKind, V1ListMeta getMetadata, List<Item> getItems)
      implements KubernetesListObject {}

  private final BlockingQueue<Answer> answers = new LinkedBlockingQueue<>();
  private final Semaphore blocked = new Semaphore(0);
  private Request waiting;

  Request waiting() {
    return waiting;
  }

  void deliver(Answer answer) throws InterruptedException {
    answers.add(answer);
    awaitReflector();
  }

  void awaitReflector() throws InterruptedException {
    blocked.acquire();
  }

  @Override
  public KubernetesListObject list(CallGeneratorParams params) throws ApiException {
    Answer answer = ask(new Request("list", params.resourceVersion));
    if (answer.type().equals("REFUSED")) {
      throw new ApiException(new ConnectException());
    }
    var metadata = new V1ListMeta().resourceVersion(answer.version());
    return new ItemList("v1", "ItemList", metadata, answer.items());
  }

  @Override
  public Watchable<Item> watch(CallGeneratorParams params) throws ApiException {
    if (ask(new Request("watch", params.resourceVersion)).type().equals("REFUSED")) {
      // The reflector sleeps for a second before it tries again, unless it is interrupted.
      Thread.currentThread().interrupt();
      throw new ApiException(new ConnectException());
    }
    return new OpenWatch();
  }

  private Answer ask(Request request) {
    waiting = request;
    blocked.release();
    try {
      return answers.take();
    } catch (InterruptedException e) {
      throw new CancellationException("the informer was stopped");
    }
  }

  private final class OpenWatch implements Watchable<Item> {
    private Answer event;

    @Override
    public boolean hasNext() {
      event = ask(null);
      return !event.type().equals("CLOSED");
    }

    @Override
    public Watch.Response<Item> next() {
      return event.type().equals("GONE")
          ? new Watch.Response<>("ERROR", new V1Status().code(HttpURLConnection.HTTP_GONE))
          : new Watch.Response<>(event.type(), event.object());
    }

    @Override
    public Iterator<Watch.Response<Item>> iterator() {
      return this;
    }

    @Override
    public void close() {}
  }
}
