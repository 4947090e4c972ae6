package calcitesuggest.flatten;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.flatten.Json.Nested;
import calcitesuggest.flatten.RecordPath.Step;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows a path through one row after another, as pandas' json_normalize does, and gives each record at its end with
 * the fields of all that enclose it. It parses the text once for each level of nesting.
 */
final class RecordWalk {
    /** An object with more members is a collection keyed by id, not a group of fields. */
    private static final int MAX_FIELDS = 200;

    /**
     * A field of the records or of their parents.
     *
     * @param level how many steps lead to the object that has it
     * @param keys the way to it within that object
     */
    record Field(int level, List<String> keys) {}

    record Value(Field field, @Nullable Object cell) {}

    private final RecordPath path;
    private final boolean keepsEmpty;
    private final List<Value> values = new ArrayList<>();
    private Consumer<List<Value>> output = unused -> {};

    long records;
    /** The rows and parents in which the path leads to nothing. */
    long emptyParents;
    /** The deepest level that has several records under one parent. */
    int deepestRepeat;
    /** Other collections of records beside the path, which would not fit in its rows. */
    final Set<String> leftOut = new LinkedHashSet<>();
    /** The keys met at each level. */
    final List<Set<String>> keys = new ArrayList<>();

    RecordWalk(RecordPath path, boolean keepsEmpty) {
        this.path = path;
        this.keepsEmpty = keepsEmpty;
        path.steps().forEach(step -> keys.add(new LinkedHashSet<>()));
    }

    /** Walks one row. The list that the consumer gets is reused. */
    void walk(Map<String, @Nullable Object> row, Consumer<List<Value>> consumer) {
        output = consumer;
        visitObject(row, 0);
    }

    private void visitObject(Map<String, @Nullable Object> members, int level) {
        int mark = values.size();
        if (level == path.steps().size()) {
            members.forEach((key, value) -> addField(level, List.of(key), value));
            emit();
        } else {
            Step step = path.steps().get(level);
            keys.get(level).addAll(step.kind() == RecordPath.Kind.KEY ? members.keySet() : Set.of());
            switch (step.kind()) {
                case KEY -> followKey(members, step.key(), level);
                case EACH -> followEach(members, level);
                case ACROSS -> followAcross(members, level);
            }
        }
        forgetFrom(mark);
    }

    private void followKey(Map<String, @Nullable Object> members, String wanted, int level) {
        members.forEach((key, value) -> {
            if (!key.equals(wanted)) {
                addField(level, List.of(key), value);
            }
        });
        Object child = members.get(wanted);
        if (level == 0 && child instanceof String text && (text.startsWith("[") || text.startsWith("{"))) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT,
                    "Column " + wanted + " holds broken JSON: " + Ascii.truncate(text, 60, "...")
                            + ". Mend the value, or leave its row out with a subquery.");
        }
        visit(child, level + 1);
    }

    private void followEach(Map<String, @Nullable Object> members, int level) {
        noteCount(members.size(), level + 1);
        int mark = values.size();
        members.forEach((key, value) -> {
            values.add(new Value(new Field(level + 1, List.of()), key));
            visit(value, level + 1);
            forgetFrom(mark);
        });
    }

    private void followAcross(Map<String, @Nullable Object> members, int level) {
        Map<Object, Map<String, @Nullable Object>> rows = new LinkedHashMap<>();
        members.forEach((key, value) -> {
            if (value instanceof Nested column) {
                entries(column)
                        .forEach((position, cell) -> rows.computeIfAbsent(position, unused -> new LinkedHashMap<>())
                                .put(key, cell));
            } else {
                addField(level, List.of(key), value);
            }
        });
        noteCount(rows.size(), level + 1);
        int mark = values.size();
        rows.forEach((position, row) -> {
            if (position instanceof String key) {
                values.add(new Value(new Field(level + 1, List.of()), key));
            }
            visitObject(row, level + 1);
            forgetFrom(mark);
        });
    }

    /** An object's members by key, or an array's items by position from 1. */
    static Map<?, @Nullable Object> entries(Nested nested) {
        if (!nested.isArray()) {
            return nested.members();
        }
        Map<Integer, @Nullable Object> items = new LinkedHashMap<>();
        nested.items().forEach(item -> items.put(items.size() + 1, item));
        return items;
    }

    private void visit(@Nullable Object value, int level) {
        if (value instanceof Nested array && array.isArray()) {
            List<@Nullable Object> items = array.items();
            noteCount(items.size(), level);
            items.forEach(item -> visitItem(item, level));
        } else if (value == null) {
            noteCount(0, level);
        } else {
            visitItem(value, level);
        }
    }

    private void visitItem(@Nullable Object item, int level) {
        boolean isRecord = level == path.steps().size();
        if (item instanceof Nested object && !object.isArray()) {
            visitObject(object.members(), level);
        } else if (isRecord) {
            visitObject(asRecord(item, level), level);
        } else if (item instanceof Nested) {
            visit(item, level);
        } else {
            noteCount(0, level);
        }
    }

    /** A plain value is a record of one field, and an array is one of numbered fields. */
    private Map<String, @Nullable Object> asRecord(@Nullable Object item, int level) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        if (item instanceof Nested array) {
            entries(array).forEach((position, cell) -> members.put("column" + position, cell));
        } else {
            members.put(path.steps().get(level - 1).kind() == RecordPath.Kind.KEY ? path.nameAt(level) : "value", item);
        }
        return members;
    }

    private void addField(int level, List<String> fieldKeys, @Nullable Object value) {
        if (value instanceof Nested nested) {
            Map<String, @Nullable Object> members = nested.isArray() ? Map.of() : nested.members();
            if (!members.isEmpty() && members.size() <= MAX_FIELDS) {
                members.forEach((key, member) -> addField(
                        level,
                        ImmutableList.<String>builder()
                                .addAll(fieldKeys)
                                .add(key)
                                .build(),
                        member));
                return;
            }
            boolean isCollection = members.size() > MAX_FIELDS
                    || (nested.isArray() && nested.items().stream().anyMatch(Nested.class::isInstance));
            if (isCollection && level < path.steps().size()) {
                leftOut.add(String.join(".", fieldKeys));
                return;
            }
        }
        values.add(new Value(new Field(level, fieldKeys), value));
    }

    private void noteCount(int children, int level) {
        deepestRepeat = children > 1 ? Math.max(deepestRepeat, level) : deepestRepeat;
        if (children == 0) {
            emptyParents++;
            if (keepsEmpty) {
                emit();
            }
        }
    }

    private void emit() {
        records++;
        output.accept(values);
    }

    private void forgetFrom(int mark) {
        values.subList(mark, values.size()).clear();
    }
}
