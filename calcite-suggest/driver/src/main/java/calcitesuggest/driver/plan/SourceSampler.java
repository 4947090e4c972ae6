package calcitesuggest.driver.plan;

import static java.util.Objects.requireNonNull;

import calcitesuggest.driver.engine.DuckDbSql;
import calcitesuggest.driver.engine.Execution;
import calcitesuggest.driver.engine.Expressions;
import calcitesuggest.driver.engine.SourceQuery;
import calcitesuggest.driver.engine.SourceSql;
import calcitesuggest.driver.engine.Transport;
import calcitesuggest.driver.source.Ability;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.driver.source.Operation;
import calcitesuggest.driver.source.PushdownTable;
import calcitesuggest.driver.source.Source;
import calcitesuggest.driver.source.SourceDialect;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Reservoir;
import calcitesuggest.table.Sample;
import calcitesuggest.table.Table;
import calcitesuggest.table.Values;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Deadline;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SourceRows;
import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Draws a repeatable sample of a plan inside its source, and fetches only that.
 *
 * <ul>
 *   <li>Where each row is computed from one row of a file, the engine computes those of the file's own sample.
 *   <li>Where rows come in a fixed order, the source numbers them and gives those that a {@link Reservoir} would keep.
 *       So a table has the same sample as a file of its rows.
 *   <li>A stored table of over a million rows is sampled by the source's own means, where it has any. If the sample
 *       bears out the source's statistics, its rows are not counted either.
 *   <li>Where the order varies, rows are picked by their hash. That fails if many are equal; then they are numbered in
 *       sorted order.
 * </ul>
 */
public final class SourceSampler implements SourceRows {
    /** Deviations by which the size of a sample by chance may miss its mark. */
    private static final int TOLERANCE = 5;

    private static final double MIN_DISTINCT_SHARE = 0.99;
    private static final int MAX_HASHED_COLUMNS = 100;

    private final RelNode plan;
    private final Source source;
    private final SourceDialect dialect;
    private final String name;
    private final List<Column> columns;
    private final Execution execution;
    private final Deadline deadline;
    private final int capacity;

    private SourceSampler(RelNode plan, Source source, String name, List<Column> columns, Execution execution) {
        this.plan = plan;
        this.source = source;
        this.dialect = source.dialect();
        this.name = name;
        this.columns = columns;
        this.execution = execution;
        this.deadline = execution.deadline();
        this.capacity = Sample.capacity(columns.size());
    }

    /** See {@link SourceRows.Finder#find}. */
    public static Optional<SourceRows> of(RelNode given, String name, List<Column> columns, Execution execution) {
        RelNode query = ReadCalls.replaceIn(
                given, () -> Session.of((Connection) execution.statement().getQueryProvider()));
        Set<Source> sources = Plans.tables(query).map(PushdownTable::source).collect(Collectors.toSet());
        boolean isRepeatable = Plans.steps(query)
                .allMatch(step -> DuckDbSql.runs(step)
                        && !(step instanceof org.apache.calcite.rel.core.Sample)
                        && Expressions.in(step).noneMatch(Expressions::isRandom));
        if (sources.size() != 1
                || !isRepeatable
                || !RelOptUtil.getFieldTypeList(query.getRowType()).stream().allMatch(Transport::isPlain)) {
            return Optional.empty();
        }
        return new Placement(execution.engine()).inSources(query) instanceof SourceQuery placed
                        && sources.contains(placed.source())
                        && placed.source().dialect().can(Ability.QUERIES)
                ? Optional.of(new SourceSampler(placed.plan(), placed.source(), name, columns, execution))
                : Optional.empty();
    }

    @Override
    public Optional<MemoryTable> lookUp(SetMultimap<Integer, Object> values) {
        List<SqlNode> conditions = new ArrayList<>();
        values.asMap()
                .forEach((column, wanted) -> conditions.add(Sql.call(
                        SqlStdOperatorTable.IN,
                        SourceSql.column(column),
                        list(wanted.stream().map(Sql::literal).toList()))));
        SqlNode query =
                Select.all(from()).where(Sql.or(conditions)).limit(capacity).build();
        return Optional.of(source.list(dialect.text(query), columns, deadline))
                .filter(rows -> rows.size() < capacity)
                .map(rows -> table(Values.sortedRows(rows)));
    }

    @Override
    public Sample sample() {
        return storedTable(plan, false)
                .flatMap(table -> table.maybeUnwrap(Sample.class))
                .filter(sample -> sample.isWhole()
                        || Sample.capacity(sample.rows().columns().size()) == capacity)
                .map(this::computedFrom)
                .orElseGet(() -> execution.changes().around(() -> deadline.during(this::drawn)));
    }

    @Override
    public MemoryTable all() {
        return table(rowsOf(plan));
    }

    private Sample computedFrom(Sample file) {
        return new Sample(table(Reservoir.sample(rowsOf(FileRows.withSample(plan, file)), capacity)), file.tableRows());
    }

    private List<@Nullable Object[]> rowsOf(RelNode query) {
        try (Execution once = new Execution(execution.engine(), execution.statement(), deadline);
                Stream<@Nullable Object[]> rows = once.rows(source, query, SourceSql.allColumns(plan))) {
            return rows.toList();
        }
    }

    private Sample drawn() {
        long estimate =
                storedTable(plan, false).map(PushdownTable::estimatedRows).orElse(0L);
        return (estimate > Table.EXACT_ROWS ? withoutCounting(estimate) : Optional.<Sample>empty())
                .orElseGet(this::afterCounting);
    }

    private Optional<Sample> withoutCounting(long estimate) {
        return byChance(estimate).flatMap(rows -> {
            long tableRows = isNearCapacity(rows) ? estimate : Math.round(estimate / (double) capacity * rows.size());
            return rows.size() > capacity / 2 && tableRows > Table.EXACT_ROWS
                    ? Optional.of(new Sample(table(Reservoir.sample(rows, capacity)), tableRows, false))
                    : Optional.empty();
        });
    }

    private Sample afterCounting() {
        SqlNode counting = Select.of(List.of(Sql.countAll()), from()).build();
        long count = (Long) requireNonNull(
                source.list(dialect.text(counting), List.of(new Column("n", DataType.INTEGER)), deadline)
                        .get(0)[0]);
        if (count <= capacity) {
            Reservoir<@Nullable Object[]> all =
                    fetchWithinBounds(execution.writer(source).query(plan));
            return new Sample(table(all.items()), all.seen());
        }
        Optional<List<@Nullable Object[]>> picked = hasFixedOrder() && count <= Table.EXACT_ROWS
                ? Optional.empty()
                : byChance(count).filter(this::isNearCapacity).map(rows -> Reservoir.sample(rows, capacity));
        List<@Nullable Object[]> rows =
                picked.filter(some -> some.size() < count).orElseGet(() -> byPosition(count));
        return new Sample(table(rows), count);
    }

    /** Rows that each had the same chance, if the source has a way and it did not give far too many. */
    private Optional<List<@Nullable Object[]>> byChance(long tableRows) {
        SqlNode share = Sql.literal(capacity / (double) tableRows);
        int limit = 2 * capacity;
        if (dialect.can(Operation.TABLE_SAMPLE) && storedTable(plan, true).isPresent()) {
            // With one seed, two tables that were filled in step would seem to match better than they do.
            SourceSql sampled = new SourceSql(
                    dialect,
                    execution,
                    table -> Sql.as(dialect.spell(Operation.TABLE_SAMPLE, table.relation(), share, seed(table)), "s"));
            return Optional.of(fetch(Select.all(sampled.from(plan)).limit(limit).build()))
                    .filter(rows -> rows.size() < limit);
        }
        if (hasFixedOrder() || !dialect.can(Operation.ROW_HASH)) {
            return Optional.empty();
        }
        List<SqlNode> texts = columnNodes().stream()
                .limit(MAX_HASHED_COLUMNS)
                .map(column -> dialect.cast(column, SqlTypeName.VARCHAR, 0))
                .toList();
        SqlNode picked = Sql.call(SqlStdOperatorTable.LESS_THAN, dialect.spell(Operation.ROW_HASH, list(texts)), share);
        return Optional.of(Values.sortedRows(
                        fetch(Select.all(from()).where(picked).limit(limit).build())))
                .filter(rows -> rows.size() < limit
                        && rows.stream().map(Arrays::asList).distinct().count() >= MIN_DISTINCT_SHARE * rows.size());
    }

    private List<@Nullable Object[]> byPosition(long count) {
        SqlNode query = execution.writer(source).query(plan);
        SqlNode numbered = hasFixedOrder()
                ? dialect.spell(Operation.NUMBERED, query)
                : NativeSql.of(
                        "SELECT t.*, ROW_NUMBER() OVER (ORDER BY $1) - 1 AS \"position\" FROM $0 AS t",
                        query,
                        list(columnNodes()));
        SqlNode position = Sql.name("t", "position");
        List<Long> positions = Reservoir.positions(count, capacity);
        SqlNode wanted = dialect.can(Operation.AMONG)
                ? dialect.spell(
                        Operation.AMONG, position, Sql.literal(Joiner.on(',').join(positions)))
                // For a bare column, H2 would run the subquery again for each number.
                : NativeSql.of("$0 + 0 IN ($1)", position, list(Lists.transform(positions, Sql::literal)));
        return fetchWithinBounds(Select.of(columnNodes(), Sql.as(numbered, "t"))
                        .where(wanted)
                        .orderBy(List.of(position))
                        .build())
                .items();
    }

    private boolean hasFixedOrder() {
        return dialect.can(Ability.ORDERED_QUERIES)
                || (dialect.can(Ability.ORDERED_SCANS)
                        && storedTable(plan, true).isPresent());
    }

    /** The stored table whose rows a plan gives one for one, or perhaps only some of. */
    private static Optional<PushdownTable> storedTable(RelNode step, boolean orSome) {
        if (step instanceof TableScan scan) {
            return scan.getTable().maybeUnwrap(PushdownTable.class).filter(PushdownTable::isStored);
        }
        return (step instanceof Project project && !project.containsOver()) || (orSome && step instanceof Filter)
                ? storedTable(step.getInput(0), orSome)
                        .filter(unused -> Expressions.subqueries(step).findAny().isEmpty())
                : Optional.empty();
    }

    private SqlNode seed(PushdownTable table) {
        return Sql.literal(dialect.text(table.relation()).hashCode() & Integer.MAX_VALUE);
    }

    private boolean isNearCapacity(List<@Nullable Object[]> rows) {
        return Math.abs(rows.size() - capacity) <= TOLERANCE * Math.sqrt(capacity);
    }

    /** Always as a stream, which keeps PostgreSQL to one core and so to one order. */
    private List<@Nullable Object[]> fetch(SqlNode query) {
        try (Stream<@Nullable Object[]> rows = source.query(dialect.text(query), columns, deadline)) {
            return rows.toList();
        }
    }

    private Reservoir<@Nullable Object[]> fetchWithinBounds(SqlNode query) {
        Reservoir<@Nullable Object[]> kept = Reservoir.ofRows(columns.size());
        try (Stream<@Nullable Object[]> rows = source.query(dialect.text(query), columns, deadline)) {
            rows.forEach(kept::add);
        }
        return kept;
    }

    private MemoryTable table(List<@Nullable Object[]> rows) {
        return new MemoryTable(name, columns, rows);
    }

    private SqlNode from() {
        return execution.writer(source).from(plan);
    }

    private List<SqlNode> columnNodes() {
        return IntStream.range(0, columns.size()).mapToObj(SourceSql::column).toList();
    }

    private static SqlNode list(List<SqlNode> nodes) {
        return new SqlNodeList(nodes, SqlParserPos.ZERO);
    }
}
