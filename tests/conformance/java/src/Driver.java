package driver;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts real informers of the official Java client under remote control, one move at a time. The
 * protocol is described in oracle/driver.py.
 */
public final class Driver {
  record Command(
      String op,
      String informer,
      String name,
      String path,
      Long millis,
      List<String> args,
      String via,
      Item object,
      Connection.Answer answer) {}

  record Reply(
      Object result,
      boolean refused,
      Connection.Request request,
      List<List<String>> queue,
      Map<String, Integer> pending,
      long nextTick) {}

  private Driver() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Gson gson = new GsonBuilder().serializeNulls().create();
    Map<String, Informer> informers = new HashMap<>();
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    try {
      for (String line = input.readLine(); line != null; line = input.readLine()) {
        Command command = gson.fromJson(line, Command.class);
        if (command.op().equals("new")) {
          Informer old = informers.put(command.informer(), new Informer(command.millis()));
          if (old != null) {
            old.stop();
          }
        }
        String reply = gson.toJson(serve(informers.get(command.informer()), command));
        System.out.write((reply + "\n").getBytes(StandardCharsets.UTF_8));
        System.out.flush();
      }
    } finally {
      // The client's threads would keep the process alive.
      informers.values().forEach(Informer::stop);
    }
  }

  private static Reply serve(Informer informer, Command command) throws InterruptedException {
    Object result = null;
    boolean refused = false;
    try {
      result = execute(informer, command);
    } catch (IllegalArgumentException | IllegalStateException | UnsupportedOperationException e) {
      refused = true;
    }
    return new Reply(
        result,
        refused,
        informer.connection.waiting(),
        informer.queue.describe(),
        informer.pending(),
        informer.clock.untilTick());
  }

  private static Object execute(Informer informer, Command command) throws InterruptedException {
    switch (command.op()) {
      case "new" -> {}
      case "addIndex" -> informer.addIndex(command.name(), command.path());
      case "addHandler" -> informer.addHandler(command.name(), command.millis());
      case "start" -> informer.start();
      case "answer" -> informer.connection.deliver(command.answer());
      case "pop" -> informer.queue.popOnce();
      case "advance" -> informer.clock.advance(command.millis());
      case "mutate" -> informer.store.getByKey(command.name()).become(command.object());
      case "call" -> {
        return informer.handlers.get(command.name()).call();
      }
      case "query" -> {
        return informer.store.query(command.name(), command.args(), command.via());
      }
      case "observe" -> {
        return informer.observe();
      }
      default -> throw new AssertionError("unknown op " + command.op());
    }
    return null;
  }
}
