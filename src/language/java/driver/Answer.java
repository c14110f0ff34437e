package kata.driver;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes what a solution really returned as JSON, or throws {@link Invalid}. The kata's type is only a guide. */
final class Answer {
    private static final int MAX_DEPTH = 64;
    /** Shared subtrees and lazy lists can stand for more text than any answer may have. */
    private static final int MAX_LENGTH = 32 << 20;

    private final StringBuilder json = new StringBuilder();

    private Answer() {}

    static String of(Object result, String type) throws IllegalAccessException {
        Answer answer = new Answer();
        answer.write(result, type, 0);
        return answer.json.toString();
    }

    static String tuple(Object result, List<?> types) throws IllegalAccessException {
        List<?> parts = items(result);
        if (parts == null || parts.size() != types.size()) {
            throw new Invalid("no array or list of " + types.size() + " values");
        }
        StringJoiner json = new StringJoiner(",", "[", "]");
        for (int index = 0; index < parts.size(); index++) {
            json.add(of(parts.get(index), (String) types.get(index)));
        }
        return json.toString();
    }

    static String node(Object result, String type, Map<Object, Integer> given) throws IllegalAccessException {
        return index(result, given).equals("-1") ? "null" : Long.toString(Nodes.value(result, type));
    }

    static String index(Object result, Map<Object, Integer> given) {
        if (result != null && !given.containsKey(result)) {
            throw new Invalid("a node that is not one of those it was given");
        }
        return result == null ? "-1" : given.get(result).toString();
    }

    static String copy(Object result, String type, Map<Object, Integer> given) throws IllegalAccessException {
        String json = of(result, type);
        for (Object node : isPlain(result) ? List.of() : Nodes.reached(result, type)) {
            if (given.containsKey(node)) {
                throw new Invalid("a copy that shares a node with the original");
            }
        }
        return json;
    }

    private void write(Object value, String type, int depth) throws IllegalAccessException {
        if (depth > MAX_DEPTH) {
            throw new Invalid("a list that holds itself");
        }
        checkLength();
        if (value instanceof Integer number && type.equals("uint32")) {
            json.append(Integer.toUnsignedLong(number));
        } else if (value instanceof Double || value instanceof Float) {
            if (!Double.isFinite(((Number) value).doubleValue())) {
                throw new Invalid(value.toString());
            }
            json.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeText(value.toString());
        } else if (value instanceof Number && value.getClass().getModule().isNamed()
                || value instanceof Boolean
                || value == null) {
            json.append(value);
        } else if (!isPlain(value)) {
            writeNodes(value, type);
        } else if (type.equals("maze")) {
            writeMaze(items(value));
        } else {
            String element = Signature.element(type);
            json.append('[');
            for (Object item : items(value)) {
                write(item, element == null ? "" : element, depth + 1);
                json.append(',');
            }
            endList();
        }
    }

    private void writeText(String text) {
        for (int index = 0; index < text.length(); index += Character.charCount(text.codePointAt(index))) {
            if (Character.getType(text.codePointAt(index)) == Character.SURROGATE) {
                throw new Invalid("text that is not Unicode: it has half of a surrogate pair");
            }
        }
        json.append(Json.quote(text));
    }

    private void writeNodes(Object start, String type) throws IllegalAccessException {
        try {
            switch (type) {
                case "ListNode", "TreeNode" -> writeLevels(start, type);
                case "GraphNode" -> writeGraph(start, type);
                default -> writeTable(start, type);
            }
        } catch (Unfit notNodes) {
            throw Invalid.object(start);
        }
    }

    /** A list is written as a tree would be whose nodes have one child. Trailing nulls are left out. */
    private void writeLevels(Object start, String type) throws IllegalAccessException {
        if (Nodes.hasCycle(start, type)) {
            throw new Invalid(type.equals("ListNode") ? "a list with a cycle" : "a tree with a cycle");
        }
        json.append('[');
        int end = json.length();
        List<Object> slots = new ArrayList<>(List.of(start));
        for (int next = 0; next < slots.size(); next++) {
            if (slots.get(next) == null) {
                json.append("null,");
            } else {
                end = json.append(Nodes.value(slots.get(next), type)).append(',').length();
                slots.addAll(Nodes.linked(slots.get(next), type));
                checkLength();
            }
        }
        json.setLength(end);
        endList();
    }

    private void writeGraph(Object start, String type) throws IllegalAccessException {
        List<Object> nodes = Nodes.reached(start, type);
        Object[] byValue = new Object[nodes.size()];
        for (Object node : nodes) {
            long value = Nodes.value(node, type);
            if (value < 1 || value > byValue.length || byValue[(int) value - 1] != null) {
                throw new Invalid("a graph whose " + byValue.length + " nodes are not numbered from 1, each once");
            }
            byValue[(int) value - 1] = node;
        }
        if (byValue[0] != start) {
            throw new Invalid("node " + Nodes.value(start, type) + " of a graph, not node 1");
        }
        json.append('[');
        for (Object node : byValue) {
            json.append('[');
            for (Object neighbour : Nodes.linked(node, type)) {
                if (neighbour == null) {
                    throw new Invalid("a graph with null for a neighbour");
                }
                json.append(Nodes.value(neighbour, type)).append(',');
            }
            endList();
            json.append(',');
        }
        endList();
    }

    private void writeTable(Object start, String type) throws IllegalAccessException {
        if (!Nodes.isRecord(type)) {
            throw Invalid.object(start);
        }
        Map<Object, Integer> places = Nodes.places(start, type);
        List<Object> rows = new ArrayList<>();
        for (Object node : Nodes.reached(start, type)) {
            List<Object> row = Nodes.fields(node, type);
            for (Object link : Nodes.linked(node, type)) {
                row.add(places.get(link));
            }
            rows.add(row);
        }
        write(rows, "", 0);
    }

    private void writeMaze(List<?> rows) throws IllegalAccessException {
        json.append("{\"walls\":[");
        int width = 0;
        for (Object row : rows) {
            List<?> cells = items(row);
            if (cells == null || cells.isEmpty()) {
                throw new Invalid("a maze with a row that has no cells");
            }
            if (width > 0 && cells.size() != width) {
                throw new Invalid("a maze whose rows differ in length");
            }
            width = cells.size();
            json.append('"');
            for (Object cell : cells) {
                json.append(digit(cell));
            }
            json.append("\",");
        }
        if (width == 0) {
            throw new Invalid("a maze with no rows");
        }
        endList();
        json.append('}');
    }

    private static char digit(Object cell) throws IllegalAccessException {
        if (cell == null) {
            throw new Invalid("a maze with null for a cell; fill it with `new MazeCell()`");
        }
        try {
            return Cells.of(cell.getClass()).digit(cell);
        } catch (Unfit notCell) {
            throw new Invalid("a maze in which " + notCell.getMessage());
        }
    }

    private void checkLength() {
        if (json.length() > MAX_LENGTH) {
            throw new Invalid("a value too large to write down");
        }
    }

    private void endList() {
        if (json.charAt(json.length() - 1) == ',') {
            json.setLength(json.length() - 1);
        }
        json.append(']');
    }

    /** Whether JSON has a form for it that needs no fields read. */
    private static boolean isPlain(Object value) {
        return value == null || value instanceof Collection<?> || value.getClass().isArray();
    }

    /** The items of an array or a collection, or null for anything else. */
    private static List<?> items(Object value) {
        if (value instanceof Collection<?> collection) {
            return value instanceof List<?> list ? list : new ArrayList<>(collection);
        }
        if (value == null || !value.getClass().isArray()) {
            return null;
        }
        List<Object> items = new ArrayList<>(Array.getLength(value));
        for (int index = 0; index < Array.getLength(value); index++) {
            items.add(Array.get(value, index));
        }
        return items;
    }
}
