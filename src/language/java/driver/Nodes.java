package kata.driver;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A class of list, tree or graph nodes, or of other records: builds and walks them, without recursion. */
final class Nodes {
    /** The names of the fields and of the links. With {@code isList}, the only link is a list of nodes. */
    private record Members(List<?> fields, List<?> links, boolean isList) {}

    private static final Map<String, Members> BUILT_IN = Map.of(
            "ListNode", new Members(List.of("val"), List.of("next"), false),
            "TreeNode", new Members(List.of("val"), List.of("left", "right"), false),
            "GraphNode", new Members(List.of("val"), List.of("neighbors"), true));
    private static final Map<String, Members> RECORDS = new HashMap<>();
    private static final Map<String, Map<Class<?>, Nodes>> KNOWN = new HashMap<>();

    private final Layout layout;
    private final List<Field> fields = new ArrayList<>();
    private final List<Field> links = new ArrayList<>();
    private final boolean isList;

    private Nodes(Class<?> declared, String type) {
        Members members = RECORDS.getOrDefault(type, BUILT_IN.get(type));
        layout = new Layout(declared, type);
        isList = members.isList();
        for (Object name : members.fields()) {
            fields.add(layout.field((String) name));
        }
        for (Object name : members.links()) {
            links.add(layout.field((String) name));
        }
    }

    /** Takes the layouts of the kata's records, by the names of their types. */
    static void describe(Map<?, ?> layouts) {
        for (Map.Entry<?, ?> entry : layouts.entrySet()) {
            Map<?, ?> layout = (Map<?, ?>) entry.getValue();
            List<?> links = (List<?>) layout.get("links");
            boolean isList = (Boolean) layout.get("is_list");
            RECORDS.put((String) entry.getKey(), new Members((List<?>) layout.get("fields"), links, isList));
        }
    }

    static boolean isRecord(String type) {
        return RECORDS.containsKey(type);
    }

    static Nodes of(Class<?> declared, String type) {
        if (!KNOWN.containsKey(type)) {
            KNOWN.put(type, new HashMap<>());
        }
        Map<Class<?>, Nodes> known = KNOWN.get(type);
        if (!known.containsKey(declared)) {
            known.put(declared, new Nodes(declared, type));
        }
        return known.get(declared);
    }

    Object list(Object values) throws ReflectiveOperationException {
        List<?> items = (List<?>) values;
        Object head = null;
        for (int index = items.size() - 1; index >= 0; index--) {
            Object node = node((Long) items.get(index));
            links.get(0).set(node, head);
            head = node;
        }
        return head;
    }

    Object tree(Object levelOrder) throws ReflectiveOperationException {
        List<?> slots = (List<?>) levelOrder;
        List<Object> nodes = new ArrayList<>();
        for (int slot = 0; slot < slots.size(); slot++) {
            if (slots.get(slot) instanceof Long number) {
                Object node = node(number);
                nodes.add(node);
                if (slot > 0) {
                    links.get((slot - 1) % 2).set(nodes.get((slot - 1) / 2), node);
                }
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    Object graph(Object adjacency) throws ReflectiveOperationException {
        List<?> rows = (List<?>) adjacency;
        List<Object> nodes = new ArrayList<>();
        while (nodes.size() < rows.size()) {
            nodes.add(node(nodes.size() + 1));
        }
        for (int index = 0; index < rows.size(); index++) {
            List<Object> neighbours = new ArrayList<>();
            for (Object number : (List<?>) rows.get(index)) {
                neighbours.add(nodes.get(((Long) number).intValue() - 1));
            }
            links.get(0).set(nodes.get(index), neighbours);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    /** A row has the fields of a node, and then the rows that it links to. */
    Object table(Object table) throws ReflectiveOperationException {
        List<?> rows = (List<?>) table;
        List<Object> nodes = new ArrayList<>();
        while (nodes.size() < rows.size()) {
            nodes.add(layout.create());
        }
        for (int index = 0; index < rows.size(); index++) {
            List<?> row = (List<?>) rows.get(index);
            for (int field = 0; field < fields.size(); field++) {
                fields.get(field).set(nodes.get(index), ((Long) row.get(field)).intValue());
            }
            List<Object> targets = new ArrayList<>();
            for (Object link : row.subList(fields.size(), row.size())) {
                targets.add(link == null ? null : nodes.get(((Long) link).intValue()));
            }
            for (int link = 0; link < links.size(); link++) {
                links.get(link).set(nodes.get(index), isList ? targets : targets.get(link));
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    static long value(Object node, String type) throws IllegalAccessException {
        if (of(node.getClass(), type).fields.get(0).get(node) instanceof Number number) {
            return number.longValue();
        }
        throw new Invalid("a node whose value is not a number");
    }

    static List<Object> fields(Object node, String type) throws IllegalAccessException {
        return read(node, of(node.getClass(), type).fields);
    }

    /** What a node links to, nulls included. */
    static List<?> linked(Object node, String type) throws IllegalAccessException {
        Nodes nodes = of(node.getClass(), type);
        List<Object> links = read(node, nodes.links);
        if (!nodes.isList) {
            return links;
        }
        return links.get(0) == null ? List.of() : new ArrayList<>((Collection<?>) links.get(0));
    }

    /** The nodes that can be reached from this one, each once, the nearest first. */
    static List<Object> reached(Object start, String type) throws IllegalAccessException {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Object> nodes = new ArrayList<>();
        for (int next = -1; next < nodes.size(); next++) {
            for (Object node : next < 0 ? Collections.singletonList(start) : linked(nodes.get(next), type)) {
                if (node != null && seen.add(node)) {
                    nodes.add(node);
                }
            }
        }
        return nodes;
    }

    /** The place of each of those nodes. They are told apart by identity, whatever their {@code equals} says. */
    static Map<Object, Integer> places(Object start, String type) throws IllegalAccessException {
        Map<Object, Integer> places = new IdentityHashMap<>();
        for (Object node : reached(start, type)) {
            places.put(node, places.size());
        }
        return places;
    }

    static Object holding(Object start, String type, long wanted) throws IllegalAccessException {
        for (Object node : reached(start, type)) {
            if (value(node, type) == wanted) {
                return node;
            }
        }
        return null;
    }

    /** Links the tail of one list to the node at this index of another, or of the same. Returns the head. */
    static Object link(Object head, Object other, int index) throws IllegalAccessException {
        Object target = index < 0 ? null : reached(other, "ListNode").get(index);
        if (head == null) {
            return target;
        }
        if (target != null) {
            List<Object> nodes = reached(head, "ListNode");
            of(head.getClass(), "ListNode").links.get(0).set(nodes.get(nodes.size() - 1), target);
        }
        return head;
    }

    /** A subtree that two parents share is no cycle. Nodes are taken off once nothing links to them. */
    static boolean hasCycle(Object start, String type) throws IllegalAccessException {
        Map<Object, Integer> parents = new IdentityHashMap<>();
        List<Object> nodes = reached(start, type);
        for (Object node : nodes) {
            for (Object child : linked(node, type)) {
                parents.put(child, parents.getOrDefault(child, 0) + 1);
            }
        }
        List<Object> free = new ArrayList<>(parents.containsKey(start) ? List.of() : List.of(start));
        for (int next = 0; next < free.size(); next++) {
            for (Object child : linked(free.get(next), type)) {
                if (child != null && parents.put(child, parents.get(child) - 1) == 1) {
                    free.add(child);
                }
            }
        }
        return free.size() < nodes.size();
    }

    private static List<Object> read(Object node, List<Field> members) throws IllegalAccessException {
        List<Object> values = new ArrayList<>(members.size());
        for (Field member : members) {
            values.add(member.get(node));
        }
        return values;
    }

    private Object node(long number) throws ReflectiveOperationException {
        Object node = layout.create();
        fields.get(0).set(node, (int) number);
        return node;
    }
}
