package driver;

import io.kubernetes.client.informer.ResourceEventHandler;
import io.kubernetes.client.informer.cache.ProcessorListener;
import io.kubernetes.client.informer.cache.ProcessorListener.Notification;
import java.time.OffsetDateTime;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** An event handler whose real listener runs on the driver's thread, one call at a time. */
final class Handler implements ResourceEventHandler<Item> {
  private ProcessorListener<Item> listener;
  private String lastCall;

  /** Ends the listener's endless loop after one call, as stopping the informer would. */
  @SuppressWarnings("serial")
  private final BlockingQueue<Notification<Item>> buffer =
      new LinkedBlockingQueue<>() {
        @Override
        public Notification<Item> take() throws InterruptedException {
          if (lastCall != null) {
            throw new InterruptedException();
          }
          return remove();
        }
      };

  /** Returns a stand-in that gives the real listener the script's time in place of the system's. */
  ProcessorListener<Item> adopt(ProcessorListener<Item> real, ScriptClock clock) {
    listener = real;
    BlockingQueue<Notification<Item>> replayed = Private.get(real, "queue");
    replayed.drainTo(buffer);
    Private.set(real, "queue", buffer);
    // The stand-in's constructor calls determineNextResync, which sets the first due time.
    return new ProcessorListener<>(this, 0) {
      @Override
      public void add(Notification<Item> notification) {
        real.add(notification);
      }

      @Override
      public void determineNextResync(OffsetDateTime systemTime) {
        real.determineNextResync(clock.now());
      }

      @Override
      public boolean shouldResync(OffsetDateTime systemTime) {
        return real.shouldResync(clock.now());
      }
    };
  }

  int pending() {
    return buffer.size();
  }

  String call() {
    lastCall = null;
    listener.run();
    return lastCall;
  }

  @Override
  public void onAdd(Item item) {
    lastCall = "add " + Item.describe(item);
  }

  @Override
  public void onUpdate(Item old, Item item) {
    lastCall = "update " + Item.describe(old) + "->" + item.getMetadata().getResourceVersion();
  }

  @Override
  public void onDelete(Item item, boolean finalStateUnknown) {
    lastCall = "delete " + Item.describe(item) + (finalStateUnknown ? " tombstone" : "");
  }
}
