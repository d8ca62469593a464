package driver;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The controller's scheduler, on a clock that only the script moves. */
final class ScriptClock extends ScheduledThreadPoolExecutor {
  private long nowMillis;
  private Runnable tick;
  private long tickDue;
  private long tickPeriod;

  ScriptClock() {
    super(1);
  }

  /** The resync timer. */
  @Override
  public ScheduledFuture<?> scheduleAtFixedRate(
      Runnable task, long delay, long period, TimeUnit unit) {
    tick = task;
    tickDue = nowMillis + unit.toMillis(delay);
    tickPeriod = unit.toMillis(period);
    return null;
  }

  /** The reflector's loop, whose back-off takes no time. */
  @Override
  public ScheduledFuture<?> scheduleWithFixedDelay(
      Runnable task, long delay, long pause, TimeUnit unit) {
    return super.scheduleWithFixedDelay(task, 0, 1, TimeUnit.NANOSECONDS);
  }

  OffsetDateTime now() {
    return Instant.ofEpochMilli(nowMillis).atOffset(ZoneOffset.UTC);
  }

  /** Zero when no timer runs. */
  long untilTick() {
    return tick == null ? 0 : tickDue - nowMillis;
  }

  /** The caller never moves past a tick. */
  void advance(long millis) {
    nowMillis += millis;
    if (tick != null && nowMillis == tickDue) {
      tickDue += tickPeriod;
      tick.run();
    }
  }
}
