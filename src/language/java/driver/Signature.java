package kata.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A function as the kata describes it. Types are the kata's own words, such as {@code list<int[]>}. */
record Signature(String name, List<Param> params, Choice returns, List<?> after) {
    /** One of the protocol's alternatives: a word, or a word with a detail. */
    record Choice(String word, Object detail) {
        static Choice of(Object json) {
            if (json instanceof Map<?, ?> map) {
                Object word = map.keySet().iterator().next();
                return new Choice((String) word, map.get(word));
            }
            return new Choice((String) json, null);
        }

        /** The parameter that it points to. */
        int index() {
            return ((Long) detail).intValue();
        }
    }

    record Param(String type, Choice role, boolean isHidden) {
        static Param of(Object json) {
            Map<?, ?> param = (Map<?, ?>) json;
            return new Param((String) param.get("type"), Choice.of(param.get("role")), param.get("api") != null);
        }

        boolean isPassed() {
            return !type.equals("directions") && !role.word().equals("link") && !(isHidden && type.equals("int"));
        }
    }

    static Signature of(String name, List<?> params, Object returns, List<?> after) {
        List<Param> parsed = new ArrayList<>();
        for (Object param : params) {
            parsed.add(Param.of(param));
        }
        return new Signature(name, parsed, Choice.of(returns), after);
    }

    static List<Signature> all(Object functions) {
        List<Signature> signatures = new ArrayList<>();
        for (Object json : (List<?>) functions) {
            Map<?, ?> function = (Map<?, ?>) json;
            String name = (String) function.get("name");
            List<?> after = (List<?>) function.get("after");
            signatures.add(of(name, (List<?>) function.get("params"), function.get("returns"), after));
        }
        return signatures;
    }

    static Signature unary(String name, String takes, String gives) {
        Param param = new Param(takes, Choice.of("plain"), false);
        return new Signature(name, List.of(param), new Choice("value", gives), List.of());
    }

    /** The type of the items of an array or a list, or null for any other type. */
    static String element(String type) {
        if (type.endsWith("[]")) {
            return type.substring(0, type.length() - 2);
        }
        return type.startsWith("list<") ? type.substring("list<".length(), type.length() - 1) : null;
    }
}
