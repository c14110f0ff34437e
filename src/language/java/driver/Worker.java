package kata.driver;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Serves a compiled solution over the worker protocol: a line in, a line out. */
public final class Worker {
    /** Frames are small and their objects lie on the heap, so a larger stack would overflow only past the limits. */
    private static final long MAX_STACK_MB = 64;

    private final BufferedReader requests;
    private final OutputStream replies;
    private final Prints prints = Prints.install();

    Worker(InputStream requests, OutputStream replies) {
        this.requests = new BufferedReader(new InputStreamReader(requests, StandardCharsets.UTF_8));
        this.replies = replies;
    }

    /** Takes the folder of the solution's classes, and the signature to show if they do not fit. */
    public static void main(String[] args) throws IOException, InterruptedException, ReflectiveOperationException {
        Worker worker = new Worker(new FileInputStream(descriptor(3)), new FileOutputStream(descriptor(4)));
        Thread serving = worker.start(new File(args[0]), args[1]);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> worker.reply(Crashes.exit(serving))));
        serving.join();
        // Threads that the solution left running must not keep the worker alive.
        Runtime.getRuntime().halt(0);
    }

    Thread start(File classes, String expected) throws IOException {
        Map<?, ?> hello = (Map<?, ?>) Json.parse(requests.readLine());
        Nodes.describe((Map<?, ?>) hello.get("records"));
        Runnable serve = () -> serve((Map<?, ?>) hello.get("interface"), classes, expected);
        long stackMb = Math.min((Long) hello.get("stack_mb") / 2, MAX_STACK_MB);
        Thread serving = new Thread(null, serve, "solution", stackMb << 20);
        serving.start();
        return serving;
    }

    private void serve(Map<?, ?> offered, File classes, String expected) {
        Clock clock = new Clock();
        reply("{\"started\":true}");
        try {
            Subject subject = Subject.of(offered, new Lookup(classes));
            reply("{\"ready\":true}");
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                reply(answer(subject, (List<?>) Json.parse(line), clock));
            }
        } catch (Unfit unfit) {
            reply("{\"unfit\":" + Json.quote(unfit.getMessage() + "\n" + expected) + "}");
        } catch (IOException | ReflectiveOperationException | RuntimeException | Error thrown) {
            reply(Crashes.of(thrown, true));
        }
    }

    private static String answer(Subject subject, List<?> request, Clock clock) {
        clock.startCase();
        try {
            String value = subject.answer(request, clock);
            return "{\"ns\":" + clock.nanos() + ",\"value\":" + value + "}";
        } catch (Invalid invalid) {
            return "{\"ns\":" + clock.nanos() + ",\"invalid\":" + Json.quote(invalid.getMessage()) + "}";
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            return Crashes.of(thrown, false);
        }
    }

    private synchronized void reply(String line) {
        try {
            prints.endPart();
            replies.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException harnessIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Java names no descriptor past 2, and a confined worker cannot open one through /proc. */
    static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        FileDescriptor descriptor = new FileDescriptor();
        Field field = FileDescriptor.class.getDeclaredField("fd");
        field.setAccessible(true);
        field.setInt(descriptor, number);
        return descriptor;
    }
}
