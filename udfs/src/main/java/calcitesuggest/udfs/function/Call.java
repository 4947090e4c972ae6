package calcitesuggest.udfs.function;

import calcitesuggest.model.Models;
import calcitesuggest.table.Table;
import calcitesuggest.text.Names;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SqlTable;
import com.google.common.base.Enums;
import com.google.common.base.Joiner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The arguments of one call to a function. An argument that is NULL counts as left out. */
public final class Call {
    private final Signature signature;
    private final List<? extends @Nullable Object> arguments;
    private final Session session;
    private final Models models;
    private final Map<Parameter, SqlTable> tables = new HashMap<>();

    public Call(Signature signature, List<? extends @Nullable Object> arguments, Session session, Models models) {
        this.models = models;
        this.signature = signature;
        this.arguments = arguments;
        this.session = session;
    }

    public Session session() {
        return session;
    }

    /** A call to another function with the arguments that the two share, and some more. */
    public Call as(Signature other, Map<Parameter, Object> more) {
        List<@Nullable Object> passed = new ArrayList<>();
        other.parameters()
                .forEach(parameter -> passed.add(
                        more.getOrDefault(parameter, argument(parameter).orElse(null))));
        return new Call(other, passed, session, models);
    }

    public Models models() {
        return models;
    }

    public SqlTable table(Parameter parameter) {
        return tables.computeIfAbsent(parameter, unused -> session.table(requiredText(parameter)));
    }

    public Optional<String> text(Parameter parameter) {
        return argument(parameter).map(Object::toString);
    }

    public String requiredText(Parameter parameter) {
        return text(parameter)
                .orElseThrow(() -> signature.misuse("The argument " + parameter.name()
                        + " is needed, and must be a literal where the result's columns depend on it."));
    }

    /** A text argument that names one of an enum's constants, in any letter case. */
    public <E extends Enum<E>> Optional<E> choice(Parameter parameter, Class<E> choices) {
        return text(parameter).map(text -> choose(parameter, text, choices));
    }

    public <E extends Enum<E>> E choose(Parameter parameter, String text, Class<E> choices) {
        return Enums.getIfPresent(choices, text.strip().toUpperCase(Locale.ROOT))
                .toJavaUtil()
                .orElseThrow(() -> signature.misuse("The argument " + parameter.name() + " cannot be '" + text
                        + "': choose from " + Joiner.on(", ").join(choices.getEnumConstants()) + "."));
    }

    /** A whole number from 1 up. */
    public int count(Parameter parameter, int fallback) {
        Optional<Integer> count = number(parameter);
        if (count.isPresent() && count.get() < 1) {
            throw signature.misuse("The argument " + parameter.name() + " must be 1 or more.");
        }
        return count.orElse(fallback);
    }

    public Optional<Integer> number(Parameter parameter) {
        return argument(parameter).map(number -> ((Number) number).intValue());
    }

    public boolean flag(Parameter parameter) {
        return argument(parameter).map(Boolean.class::cast).orElse(false);
    }

    /** The positions in a table of the columns that an argument lists, each once. */
    public Optional<List<Integer>> columns(Parameter parameter, Table table) {
        List<String> known = table.columnNames();
        return text(parameter)
                .map(list -> ColumnList.parse(list).stream()
                        .map(name -> Names.indexOfColumn(name, known, table.name()))
                        .distinct()
                        .toList());
    }

    private Optional<Object> argument(Parameter parameter) {
        int position = signature.parameters().indexOf(parameter);
        return Optional.ofNullable(position >= 0 && position < arguments.size() ? arguments.get(position) : null);
    }
}
