package calcitesuggest.udfs.join;

import calcitesuggest.join.JoinType;
import calcitesuggest.join.condition.Condition;
import calcitesuggest.join.condition.JoinPlan;
import calcitesuggest.table.Column;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.KeyPair;
import calcitesuggest.text.Names;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.text.Words;
import calcitesuggest.udfs.sql.BareNames;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.SqlTable;
import com.google.common.base.Ascii;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.avatica.util.Casing;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.util.Util;

/**
 * Writes the query for a join or a chain of joins. A key that is equal on both sides comes once, under its left name; a converted key comes
 * twice, since 01 and 1 are not the same value. Names that still clash are prefixed with their tables.
 */
public final class JoinSql {
    private static final int ALIAS_LETTERS = 3;

    /** A table with its alias, and with the name that prefixes its clashing columns. */
    private record Input(SqlTable table, String alias, String name) {
        SqlNode column(int column) {
            return table.column(alias, column);
        }

        KeySql keys() {
            return new KeySql(table, alias);
        }

        SqlNode meeting(int column, Column other) {
            return Sql.meeting(
                    column(column), at(column), other, table.session().types());
        }

        Column at(int column) {
            return table.columns().get(column);
        }

        SqlNode from() {
            return table.from(alias);
        }

        Output output(int column) {
            return new Output(column(column), name, at(column));
        }
    }

    private record Output(SqlNode value, String table, Column column) {
        String name() {
            return column.name();
        }

        /** This key, from whichever side of a join has it in every row. */
        Output sharedWith(Input right, int key, JoinType type) {
            return switch (type) {
                case INNER, LEFT -> this;
                case RIGHT -> new Output(right.column(key), table, right.at(key).withName(name()));
                case FULL ->
                    new Output(
                            Sql.call(
                                    SqlStdOperatorTable.COALESCE,
                                    Sql.meeting(
                                            value,
                                            column,
                                            right.at(key),
                                            right.table().session().types()),
                                    right.meeting(key, column)),
                            table,
                            column);
            };
        }
    }

    /** The join of one more table to an earlier one, which is given by its place in the chain. */
    public record Step(int left, SqlTable right, JoinPlan plan, JoinType type) {}

    private final List<Input> inputs = new ArrayList<>();
    private final List<String> mappingAliases = new ArrayList<>();
    private final List<Step> steps;

    private JoinSql(SqlTable first, List<Step> steps) {
        this.steps = steps;
        UniqueNames aliases = new UniqueNames();
        UniqueNames names = new UniqueNames();
        for (SqlTable table :
                Lists.asList(first, steps.stream().map(Step::right).toArray(SqlTable[]::new))) {
            inputs.add(new Input(table, aliases.claim(alias(table.name())), names.claim(table.name())));
        }
        steps.forEach(step -> mappingAliases.add(
                step.plan().all(Condition.Mapped.class).findAny().isPresent() ? aliases.claim("pairs") : ""));
    }

    /** As "ol" for order_lines. Where the initials are taken or would need quotes, the first letters or the place serve. */
    private String alias(String name) {
        List<String> words = Words.stems(Words.of(name));
        String initials = words.stream()
                .limit(ALIAS_LETTERS)
                .map(word -> word.substring(0, 1))
                .collect(Collectors.joining());
        return Stream.of(initials, Ascii.truncate(String.join("", words), ALIAS_LETTERS, ""))
                .filter(new BareNames(Casing.UNCHANGED))
                .filter(alias ->
                        inputs.stream().noneMatch(input -> input.alias().equals(alias)))
                .findFirst()
                .orElse("t" + (inputs.size() + 1));
    }

    /** The query for the rows of the left table that have no partner. */
    public static SqlNode unmatched(SqlTable left, SqlTable right, JoinPlan plan) {
        JoinSql join = chain(left, List.of(new Step(0, right, plan, JoinType.LEFT)));
        return Select.of(List.of(Sql.name(join.inputs.get(0).alias(), "")), join.from())
                .where(Sql.isNull(join.inputs.get(1).column(plan.rightColumns().get(0))))
                .build();
    }

    public static SqlNode of(SqlTable left, SqlTable right, List<KeyPair> keys, JoinType type) {
        return of(left, right, JoinPlan.of(keys), type);
    }

    public static SqlNode of(SqlTable left, SqlTable right, JoinPlan plan, JoinType type) {
        return chain(left, List.of(new Step(0, right, plan, type))).query();
    }

    public static JoinSql chain(SqlTable first, List<Step> steps) {
        return new JoinSql(first, steps);
    }

    public SqlNode query() {
        return Select.of(named(outputs()), from()).build();
    }

    public SqlNode from() {
        SqlNode from = inputs.get(0).from();
        for (int right = 1; right < inputs.size(); right++) {
            Step step = steps.get(right - 1);
            from = new StepSql(
                            inputs.get(step.left()).keys(),
                            inputs.get(right).keys(),
                            step.plan(),
                            mappingAliases.get(right - 1))
                    .join(
                            from,
                            org.apache.calcite.sql.JoinType.valueOf(step.type().name()));
        }
        return from;
    }

    /** That two of the chain's tables agree on some keys. */
    public SqlNode condition(int left, int right, List<KeyPair> keys) {
        StepSql step = new StepSql(inputs.get(left).keys(), inputs.get(right).keys(), JoinPlan.of(keys), "");
        return Sql.and(step.equalities());
    }

    private List<Output> outputs() {
        List<Output> outputs = new ArrayList<>();
        // For each input and each of its columns, the output that holds it.
        List<List<Integer>> places = new ArrayList<>();
        for (int input = 0; input < inputs.size(); input++) {
            places.add(new ArrayList<>());
            Input added = inputs.get(input);
            for (int column = 0; column < added.table().columns().size(); column++) {
                Optional<KeyPair> equal = input == 0 ? Optional.empty() : equalKey(steps.get(input - 1), column);
                if (equal.isPresent()) {
                    Step step = steps.get(input - 1);
                    int place = places.get(step.left()).get(equal.get().left());
                    outputs.set(place, outputs.get(place).sharedWith(added, column, step.type()));
                    places.get(input).add(place);
                } else {
                    places.get(input).add(outputs.size());
                    outputs.add(added.output(column));
                }
            }
        }
        return outputs;
    }

    private static Optional<KeyPair> equalKey(Step step, int rightColumn) {
        return step.plan()
                .all(Condition.Same.class)
                .map(Condition.Same::pair)
                .filter(pair -> pair.right() == rightColumn && pair.form() == KeyForm.EXACT)
                .findFirst();
    }

    private static List<SqlNode> named(List<Output> outputs) {
        Multiset<String> uses = HashMultiset.create();
        outputs.forEach(output -> uses.add(Names.fold(output.name())));
        // Names that do not clash are claimed first, so that no prefixed name can push one aside.
        UniqueNames names = new UniqueNames();
        outputs.stream()
                .map(Output::name)
                .filter(name -> uses.count(Names.fold(name)) == 1)
                .forEach(names::claim);
        List<SqlNode> items = new ArrayList<>();
        for (Output output : outputs) {
            boolean clashes = uses.count(Names.fold(output.name())) > 1;
            String name = clashes ? names.claim(output.table() + "_" + output.name()) : output.name();
            boolean hasName = output.value() instanceof SqlIdentifier column
                    && Util.last(column.names).equals(name);
            items.add(hasName ? output.value() : Sql.as(output.value(), name));
        }
        return items;
    }
}
