package calcitesuggest.udfs.table;

import calcitesuggest.table.Column;
import calcitesuggest.table.ColumnStatistics;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Group;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Reservoir;
import calcitesuggest.table.RowFilter;
import calcitesuggest.table.Sample;
import calcitesuggest.table.Table;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.udfs.sql.CalciteTypes;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.base.Suppliers;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.schema.Schema;
import org.apache.calcite.schema.impl.ViewTable;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** Any table or query of a Calcite connection. It answers in SQL, unless its sample is the whole of it. */
public final class SqlTable implements Table {
    /** A table of more columns takes many queries to count, each planned with all of them. It is quicker to fetch it. */
    private static final int WIDE = 100;

    private static final long MAX_FETCHED_CELLS = Runtime.getRuntime().maxMemory() / 200;

    private final TableReference reference;
    private final Session session;
    private final Supplier<RelDataType> rowType = Suppliers.memoize(this::readRowType);
    private final Supplier<List<Column>> givenColumns = Suppliers.memoize(() -> CalciteTypes.columns(rowType.get()));
    private final Supplier<List<Column>> columns = Suppliers.memoize(this::nameColumns);
    private final Supplier<Optional<SourceRows>> inSource = Suppliers.memoize(this::findInSource);
    private final Supplier<Sample> sample;
    private final Supplier<RelNode> plan = Suppliers.memoize(() -> session().plan(query()));
    private final Supplier<Boolean> readsDatabase = Suppliers.memoize(this::findDatabase);
    private final Supplier<Long> countedRows = Suppliers.memoize(() -> new Counting(this).rowCount());
    private final Supplier<Set<Integer>> multiplied = Suppliers.memoize(this::findMultiplied);

    SqlTable(TableReference reference, Session session) {
        this.reference = reference;
        this.session = session;
        this.sample = Suppliers.memoize(this::drawSample);
    }

    private SqlTable(SqlTable all, RowFilter filter) {
        this.reference = new TableReference(
                all.name(),
                Select.all(all.from()).where(RowFilterSql.of(all, filter)).build(),
                Optional.empty());
        this.session = all.session;
        this.sample = Suppliers.memoize(() -> filter.apply(all.sample()));
    }

    public static SqlTable of(Catalog.Entry entry, Session session) {
        return new SqlTable(TableReference.of(entry), session);
    }

    @Override
    public String name() {
        return reference.name();
    }

    public Session session() {
        return session;
    }

    /** The catalog's table, where this is one and not a query. */
    public Optional<Catalog.Entry> entry() {
        return reference.entry();
    }

    /** What the table's source offers beyond rows. */
    public <T> Optional<T> unwrap(Class<T> type) {
        return entry().flatMap(entry -> entry.unwrap(type));
    }

    /** The table in a FROM clause, under its {@link #name()}. */
    public SqlNode from() {
        return from(name());
    }

    public SqlNode from(String alias) {
        if (columns().equals(givenColumns.get())) {
            return entry().isPresent() && alias.equals(name()) ? reference.source() : Sql.as(reference.source(), alias);
        }
        // Repeated names could not be told apart, so the alias renames every column.
        List<SqlNode> operands = new ArrayList<>(List.of(reference.source(), Sql.name(alias)));
        columns().forEach(column -> operands.add(Sql.name(column.name())));
        return Sql.call(SqlStdOperatorTable.AS, operands.toArray(SqlNode[]::new));
    }

    /** A column of the table in {@link #from()}, qualified so that no alias in the query can hide it. */
    public SqlNode column(int column) {
        return column(name(), column);
    }

    public SqlNode column(String alias, int column) {
        return Sql.name(alias, columns().get(column).name());
    }

    /** A column as one branch of a union. Numbers need no cast to meet, and one would round a later file's decimals. */
    public SqlNode widened(int column, Column target) {
        DataType own = columns().get(column).type();
        return own == target.type() || (own.isNumber() && target.type().isNumber())
                ? Sql.meeting(column(column), columns().get(column), target, session.types())
                : Sql.cast(column(column), CalciteTypes.type(target, session.types()));
    }

    /** The table as the argument of another of our functions. */
    public SqlNode asArgument() {
        // Under an alias, a table would be taken for a query, which has neither a file's cells nor its sample.
        SqlNode from = entry().isPresent() ? reference.source() : Sql.as(reference.source(), name());
        return Sql.literal(entry().map(Catalog.Entry::qualifiedName)
                .filter(name -> session.catalog().find(List.of(name)).isPresent())
                .orElseGet(() -> session.readable(
                        entry().isPresent() ? from : Select.all(from).build())));
    }

    /** The query that gives the whole table. */
    public SqlNode query() {
        boolean asGiven = reference.source().isA(SqlKind.QUERY) && columns().equals(givenColumns.get());
        return asGiven ? reference.source() : Select.all(from()).build();
    }

    RelNode plan() {
        return plan.get();
    }

    /** Every row. The caller closes the stream. */
    public Stream<@Nullable Object[]> rows() {
        return unwrap(Sample.class)
                .filter(Sample::isWhole)
                .map(whole -> whole.rows().rows().stream())
                .orElseGet(() -> session.stream(query()));
    }

    @Override
    public Stream<@Nullable Object[]> scan() {
        return rows();
    }

    @Override
    public SqlTable without(RowFilter filter) {
        return filter.isEmpty() ? this : new SqlTable(this, filter);
    }

    @Override
    public boolean hasSuspectedTotal() {
        return unwrap(ScanFindings.class)
                .filter(ScanFindings::hasSuspectedTotal)
                .isPresent();
    }

    @Override
    public boolean isOrdered() {
        return unwrap(ScanFindings.class).isPresent();
    }

    @Override
    public List<Column> columns() {
        return columns.get();
    }

    /** A column's type in SQL, which tells more types apart than {@link Column#type} does. */
    public SqlTypeName sqlType(int column) {
        return rowType.get().getFieldList().get(column).getType().getSqlTypeName();
    }

    private RelDataType readRowType() {
        return entry().map(session::rowType)
                .orElseGet(() -> session.rowType(
                        reference.source().isA(SqlKind.QUERY)
                                ? reference.source()
                                : Select.all(reference.source()).build()));
    }

    private List<Column> nameColumns() {
        UniqueNames names = new UniqueNames();
        return givenColumns.get().stream()
                .map(column -> column.withName(names.claim(column.name())))
                .toList();
    }

    @Override
    public Sample sample() {
        return sample.get();
    }

    private Sample drawSample() {
        return unwrap(Sample.class)
                .or(() -> inSource.get().map(SourceRows::sample))
                .orElseGet(this::sampleAllRows);
    }

    /** A file has its sample ready, and would first have to be loaded. */
    private Optional<SourceRows> findInSource() {
        return unwrap(Sample.class).isPresent() ? Optional.empty() : session.findInSource(this);
    }

    private Sample sampleAllRows() {
        Reservoir<@Nullable Object[]> reservoir = Reservoir.ofRows(columns().size());
        try (Stream<@Nullable Object[]> rows = rows()) {
            rows.forEach(reservoir::add);
        }
        return new Sample(new MemoryTable(name(), columns(), reservoir.items()), reservoir.seen());
    }

    @Override
    public long rowCount() {
        return sample().isCounted() ? sample().tableRows() : countedRows.get();
    }

    @Override
    public List<ColumnStatistics> statistics() {
        if (sample().isWhole()) {
            return sample().rows().statistics();
        }
        if (columns().size() > WIDE
                && sample().tableRows() * columns().size() <= MAX_FETCHED_CELLS
                && !readsDatabase()) {
            return inSource.get().map(SourceRows::all).orElseGet(this::fetchAll).statistics();
        }
        return new Counting(this).statistics();
    }

    private MemoryTable fetchAll() {
        try (Stream<@Nullable Object[]> all = rows()) {
            return new MemoryTable(name(), columns(), all.toList());
        }
    }

    @Override
    public long groupCount(List<Integer> groupColumns) {
        return sample().isWhole()
                ? sample().rows().groupCount(groupColumns)
                : new Counting(this).groupCount(groupColumns);
    }

    @Override
    public Map<Integer, Multiset<Object>> valueCounts(List<Integer> counted) {
        Map<Integer, Multiset<Object>> counts = new HashMap<>(Maps.filterKeys(
                unwrap(ScanFindings.class).map(ScanFindings::categories).orElse(Map.of()), counted::contains));
        counts.putAll(new Counting(this)
                .valueCounts(counted.stream()
                        .filter(column -> !counts.containsKey(column))
                        .toList()));
        return counts;
    }

    @Override
    public List<Group> largestGroups(List<Integer> groupColumns, int limit) {
        return sample().isWhole()
                ? sample().rows().largestGroups(groupColumns, limit)
                : new Counting(this).largestGroups(groupColumns, limit);
    }

    @Override
    public KeyMatch match(List<KeyPair> keys, Table right) {
        return sample().isWhole() && right.sample().isWhole()
                ? sample().rows().match(keys, right.sample().rows())
                : new Counting(this).match(keys, (SqlTable) right);
    }

    @Override
    public List<List<Object>> unmatchedKeys(List<KeyPair> keys, Table right, int limit) {
        return sample().isWhole() && right.sample().isWhole()
                ? sample().rows().unmatchedKeys(keys, right.sample().rows(), limit)
                : new Counting(this).unmatchedKeys(keys, (SqlTable) right, limit);
    }

    @Override
    public boolean isCheapToScan() {
        return unwrap(ScanCost.class).filter(ScanCost::isCheapToScan).isPresent() || sample().isWhole();
    }

    @Override
    public Optional<MemoryTable> lookUp(SetMultimap<Integer, Object> values) {
        return inSource.get().filter(source -> !values.isEmpty()).flatMap(source -> source.lookUp(values));
    }

    @Override
    public Set<Integer> multipliedColumns() {
        return multiplied.get();
    }

    /**
     * The multiplied columns of a result that moves this table's cells about. What was repeated here may be anywhere
     * there.
     *
     * @param own those that the moves themselves repeat
     */
    public Set<Integer> multipliedAfterMoves(Set<Integer> own, int width) {
        return multipliedColumns().isEmpty() ? own : ContiguousSet.closedOpen(0, width);
    }

    private Set<Integer> findMultiplied() {
        return isStored() ? Set.of() : new MultipliedColumns(session).of(plan());
    }

    /** Whether any of its rows come from a stored table that is no file, on a connection that sends work to databases. */
    public boolean readsDatabase() {
        return readsDatabase.get();
    }

    private boolean findDatabase() {
        return session.hasOwnSql()
                && (isStored()
                        ? !isOrdered()
                        : RelOptUtil.findAllTables(plan()).stream()
                                .anyMatch(stored -> stored.unwrap(ScanFindings.class) == null));
    }

    /** Whether the rows are kept somewhere, rather than computed by a query or a view. */
    public boolean isStored() {
        return entry().map(Catalog.Entry::table)
                .filter(table ->
                        !(table instanceof ViewTable) && table.getJdbcTableType() != Schema.TableType.SYSTEM_VIEW)
                .isPresent();
    }
}
