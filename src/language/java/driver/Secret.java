package kata.driver;

import java.util.List;

/** Answers a solution's questions about the hidden argument of the current case. */
public final class Secret {
    private static long number = 1;
    private static List<?> items = List.of();
    private static long calls;

    private Secret() {}

    public static boolean atLeast(int guess) {
        return compare(guess) <= 0;
    }

    public static int compare(int guess) {
        calls++;
        return Long.compare(number, guess);
    }

    public static int item(int index) {
        calls++;
        if (index < 0 || index >= items.size()) {
            throw new IndexOutOfBoundsException(
                    "the API was asked for index " + index + ", and the length is " + items.size());
        }
        return ((Long) items.get(index)).intValue();
    }

    public static int length() {
        return items.size();
    }

    static void hide(Object value) {
        calls = 0;
        if (value instanceof List<?> list) {
            items = list;
        } else {
            number = (Long) value;
        }
    }

    static long calls() {
        return calls;
    }
}
