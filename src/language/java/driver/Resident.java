package kata.driver;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Keeps javac warm between solutions. Each gets a new compiler, and no code of theirs runs here. */
public final class Resident {
    /** After so many rounds the JIT has done most of its work. */
    private static final int REHEARSALS = 12;

    private Resident() {}

    /** Takes a sample to rehearse on while nothing has been asked, and then javac's flags. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        List<String> flags = List.of(args).subList(1, args.length);
        try (BufferedReader requests = new BufferedReader(new FileReader(Worker.descriptor(3)));
                OutputStream statuses = new FileOutputStream(Worker.descriptor(4))) {
            for (int round = 0; round < REHEARSALS && !requests.ready(); round++) {
                compile(flags, "-d", "rehearsal", args[0]);
            }
            for (String files = requests.readLine(); files != null; files = requests.readLine()) {
                statuses.write(compile(flags, files.split(" ")));
            }
        }
    }

    private static int compile(List<String> flags, String... more) {
        List<String> all = new ArrayList<>(flags);
        all.addAll(List.of(more));
        return ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, all.toArray(new String[0]));
    }
}
