package kata.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A method or constructor of the solution, joined to the kata's signature for it. */
final class Call {
    private final Class<?> owner;
    private final Executable target;
    private final Signature signature;
    /** One for each parameter of the kata; null for one that is not passed. */
    private final List<Conversion> conversions = new ArrayList<>();
    /** Makes the object around an inner class's new object, or the one that a function is called on. */
    private Call maker;

    private Call(Class<?> owner, Executable target, Signature signature) {
        this.owner = owner;
        this.target = target;
        this.signature = signature;
        List<Type> declared = new ArrayList<>(Arrays.asList(target.getGenericParameterTypes()));
        if (target instanceof Constructor<?> && owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers())) {
            maker = constructor(owner.getEnclosingClass(), List.of());
            // The outer object is listed among the parameters unless some of them are generic.
            declared.subList(0, declared.size() - (target.getParameterCount() - 1)).clear();
        }
        int passed = 0;
        for (Signature.Param param : signature.params()) {
            passed += param.isPassed() ? 1 : 0;
        }
        if (declared.size() != passed) {
            String noun = declared.size() == 1 ? " parameter" : " parameters";
            throw new Unfit(name() + " takes " + declared.size() + noun + ", but the kata passes " + passed);
        }
        for (Signature.Param param : signature.params()) {
            conversions.add(param.isPassed() ? Conversion.of(param, declared.remove(0)) : null);
        }
        boolean needsResult = !List.of("nothing", "argument").contains(signature.returns().word());
        if (needsResult && target instanceof Method method && method.getReturnType() == void.class) {
            throw new Unfit(name() + " returns nothing");
        }
        target.setAccessible(true);
    }

    static Call method(Class<?> owner, Signature signature) {
        return best(owner, Lookup.methods(owner, signature.name()), signature);
    }

    static Call constructor(Class<?> owner, List<?> params) {
        return best(owner, List.of(owner.getDeclaredConstructors()), Signature.of("", params, "nothing", List.of()));
    }

    /** Makes each call on an object of its own. */
    Call onNewObjects() {
        maker = Modifier.isStatic(target.getModifiers()) ? null : constructor(owner, List.of());
        return this;
    }

    /** What the call returned, as it is. */
    Object result(Object object, List<?> values, Clock clock) throws ReflectiveOperationException {
        return invoke(object, arguments(values), clock);
    }

    /** The answer that the kata asks for, as JSON. */
    String answer(Object object, List<?> values, Clock clock) throws ReflectiveOperationException {
        Object[] arguments = arguments(values);
        Signature.Choice returns = signature.returns();
        boolean pointsToArgument = returns.detail() instanceof Long;
        String type = pointsToArgument ? signature.params().get(returns.index()).type() : null;
        // Taken before the call, which may unlink them.
        boolean needsNodes = pointsToArgument && !List.of("argument", "prefix_of").contains(returns.word());
        Map<Object, Integer> given = needsNodes ? Nodes.places(arguments[returns.index()], type) : Map.of();
        Object result = invoke(object, arguments, clock);
        String answer = switch (returns.word()) {
            case "value" -> Answer.of(result, (String) returns.detail());
            case "tuple" -> Answer.tuple(result, (List<?>) returns.detail());
            case "argument" -> Answer.of(arguments[returns.index()], type);
            case "node_of" -> Answer.node(result, type, given);
            case "index_in" -> Answer.index(result, given);
            case "prefix_of" -> Answer.of(result, "int");
            case "copy_of" -> Answer.copy(result, type, given);
            default -> "null";
        };
        return signature.after().isEmpty() ? answer : withAfter(answer, arguments);
    }

    private String withAfter(String answer, Object[] arguments) throws IllegalAccessException {
        StringJoiner parts = new StringJoiner(",", "[", "]").add(answer);
        for (Object place : signature.after()) {
            int index = ((Long) place).intValue();
            Signature.Param param = signature.params().get(index);
            parts.add(param.isHidden() ? Long.toString(Secret.calls()) : Answer.of(arguments[index], param.type()));
        }
        return parts.toString();
    }

    /** Of the overloads that fit, the one nearest to what LeetCode would call. */
    private static Call best(Class<?> owner, List<? extends Executable> overloads, Signature signature) {
        Call best = null;
        Unfit refusal = null;
        for (Executable overload : overloads) {
            try {
                Call call = new Call(owner, overload, signature);
                best = best == null || call.closeness() > best.closeness() ? call : best;
            } catch (Unfit unfit) {
                refusal = refusal == null || Modifier.isPublic(overload.getModifiers()) ? unfit : refusal;
            }
        }
        if (best == null) {
            throw refusal;
        }
        return best;
    }

    private int closeness() {
        int closeness = Modifier.isPrivate(target.getModifiers()) ? 0 : Modifier.isPublic(target.getModifiers()) ? 2 : 1;
        int declared = target.getParameterCount();
        for (int index = signature.params().size() - 1; index >= 0; index--) {
            Signature.Param param = signature.params().get(index);
            if (param.isPassed() && Conversion.isUsual(param.type(), target.getParameterTypes()[--declared])) {
                closeness += 5;
            }
        }
        return closeness;
    }

    private String name() {
        return target instanceof Method ? "`" + target.getName() + "`" : "the constructor of `" + owner.getName() + "`";
    }

    /** One for each parameter of the kata, passed or not. */
    private Object[] arguments(List<?> values) throws ReflectiveOperationException {
        Object[] arguments = new Object[values.size()];
        for (int index = 0; index < arguments.length; index++) {
            Signature.Param param = signature.params().get(index);
            Object value = values.get(index);
            if (param.type().equals("directions")) {
                Directions.load((String) ((Map<?, ?>) value).get("orders"));
            } else if (param.isHidden()) {
                Secret.hide(value);
                arguments[index] = param.isPassed() ? conversions.get(index).apply(value) : null;
            } else if (param.role().detail() instanceof List<?> lists) {
                int from = ((Long) lists.get(0)).intValue();
                Object to = arguments[((Long) lists.get(1)).intValue()];
                arguments[from] = Nodes.link(arguments[from], to, ((Long) value).intValue());
            } else if (param.role().word().equals("node_of")) {
                arguments[index] = Nodes.holding(arguments[param.role().index()], param.type(), (Long) value);
            } else {
                arguments[index] = conversions.get(index).apply(value);
            }
        }
        return arguments;
    }

    private Object invoke(Object object, Object[] arguments, Clock clock) throws ReflectiveOperationException {
        Object receiver = maker == null ? object : maker.result(null, List.of(), clock);
        List<Object> passed = new ArrayList<>();
        for (int index = 0; index < arguments.length; index++) {
            if (conversions.get(index) != null) {
                passed.add(arguments[index]);
            }
        }
        if (target instanceof Method method) {
            return clock.time(() -> method.invoke(receiver, passed.toArray()));
        }
        if (maker != null) {
            passed.add(0, receiver);
        }
        return clock.time(() -> ((Constructor<?>) target).newInstance(passed.toArray()));
    }
}
