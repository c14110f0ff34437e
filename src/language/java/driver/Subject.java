package kata.driver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** What requests are put to: functions, a class, or a round trip. */
interface Subject {
    /** The value of the reply, as JSON. */
    String answer(List<?> request, Clock clock) throws ReflectiveOperationException;

    static Subject of(Map<?, ?> offered, Lookup lookup) throws ReflectiveOperationException {
        if (offered.get("class") instanceof Map<?, ?> design) {
            return design(design, lookup);
        }
        if (offered.get("round_trip") instanceof Map<?, ?> trip) {
            return roundTrip(trip, lookup);
        }
        return functions(Signature.all(offered.get("functions")), lookup);
    }

    private static Subject functions(List<Signature> signatures, Lookup lookup) throws ReflectiveOperationException {
        List<Call> calls = new ArrayList<>();
        for (Signature signature : signatures) {
            calls.add(Call.method(lookup.owner("Solution", List.of(signature)), signature).onNewObjects());
        }
        return (request, clock) -> {
            Call call = calls.get(((Long) request.get(0)).intValue());
            return call.answer(null, request.subList(1, request.size()), clock);
        };
    }

    private static Subject design(Map<?, ?> design, Lookup lookup) throws ReflectiveOperationException {
        List<Signature> signatures = Signature.all(design.get("methods"));
        Class<?> owner = lookup.owner((String) design.get("name"), signatures);
        Call constructor = Call.constructor(owner, (List<?>) design.get("params"));
        Map<String, Call> methods = new HashMap<>();
        for (Signature signature : signatures) {
            methods.put(signature.name(), Call.method(owner, signature));
        }
        return (request, clock) -> {
            List<?> names = (List<?>) request.get(1);
            List<?> arguments = (List<?>) request.get(2);
            Object object = constructor.result(null, (List<?>) arguments.get(0), clock);
            StringJoiner results = new StringJoiner(",", "[", "]").add("null");
            for (int index = 1; index < names.size(); index++) {
                results.add(methods.get(names.get(index)).answer(object, (List<?>) arguments.get(index), clock));
            }
            return results.toString();
        };
    }

    private static Subject roundTrip(Map<?, ?> trip, Lookup lookup) throws ReflectiveOperationException {
        Signature.Param param = Signature.Param.of(trip.get("param"));
        Signature encoding = Signature.unary((String) trip.get("encode"), param.type(), "string");
        Signature decoding = Signature.unary((String) trip.get("decode"), "string", param.type());
        Class<?> owner = lookup.owner((String) trip.get("class"), List.of(encoding, decoding));
        Call encode = Call.method(owner, encoding).onNewObjects();
        Call decode = Call.method(owner, decoding).onNewObjects();
        return (request, clock) -> {
            List<?> given = request.subList(1, 2);
            long part = (Long) request.get(0);
            if (part > 0) {
                return (part == 1 ? encode : decode).answer(null, given, clock);
            }
            Object encoded = encode.result(null, given, clock);
            // Null often stands for the empty tree, and LeetCode hands it on as it is.
            if (encoded != null && !(encoded instanceof String)) {
                throw new Invalid("no string from `" + encoding.name() + "`");
            }
            return decode.answer(null, Collections.singletonList(encoded), clock);
        };
    }
}
