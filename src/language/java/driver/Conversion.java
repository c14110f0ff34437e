package kata.driver;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** Turns a value of a request into whatever the solution declares for it. */
interface Conversion {
    Object apply(Object value) throws ReflectiveOperationException;

    /** A hidden list is passed as an object that can be asked about it. */
    static Conversion of(Signature.Param param, Type declared) {
        if (!param.isHidden()) {
            return of(param.type(), declared);
        }
        if (erase(declared).isArray() || erase(declared).getModule().isNamed()) {
            throw unfit("API", declared);
        }
        return value -> new Layout(erase(declared), "API").create();
    }

    /** Throws {@link Unfit} if the declared type cannot hold every value of the kata's. */
    static Conversion of(String type, Type declared) {
        String element = Signature.element(type);
        if (element != null) {
            return sequence(type, declared, of(element, item(declared)));
        }
        Class<?> erased = erase(declared);
        return switch (type) {
            case "ListNode" -> Nodes.of(erased, type)::list;
            case "TreeNode" -> Nodes.of(erased, type)::tree;
            case "GraphNode" -> Nodes.of(erased, type)::graph;
            case "maze" -> maze(declared);
            default -> Nodes.isRecord(type) ? Nodes.of(erased, type)::table : scalar(type, erased);
        };
    }

    /** Whether LeetCode's own signature would declare this class, as far as overloads can differ. */
    static boolean isUsual(String type, Class<?> declared) {
        if (type.endsWith("[]")) {
            return declared.isArray() && isUsual(Signature.element(type), declared.getComponentType());
        }
        return declared == switch (type) {
            case "int", "uint32" -> int.class;
            case "long" -> long.class;
            case "float" -> double.class;
            case "bool" -> boolean.class;
            case "char" -> char.class;
            case "string" -> String.class;
            default -> type.startsWith("list<") ? List.class : declared;
        };
    }

    private static Conversion scalar(String type, Class<?> declared) {
        Class<?> boxed = MethodType.methodType(declared).wrap().returnType();
        boolean is32Bits = type.equals("int") || type.equals("uint32");
        boolean isWhole = is32Bits || type.equals("long");
        boolean isText = type.equals("string") || type.equals("char");
        if (is32Bits && boxed.isAssignableFrom(Integer.class)) {
            return value -> ((Long) value).intValue();
        } else if (type.equals("char") && boxed.isAssignableFrom(Character.class)) {
            return value -> character((String) value);
        } else if (isWhole && boxed.isAssignableFrom(Long.class)
                || isText && boxed.isAssignableFrom(String.class)
                || type.equals("bool") && boxed.isAssignableFrom(Boolean.class)) {
            return value -> value;
        } else if ((is32Bits || type.equals("float")) && boxed.isAssignableFrom(Double.class)) {
            return value -> ((Number) value).doubleValue();
        } else if (type.equals("string") && boxed == char[].class) {
            return value -> ((String) value).toCharArray();
        }
        throw unfit(type, declared);
    }

    private static char character(String text) {
        if (text.length() > 1) {
            throw new IllegalArgumentException("Java's char cannot hold " + text + "; declare a String for it");
        }
        return text.charAt(0);
    }

    private static Conversion maze(Type declared) {
        Type row = item(declared);
        Conversion cells = sequence("maze", row, Cells.of(erase(item(row)))::cell);
        Conversion rows = sequence("maze", declared, digits -> cells.apply(Cells.walls((String) digits)));
        return value -> rows.apply(((Map<?, ?>) value).get("walls"));
    }

    private static Conversion sequence(String type, Type declared, Conversion item) {
        Class<?> erased = erase(declared);
        if (erased.isArray()) {
            return value -> {
                List<?> values = (List<?>) value;
                Object array = Array.newInstance(erased.getComponentType(), values.size());
                for (int index = 0; index < values.size(); index++) {
                    Array.set(array, index, item.apply(values.get(index)));
                }
                return array;
            };
        }
        boolean isLinked = !erased.isAssignableFrom(ArrayList.class);
        if (isLinked && !erased.isAssignableFrom(LinkedList.class)) {
            throw unfit(type, declared);
        }
        return value -> {
            Collection<Object> items = isLinked ? new LinkedList<>() : new ArrayList<>();
            for (Object each : (List<?>) value) {
                items.add(item.apply(each));
            }
            return items;
        };
    }

    /** The declared type of a sequence's items. */
    private static Type item(Type declared) {
        if (declared instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        } else if (declared instanceof ParameterizedType generic) {
            return generic.getActualTypeArguments()[0];
        } else if (declared instanceof WildcardType wildcard) {
            return item(wildcard.getUpperBounds()[0]);
        }
        return erase(declared).isArray() ? erase(declared).getComponentType() : Object.class;
    }

    private static Class<?> erase(Type type) {
        if (type instanceof ParameterizedType generic) {
            return erase(generic.getRawType());
        } else if (type instanceof GenericArrayType array) {
            return erase(array.getGenericComponentType()).arrayType();
        } else if (type instanceof WildcardType wildcard) {
            return erase(wildcard.getUpperBounds()[0]);
        } else if (type instanceof TypeVariable<?> variable) {
            return erase(variable.getBounds()[0]);
        }
        return (Class<?>) type;
    }

    private static Unfit unfit(String type, Type declared) {
        return new Unfit("the kata's " + type + " cannot be passed as `" + erase(declared).getSimpleName() + "`");
    }
}
